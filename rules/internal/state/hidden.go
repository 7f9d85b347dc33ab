package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Forget makes library cards unknown to all but the given seats.
func (s *State) Forget(refs []play.Ref, except play.Seats) {
	for _, ref := range refs {
		s.At(ref).KnownTo = except
	}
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
}

// spot is a place in a hand or library, and who knows the card that lies there.
type spot struct {
	index   int32
	zone    card.Zone
	knownTo play.Seats
}

// Redeal shuffles each player's cards that the viewer does not know, and
// replaces the shuffler. Everything is sorted first, so the result depends only
// on the seed and on what the viewer knows.
func (d *Dealer) Redeal(s *State, viewer play.Seat, seed uint64) {
	s.Random = Random(seed)
	for seat := range d.rows {
		d.rows[seat] = d.rows[seat][:0]
	}
	for i := range s.Objects {
		if o := &s.Objects[i]; !o.KnownTo.ShowsTo(viewer) {
			d.rows[o.Owner] = append(d.rows[o.Owner], o.Ref)
		}
	}
	for seat, rows := range d.rows[:s.Seats] {
		d.findSpots(s, play.Seat(seat), viewer)
		d.sortCards(s, rows)
		luck := Random(s.Random.Next()) // one draw a seat, since a Position forgets the cards of those who have left
		Shuffle(&luck, d.cards)
		d.deal(s, &s.Zones[seat], rows)
	}
	if s.Asked.Question == play.Search { // the searcher sees what the library holds, but not its order
		slices.Sort(s.Zones[s.Asked.Seat].Library)
	}
}

// deal gives each row a card and a spot. A player who has left has rows but no spots.
func (d *Dealer) deal(s *State, zones *Zones, rows []play.Ref) {
	objects, compiled, cards := s.Objects, s.Catalog.Cards, d.cards[:len(rows)]
	for i, ref := range rows {
		o := &objects[ref.ID()]
		o.Card, o.Now = cards[i], compiled[cards[i]].Printed
	}
	for i, spot := range d.spots {
		o, list := &objects[rows[i].ID()], zones.Library
		o.Zone, o.KnownTo = spot.zone, spot.knownTo
		if spot.zone == card.Hand {
			list = zones.Hand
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
