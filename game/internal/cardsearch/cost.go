package cardsearch

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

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

// symbolsOf lists what is between the braces of a cost.
func symbolsOf(cost string) []string {
	return strings.FieldsFunc(cost, func(r rune) bool { return r == '{' || r == '}' })
}

// manaValue reads any cost, even one with a symbol that the engine cannot pay (202.3).
func manaValue(cost string) (value int) {
	for _, symbol := range symbolsOf(cost) {
		first, _, _ := strings.Cut(symbol, "/")
		if n, err := strconv.Atoi(first); err == nil {
			value += n
		} else if !strings.ContainsAny(first, "XYZ") {
			value++
		}
	}
	return value
}
