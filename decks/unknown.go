package decks

import (
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// unknown holds the card for each name that has been asked for, since cards are told apart by their addresses.
var unknown sync.Map

// Unknown is a card of which only the name is known. It keeps its place in a list, and cannot be played.
func Unknown(name string) *card.Card {
	gap := card.Gap{Line: name, Why: "no card has this name"}
	c, _ := unknown.LoadOrStore(name, &card.Card{Name: name, AnyNumber: true, Gaps: []card.Gap{gap}})
	return c.(*card.Card)
}

// IsUnknown reports whether Unknown made the card.
func IsUnknown(c *card.Card) bool {
	known, _ := unknown.Load(c.Name)
	return known == c
}
