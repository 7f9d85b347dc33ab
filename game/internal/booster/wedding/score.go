package wedding

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Item is what one card adds to a wedding. Each of the three merits is a point, and a card with none costs one.
type Item struct {
	Card         packs.Card
	Color, Value bool // it shares a colour, or its mana value, with the theme; either or both is one merit
	Shiny        bool // it is an artifact or a foil, or both
	Venue        bool // it is the one land that counts
}

// OnTheme reports whether the card goes with the theme.
func (i Item) OnTheme() bool { return i.Color || i.Value }

// Points is what the card scores.
func (i Item) Points() int {
	points := 0
	for _, merit := range [...]bool{i.OnTheme(), i.Shiny, i.Venue} {
		if merit {
			points++
		}
	}
	if points == 0 {
		return -1
	}
	return points
}

// Bill is a hand's score, card by card.
type Bill []Item

// Itemise scores a hand. Of several lands the venue is the one that gains most by it.
func Itemise(theme packs.Card, hand []packs.Card) Bill {
	bill, venue := make(Bill, len(hand)), -1
	for i, c := range hand {
		bill[i] = Item{
			Card: c, Color: c.Colors&theme.Colors != 0, Value: c.Cost.Value() == theme.Cost.Value(),
			Shiny: c.Foil || c.Is(card.Artifacts),
		}
		if c.Is(card.Lands) && (venue < 0 || bill[i].Points() < bill[venue].Points()) {
			venue = i
		}
	}
	if venue >= 0 {
		bill[venue].Venue = true
	}
	return bill
}

// Total is the hand's score.
func (b Bill) Total() (total int) {
	for _, item := range b {
		total += item.Points()
	}
	return total
}

// Count is how many of the items pass a test.
func (b Bill) Count(test func(Item) bool) int {
	return len(slices.DeleteFunc(slices.Clone(b), func(i Item) bool { return !test(i) }))
}

// Clashes reports whether the card costs a point.
func (i Item) Clashes() bool { return i.Points() < 0 }
