package telepathy

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Group is one stretch of the sequence.
type Group uint8

// The groups, in order.
const (
	Lands Group = iota
	Colorless
	White
	Blue
	Black
	Red
	Green
)

// Place is a point in the sequence. The zero Place is its start.
type Place struct {
	Group Group
	Value int
}

// Compare orders places.
func (p Place) Compare(other Place) int {
	return cmp.Or(cmp.Compare(p.Group, other.Group), cmp.Compare(p.Value, other.Value))
}

// placesOf lists where a card may go, in order: one place for each of its colours.
func placesOf(c packs.Card) []Place {
	var places []Place
	for color := range (c.Colors & mana.AnyColor).All {
		places = append(places, Place{White + Group(color), c.Cost.Value()})
	}
	switch {
	case c.Is(card.Lands):
		return []Place{{}}
	case places == nil:
		return []Place{{Colorless, c.Cost.Value()}}
	}
	return places
}

// Next is the first of a card's places that is not before p. A later one would only shut out more cards.
// If all have gone by, it is the last of them, and not ok.
func (p Place) Next(c packs.Card) (next Place, ok bool) {
	for _, next = range placesOf(c) {
		if next.Compare(p) >= 0 {
			return next, true
		}
	}
	return next, false
}

// strands reports whether a card can no longer be played once the sequence is at p.
func (p Place) strands(c packs.Card) bool {
	_, ok := p.Next(c)
	return !ok
}

func (p Place) order(a, b packs.Card) int {
	first, _ := p.Next(a)
	second, _ := p.Next(b)
	return first.Compare(second)
}

// Sorted is cards in the order in which they would be played from p on.
func (p Place) Sorted(cards []packs.Card) []packs.Card {
	return slices.SortedStableFunc(slices.Values(cards), p.order)
}

// reach is where a pile has brought the sequence.
func reach(pile []packs.Card) (p Place) {
	for _, c := range pile {
		p, _ = p.Next(c)
	}
	return p
}
