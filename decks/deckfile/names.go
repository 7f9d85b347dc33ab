package deckfile

import (
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// The most characters that are kept of a name.
const (
	longestDeckName = 80
	longestCardName = 150
)

// fold keeps only what tells words apart: letters and digits, without case or accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, strings.ReplaceAll(strings.ToLower(norm.NFKD.String(text)), "æ", "ae"))
}

// keyOf is the same for every spelling of a card's name. A two-part card goes by its first part.
func keyOf(name string) string {
	first, second, _ := strings.Cut(name, "/")
	if strings.ContainsFunc(second, unicode.IsDigit) { // it is two cards on one line, and neither may go unnoticed
		return fold(name)
	}
	return fold(first)
}

// unaccented is a name as XMage spells it.
func unaccented(name string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(name)))
}

// withBothHalves is a name as Cockatrice spells it. The other programs leave out an Adventure's.
func withBothHalves(name string) string {
	if c := pool.Find(name); c != nil && c.Adventure != nil {
		return name + " // " + c.Adventure.Name
	}
	return name
}

var poolNames = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, c := range pool.Cards() {
		names[keyOf(c.Name)] = c.Name
		if c.Supertypes&card.Basic != 0 {
			names[keyOf(c.Name)+"s"] = c.Name // "20 Mountains"
		}
		if c.Adventure != nil {
			names[keyOf(c.Adventure.Name)] = c.Name
		}
	}
	return names
})

func known(name string) bool { return poolNames()[keyOf(name)] != "" }

// nearest finds the name in the pool that is most like another, and whether a slip of the fingers explains the difference.
func nearest(name string) (found string, slip bool) {
	key, least := keyOf(shortened(name, longestDeckName/2)), math.MaxInt
	for other, spelled := range poolNames() {
		distance := levenshtein.ComputeDistance(key, other)
		if len(key) >= 4 && strings.HasPrefix(other, key) { // as people say a legend's name
			distance = min(distance, 2)
		}
		if distance < least || distance == least && spelled < found {
			found, least = spelled, distance
		}
	}
	return found, least <= min(2, len(key)/4)
}

// plainName makes a deck's name one short line of printable text.
func plainName(name string) string { return shortened(oneLine(name), longestDeckName) }

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

func shortened(text string, most int) string {
	for i := range text {
		most--
		if most < 0 {
			return strings.TrimSpace(text[:i])
		}
	}
	return text
}
