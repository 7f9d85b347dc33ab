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
	rows  []play.Ref
	cards []program.CardID
	spots []spot
}

// spot is a place in a hand or library, and who knows the card that lies there.
type spot struct {
	ref     *play.Ref
	zone    card.Zone
	knownTo play.Seats
}

// Redeal shuffles each player's cards that the viewer does not know, and
// replaces the shuffler. Everything is sorted first, so the result depends only
// on the seed and on what the viewer knows.
func (d *Dealer) Redeal(s *State, viewer play.Seat, seed uint64) {
	s.Random = Random(seed)
	for seat := range play.Seat(s.Seats) {
		d.gather(s, seat, viewer)
		slices.Sort(d.cards)
		Shuffle(&s.Random, d.cards)
		for i, ref := range d.rows {
			o := s.At(ref)
			o.Card = d.cards[i]
			s.Reprint(o)
			if i < len(d.spots) { // a player who has left has cards but no zones
				*d.spots[i].ref, o.Zone, o.KnownTo = ref, d.spots[i].zone, d.spots[i].knownTo
			}
		}
	}
}

func (d *Dealer) gather(s *State, owner, viewer play.Seat) {
	d.rows, d.cards, d.spots = d.rows[:0], d.cards[:0], d.spots[:0]
	for i := range s.Objects {
		if o := &s.Objects[i]; o.Owner == owner && !o.KnownTo.ShowsTo(viewer) {
			d.rows, d.cards = append(d.rows, o.Ref), append(d.cards, o.Card)
		}
	}
	unknown := func(ref play.Ref) int {
		if s.At(ref).KnownTo.ShowsTo(viewer) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(s.Zones[owner].Hand, func(a, b play.Ref) int { return unknown(a) - unknown(b) })
	for _, zone := range [...]card.Zone{card.Hand, card.Library} {
		list := *s.List(owner, zone)
		for i, ref := range list {
			if unknown(ref) == 1 {
				d.spots = append(d.spots, spot{&list[i], zone, s.At(ref).KnownTo})
			}
		}
	}
}
