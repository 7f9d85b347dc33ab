package cardsearch

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// colorNames gives the letters of each colour, guild, college, shard and wedge.
var colorNames = byEachName(map[string]string{
	"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g", "c colorless colourless": "",
	"azorius": "wu", "dimir": "ub", "rakdos": "br", "gruul": "rg", "selesnya": "gw",
	"orzhov silverquill": "wb", "izzet prismari": "ur", "golgari witherbloom": "bg",
	"boros lorehold": "rw", "simic quandrix": "gu",
	"bant": "gwu", "esper": "wub", "grixis": "ubr", "jund": "brg", "naya": "rgw",
	"abzan": "wbg", "jeskai": "urw", "sultai": "bgu", "mardu": "rwb", "temur": "gur",
})

func ownColors(e *Entry) mana.Colors  { return e.Colors }
func identityOf(e *Entry) mana.Colors { return e.Identity }

// colorsAre takes a set of colours, or their number. A colon means the usual operator.
func colorsAre(usual operator, has func(*Entry) mana.Colors) keyword {
	return func(op operator, value string) (test, error) {
		if n, err := strconv.Atoi(value); err == nil {
			return when(func(e *Entry) bool { return op.holds(has(e).Len(), n) }), nil
		}
		if value == "m" || strings.HasPrefix(value, "multi") {
			return when(func(e *Entry) bool { return has(e).Len() > 1 != (op == "!=") }), nil
		}
		asked, err := parseColors(value)
		if op == ":" && asked != 0 {
			op = usual
		}
		return when(func(e *Entry) bool { return op.relates(has(e)&^asked == 0, asked&^has(e) == 0) }), err
	}
}

func parseColors(value string) (colors mana.Colors, err error) {
	letters, named := colorNames[value]
	if !named {
		letters = value
	}
	for _, letter := range strings.ToUpper(letters) {
		color, ok := mana.ParseColor(string(letter))
		if !ok || color == mana.Colorless {
			const hint = "try letters from wubrg, c, m, or a name such as red or izzet"
			return 0, fmt.Errorf("“%s” is not a colour: %s", value, hint)
		}
		colors |= color.Set()
	}
	return colors, nil
}
