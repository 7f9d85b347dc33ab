// Package unknown makes the cards of which only the name is known. One keeps its place in a deck that is being
// mended, and cannot be played.
package unknown

import (
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// made holds the card for each name that has been asked for, since cards are told apart by their addresses.
var made sync.Map

// Card is the unknown card with a name.
func Card(name string) *card.Card {
	gap := card.Gap{Line: name, Why: "no card has this name"}
	c, _ := made.LoadOrStore(name, &card.Card{Name: name, AnyNumber: true, Gaps: []card.Gap{gap}})
	return c.(*card.Card)
}

// Is reports whether Card made a card.
func Is(c *card.Card) bool {
	ours, _ := made.Load(c.Name)
	return ours == c
}
