// Package pool defines the built-in cards and tokens, in a file for each set and colour. Compile adds any other card
// beside them, from its printed text.
//
// Start at Find and Catalog. There is one definition of each card, which every game shares, so never change one.
package pool

import (
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Cards lists every card.
func Cards() []*card.Card {
	return slices.Concat(
		gameNightWhite, gameNightBlue, gameNightBlack, gameNightRed, gameNightGreen, gameNightColorless,
		primer, primerPlaneswalkers, primerLands, hobbit, hobbitGold, ring, initiative,
	)
}

// Tokens lists every token.
func Tokens() []*card.Card { return slices.Clone(tokens) }

// Extras lists what else has a face of its own: Adventures, and what goes in the command zone.
func Extras() []*card.Card {
	extras := []*card.Card{theRing, theInitiative, undercity}
	for _, c := range Cards() {
		if c.Adventure != nil {
			extras = append(extras, c.Adventure)
		}
	}
	return extras
}

// Find finds a card by its exact name, or returns nil.
func Find(name string) *card.Card { return cardsByName()[name] }

// FindToken finds a token by its exact name, or returns nil.
func FindToken(name string) *card.Card { return tokensByName()[name] }

// Catalog is the whole pool, compiled for the engine.
func Catalog() *rules.Catalog { return catalog() }

var (
	cardsByName  = sync.OnceValue(func() map[string]*card.Card { return byName(Cards()) })
	tokensByName = sync.OnceValue(func() map[string]*card.Card { return byName(tokens) })

	catalog = sync.OnceValue(func() *rules.Catalog {
		compiled, err := rules.Compile(append(Cards(), tokens...))
		if err != nil {
			panic(err) // the definitions are constants, so any test finds this
		}
		return compiled
	})
)

func byName(cards []*card.Card) map[string]*card.Card {
	index := make(map[string]*card.Card, len(cards))
	for _, c := range cards {
		index[c.Name] = c
	}
	return index
}
