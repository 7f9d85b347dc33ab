// Package limit tells how many copies of a card a deck may have.
package limit

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

var (
	ownLimit    = regexp.MustCompile(`A deck can have (?:up to|only) (\w+) cards? named`)
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// Of is how many of a card a deck may have, where the usual limit is given.
func Of(c *card.Card, usual int) int {
	if c.Supertypes&card.Basic != 0 || c.AnyNumber {
		return math.MaxInt
	}
	if m := ownLimit.FindStringSubmatch(c.Text); m != nil && slices.Contains(numberWords, m[1]) {
		return slices.Index(numberWords, m[1])
	}
	return usual
}
