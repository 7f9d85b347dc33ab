package deckfile

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// lookup is all that the package knows about cards: every name is looked up here, and nowhere else.
// The zero lookup knows the pool.
type lookup struct {
	imported *oraclefile.Cards
	listed   map[string]*card.Card // the cards of a deck that was listed, which need not have been imported
	everyone func() []candidate    // nil without imported cards
}

// latest is the lookup that was last made, since listing its candidates takes far longer than reading a deck.
var latest atomic.Pointer[lookup]

func newLookup(imported *oraclefile.Cards) lookup {
	if imported == nil {
		return lookup{}
	}
	if l := latest.Load(); l != nil && l.imported == imported {
		return *l
	}
	l := lookup{imported: imported, everyone: sync.OnceValue(func() []candidate {
		all := slices.Clone(builtInCandidates())
		for _, name := range imported.Names() {
			all = append(all, candidateFor(name, keyOf(name)))
		}
		return all
	})}
	latest.Store(&l)
	return l
}

func (l *lookup) remember(name string, c *card.Card) {
	if l.listed == nil {
		l.listed = map[string]*card.Card{}
	}
	l.listed[name] = c
}

// builtIn holds the pool's cards, under each name that they go by.
var builtIn = sync.OnceValue(func() map[string]*card.Card {
	byKey := map[string]*card.Card{}
	for _, c := range pool.Cards() {
		byKey[keyOf(c.Name)] = c
		if c.Supertypes&card.Basic != 0 {
			byKey[keyOf(c.Name)+"s"] = c // "20 Mountains"
		}
		if c.Adventure != nil {
			byKey[keyOf(c.Adventure.Name)] = c
		}
	}
	return byKey
})

var builtInCandidates = sync.OnceValue(func() (all []candidate) {
	for key, c := range builtIn() {
		all = append(all, candidateFor(c.Name, key))
	}
	return all
})

func (l lookup) candidates() []candidate {
	if l.everyone == nil {
		return builtInCandidates()
	}
	return l.everyone()
}

// find finds a card by any spelling of its name, or returns nil.
func (l lookup) find(name string) *card.Card {
	key := keyOf(name)
	if c := cmp.Or(l.listed[name], builtIn()[key]); c != nil {
		return c
	}
	if c := l.imported.Find(name); c != nil {
		return c
	}
	return l.imported.Find(key)
}

func (l lookup) knows(name string) bool { return l.find(name) != nil }

func (l lookup) isLegend(name string) bool {
	c := l.find(name)
	return c != nil && c.Supertypes&card.Legendary != 0
}

// withBothHalves is a name as Cockatrice spells it. The other programs leave out an Adventure's.
func (l lookup) withBothHalves(name string) string {
	if c := l.find(name); c != nil && c.Adventure != nil {
		return c.Name + " // " + c.Adventure.Name
	}
	return name
}

// spelled is a card's name in a list, by which find finds it again.
func (l lookup) spelled(c *card.Card) string {
	if name := decks.ListedName(c); c.Printed == nil || l.find(name) == c {
		return name
	}
	return c.Printed.Name // another card has the name of its first face
}
