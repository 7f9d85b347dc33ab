package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Forget makes library cards unknown to all but the given seats.
func (s *State) Forget(refs []play.Ref, except play.Seats) {
	for _, ref := range refs {
		s.At(ref).KnownTo = s.Onlookers(except)
	}
}

// Searchable is the part of a player's library that a search of it takes in.
func (s *State) Searchable(searcher, owner play.Seat) []play.Ref {
	library := s.Zones[owner].Library
	if s.AnyPlayer(ir.SearchesTop) {
		s.EachImposed(searcher.Ref(), ir.SearchesTop, 0, nil, func(_ *ir.Impose, n int) { library = library[max(len(library)-n, 0):] })
	}
	return library
}

// BlurTwins is called as a card leaves a hand in the open. Those who knew of
// such a card there cannot tell whether this was it, so they stop knowing of one.
func (s *State) BlurTwins(leaving *Object) {
	unaware := play.Everyone &^ leaving.KnownTo
	for _, ref := range s.Zones[leaving.Owner].Hand {
		if twin := s.At(ref); twin.Card == leaving.Card {
			twin.KnownTo, unaware = twin.KnownTo&^unaware, unaware&^twin.KnownTo
		}
	}
}

// Dealer re-deals hidden cards. It keeps its buffers between calls.
type Dealer struct {
	rows   [play.MaxSeats][]play.Ref // each seat's unknown cards, by ID
	counts []int32                   // by CardID
	cards  []program.CardID
	spots  []spot
	odds   []float64 // of each of the cards

	faceDown []play.Ref
	moved    []struct{ from, to play.Ref } // by ID: which row has taken a row's spot
}

// Hunch gives the odds that a copy of a card is in its owner's hand, against those of their other cards.
type Hunch func(owner play.Seat, c *card.Card) float64

// spot is a place in a hand or library, and who knows the card that lies there.
type spot struct {
	index   int32
	zone    card.Zone
	knownTo play.Seats
}

// Redeal shuffles each player's cards that the viewer does not know, and
// replaces the shuffler. Everything is sorted first, so the result depends only
// on the seed and on what the viewer knows. Without a hunch, every deal is as likely as any other.
func (d *Dealer) Redeal(s *State, viewer play.Seat, seed uint64, hunch Hunch) {
	s.Random, d.faceDown = Random(seed), d.faceDown[:0]
	for seat := range d.rows {
		d.rows[seat] = d.rows[seat][:0]
	}
	for i := range s.Objects {
		if o := &s.Objects[i]; !o.KnownTo.ShowsTo(viewer) {
			if o.Is(FaceDown) {
				d.faceDown = append(d.faceDown, o.Ref)
			} else {
				d.rows[o.Owner] = append(d.rows[o.Owner], o.Ref)
			}
		}
	}
	busy := len(s.Frames)+len(s.Events) > 0
	d.moved = d.moved[:0]
	if busy {
		d.moved = slices.Grow(d.moved, len(s.Objects))[:len(s.Objects)]
		clear(d.moved)
	}
	for seat, rows := range d.rows[:s.Seats] {
		d.findSpots(s, play.Seat(seat), viewer)
		for _, ref := range d.faceDown { // after those that have spots, since these stay where they are
			if int(s.At(ref).Owner) == seat {
				rows = append(rows, ref)
			}
		}
		d.rows[seat] = rows
		d.sortCards(s, rows)
		luck := Random(s.Random.Next()) // one draw a seat, since a Position forgets the cards of those who have left
		Shuffle(&luck, d.cards)
		if hunch != nil {
			d.favor(s, play.Seat(seat), hunch, &luck)
		}
		d.deal(s, &s.Zones[seat], rows)
	}
	if busy {
		d.rebind(s)
	}
	if s.Options.Variant != play.NoVariant {
		d.findCommanders(s)
		s.reshuffleDecked()
	}
	if s.Asked.Question == play.Search { // the searcher sees what a library holds, but not its order
		for seat := range s.Alive.All {
			library := s.Zones[seat].Library
			if s.AnyPlayer(ir.SearchesTop) {
				library = s.Searchable(s.Asked.Seat, seat)
			}
			if seat == s.Asked.Seat || !slices.ContainsFunc(library, func(ref play.Ref) bool { return !s.At(ref).KnownTo.Has(s.Asked.Seat) }) {
				slices.Sort(library)
			}
		}
	}
	if s.Elsewhere || s.Senses&program.SensesAnything != 0 {
		s.applyLayers()
	}
}

