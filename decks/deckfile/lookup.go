package deckfile

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// lookup is all that the package knows about cards: every name is looked up here, and nowhere else.
type lookup struct {
	byKey map[string]*card.Card // under each name that a card goes by
}

// builtIn knows the pool.
var builtIn = sync.OnceValue(func() lookup {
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
	return lookup{byKey}
})

// find finds a card by any spelling of its name, or returns nil.
func (l lookup) find(name string) *card.Card { return l.byKey[keyOf(name)] }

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

// suggest is the name that an unknown one is a likely typo for, or empty. A name may have one slip of the
// fingers, or two if it is long. A legend may be called by its name without its title.
func (l lookup) suggest(name string) string {
	const shortest, long = 4, 12 // letters
	key := keyOf(name)
	if len(key) < shortest {
		return ""
	}
	allowed := 1
	if len(key) >= long {
		allowed = 2
	}
	found, fewest := "", math.MaxInt
	for other, c := range l.byKey {
		slips := math.MaxInt
		if max(len(key)-len(other), len(other)-len(key)) <= allowed {
			slips = slipsBetween(key, other)
		}
		if short, _, titled := strings.Cut(c.Name, ","); titled && strings.HasPrefix(other, key) && fold(short) == key {
			slips = allowed
		}
		if slips <= allowed && (slips < fewest || slips == fewest && c.Name < found) {
			found, fewest = c.Name, slips
		}
	}
	return found
}

// slipsBetween is the edit distance, in which two neighbours that changed places are one slip.
func slipsBetween(typed, meant string) int {
	slips := levenshtein.ComputeDistance(typed, meant)
	if slips != 2 || len(typed) != len(meant) {
		return slips
	}
	for i := range len(typed) - 1 {
		swapped := []byte(typed)
		slices.Reverse(swapped[i : i+2])
		if string(swapped) == meant {
			return 1
		}
	}
	return slips
}
