package script

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var manaLetters = mapped(slices.Collect((mana.AnyColor | mana.Colorless.Set()).All), mana.Color.Letter)

// parsePool reads mana written as letters. If something else is among them it returns that, and no mana.
func parsePool(letters string) (pool mana.Pool, stray string) {
	for letter := range strings.SplitSeq(letters, "") {
		color, known := mana.ParseColor(letter)
		if !known {
			return mana.Pool{}, letter
		}
		pool[color]++
	}
	return pool, ""
}

func typesIn(pool mana.Pool) (types mana.Colors) {
	for color, n := range pool {
		if n > 0 {
			types |= mana.Color(color).Set()
		}
	}
	return types
}

func lettersOf(pool mana.Pool) string {
	if types := typesIn(pool); types.Len() == 1 {
		return types.First().Letter()
	}
	return pool.String()
}

func colorNames(colors mana.Colors) []string {
	if colors &= mana.AnyColor; colors == 0 {
		return []string{mana.Colorless.String()}
	}
	return namesOf(slices.Collect(colors.All))
}