// favor draws the cards for a hand's spots, which come first, by their odds. The rest stay in a random order.
func (d *Dealer) favor(s *State, owner play.Seat, hunch Hunch, luck *Random) {
	const least, most, grain = 1e-6, 1e6, 1 << 30
	if len(d.spots) == 0 || d.spots[0].zone != card.Hand {
		return
	}
	d.odds = d.odds[:0]
	total := 0.0
	for _, id := range d.cards {
		odds := hunch(owner, s.Catalog.Cards[id].Def)
		if !(odds > least) { // which is also true of NaN
			odds = least
		}
		d.odds = append(d.odds, min(odds, most))
		total += min(odds, most)
	}
	for i := 0; i < len(d.spots) && d.spots[i].zone == card.Hand; i++ {
		drawn := i
		for rest := total * float64(luck.Below(grain)) / grain; rest >= d.odds[drawn] && drawn < len(d.odds)-1; drawn++ {
			rest -= d.odds[drawn]
		}
		total -= d.odds[drawn]
		d.cards[i], d.cards[drawn] = d.cards[drawn], d.cards[i]
		d.odds[i], d.odds[drawn] = d.odds[drawn], d.odds[i]
	}
}

// rebind has what is under way speak of the cards that now lie where the ones that it spoke of did.
func (d *Dealer) rebind(s *State) {
	follow := func(ref *play.Ref) {
		if id := int(ref.ID()); !ref.IsAbility() && id < len(d.moved) && d.moved[id].from == *ref {
			*ref = d.moved[id].to
		}
	}
	for i := range s.Frames {
		bound := s.Bound(&s.Frames[i].Item.Scope)
		for j := range bound {
			if !bound[j].IsTarget() {
				follow(&bound[j].Ref)
			}
		}
		follow(&s.Frames[i].Item.Event.Object)
	}
	for i := range s.Events {
		follow(&s.Events[i].Object)
	}
}

// deal gives each row a card and a spot. A player who has left has rows but no spots.
func (d *Dealer) deal(s *State, zones *Zones, rows []play.Ref) {
	objects, compiled, cards := s.Objects, s.Catalog.Cards, d.cards[:len(rows)]
	for i, ref := range rows {
		o := &objects[ref.ID()]
		o.Card = cards[i]
		if !o.Is(FaceDown) || o.Zone == card.Exiled {
			o.Now = compiled[o.Card].Printed
		}
	}
	for i, spot := range d.spots {
		o, list := &objects[rows[i].ID()], zones.Library
		o.Zone, o.KnownTo = spot.zone, spot.knownTo
		if spot.zone == card.Hand {
			list = zones.Hand
		}
		if was := list[spot.index]; len(d.moved) > 0 {
			d.moved[was.ID()].from, d.moved[was.ID()].to = was, rows[i]
		}
		list[spot.index] = rows[i]
	}
}

// sortCards lists the cards of some rows in the catalog's order, by counting them.
func (d *Dealer) sortCards(s *State, rows []play.Ref) {
	d.counts = slices.Grow(d.counts[:0], len(s.Catalog.Cards))[:len(s.Catalog.Cards)]
	for _, ref := range rows {
		d.counts[s.At(ref).Card]++
	}
	cards, dealt := slices.Grow(d.cards[:0], len(rows))[:len(rows)], int32(0)
	for id, n := range d.counts {
		d.counts[id], dealt = dealt, dealt+n // now where the next of that card goes
	}
	for _, ref := range rows {
		id := s.At(ref).Card
		cards[d.counts[id]] = id
		d.counts[id]++
	}
	clear(d.counts)
	d.cards = cards
}

// findSpots moves the known cards of a hand to its front, and lists the places of all the rest.
func (d *Dealer) findSpots(s *State, owner, viewer play.Seat) {
	hand, library, known := s.Zones[owner].Hand, s.Zones[owner].Library, 0
	for i, ref := range hand {
		if s.At(ref).KnownTo.ShowsTo(viewer) {
			hand[known], hand[i] = ref, hand[known]
			known++
		}
	}
	spots := d.spots[:0]
	for _, list := range [...][]play.Ref{hand, library} {
		for i, ref := range list {
			if o := s.At(ref); !o.KnownTo.ShowsTo(viewer) {
				spots = append(spots, spot{int32(i), o.Zone, o.KnownTo})
			}
		}
	}
	d.spots = spots
}
