package cardsearch

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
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

// looseSymbol is a symbol of a cost as it is typed, in which braces may be left out.
var looseSymbol = regexp.MustCompile(`\{[^{}]*\}?|\d+|.`)

var knownSymbol = regexp.MustCompile(`^(\d+|[WUBRGCSX]|[2WUBRGC](/[WUBRG])?(/P)?)$`)

// cost counts the symbols of a mana cost.
type cost struct {
	generic int
	others  []string
}

func costOf(symbols []string) (c cost) {
	for _, symbol := range symbols {
		if n, err := strconv.Atoi(symbol); err == nil {
			c.generic += n
		} else {
			c.others = append(c.others, symbol)
		}
	}
	return c
}

func (c cost) count(symbol string) (n int) {
	for _, other := range c.others {
		if other == symbol {
			n++
		}
	}
	return n
}

func (c cost) holds(part cost) bool {
	for _, symbol := range part.others {
		if c.count(symbol) < part.count(symbol) {
			return false
		}
	}
	return c.generic >= part.generic
}

// costIs takes a colon to mean that the cost has these symbols at least.
func costIs(op operator, value string) (test, error) {
	symbols := looseSymbol.FindAllString(strings.ToUpper(value), -1)
	for i := range symbols {
		if symbols[i] = strings.Trim(symbols[i], "{}"); !knownSymbol.MatchString(symbols[i]) {
			return nil, fmt.Errorf("“%s” is not a mana cost: try one such as 2ww", value)
		}
	}
	if op == ":" {
		op = ">="
	}
	asked := costOf(symbols)
	judged := map[string]bool{} // by cost, of which there are few
	fits := func(f *card.PrintedFace) bool {
		fit, known := judged[f.ManaCost]
		if !known {
			has := costOf(symbolsOf(f.ManaCost))
			fit = f.ManaCost != "" && op.relates(asked.holds(has), has.holds(asked))
			judged[f.ManaCost] = fit
		}
		return fit
	}
	return when(func(e *Entry) bool {
		for i := range e.Facts.Faces {
			if fits(&e.Facts.Faces[i]) {
				return true
			}
		}
		return false
	}), nil
}
