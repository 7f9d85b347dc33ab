package deckfile

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// candidate is a name that a typo may be for.
type candidate struct {
	name    string
	key     string
	short   string // the key of a legend's name without its title
	letters uint64
}

func candidateFor(name, key string) candidate {
	c := candidate{name: name, key: key, letters: lettersOf(key)}
	if short, _, titled := strings.Cut(name, ","); titled && strings.HasPrefix(key, fold(short)) {
		c.short = fold(short)
	}
	return c
}

// lettersOf is the set of a key's letters. A slip changes it in at most two places, which rules most names out at once.
func lettersOf(key string) (set uint64) {
	for _, letter := range key {
		set |= 1 << (letter % 64)
	}
	return set
}

// Suggest finds the card that an unknown name is a likely typo for, or returns nil.
func (reader Reader) Suggest(name string) *card.Card {
	cards := newLookup(reader.Cards)
	return cards.find(cards.suggest(name))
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
	found, fewest, letters := "", math.MaxInt, lettersOf(key)
	candidates := l.candidates()
	for i := range candidates {
		c, slips := &candidates[i], math.MaxInt
		lengthsApart := max(len(key)-len(c.key), len(c.key)-len(key))
		if lengthsApart <= allowed && bits.OnesCount64(letters^c.letters) <= 2*allowed {
			slips = slipsBetween(key, c.key)
		}
		if c.short == key {
			slips = allowed
		}
		if slips <= allowed && (slips < fewest || slips == fewest && c.name < found) {
			found, fewest = c.name, slips
		}
	}
	if c := l.find(found); c != nil {
		return l.spelled(c)
	}
	return ""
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
