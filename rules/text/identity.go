package text

import (
	"regexp"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var (
	reminderText = regexp.MustCompile(`\([^()]*\)`)
	symbolInText = regexp.MustCompile(`\{[^{}]*\}`)
)

// Identity is a card's colour identity: its colours, and those of the mana symbols in the costs and the rules text
// of all its faces (903.4).
func Identity(c *card.Card) mana.Colors {
	if c == nil {
		return 0
	}
	colors := c.Colors | c.Cost.Colors() | Identity(c.Back) | Identity(c.Adventure)
	for _, symbol := range symbolInText.FindAllString(reminderText.ReplaceAllString(Rules(c), ""), -1) {
		if cost, err := mana.Parse(symbol); err == nil { // {T} and its like are no mana
			colors |= cost.Colors()
		}
	}
	return colors & mana.AnyColor
}
