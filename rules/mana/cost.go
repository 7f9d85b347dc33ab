package mana

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Cost is a mana cost. The zero Cost is free.
type Cost struct {
	Generic int
	X       uint8                // how many {X} symbols it has
	Pips    [Colorless + 1]uint8 // symbols that need one type of mana
	Hybrid  Hybrid

	// A Supply and a Solver leave these two out: settle them first.
	Phyrexian [Colorless]uint8 // by colour: that mana or 2 life (107.4f)
	Snow      uint8
}

// Parse reads a cost written as symbols, such as "{X}{2}{R}{R}".
func Parse(symbols string) (Cost, error) {
	var cost Cost
	for rest := symbols; rest != ""; {
		head, tail, closed := strings.Cut(rest, "}")
		symbol, opened := strings.CutPrefix(head, "{")
		if !opened || !closed {
			return Cost{}, fmt.Errorf("mana cost %q: symbols go in braces, as in {2}{G}", symbols)
		}
		if color, ok := ParseColor(symbol); ok {
			cost.Pips[color]++
		} else if n, err := strconv.ParseUint(symbol, 10, 16); err == nil {
			cost.Generic += int(n)
		} else if symbol == "X" {
			cost.X++
		} else if symbol == "S" {
			cost.Snow++
		} else if color, ok := ParseColor(strings.TrimSuffix(symbol, "/P")); ok && color != Colorless {
			cost.Phyrexian[color]++
		} else if i := slices.IndexFunc(hybridKinds[:], func(k hybridKind) bool { return k.symbol() == symbol }); i >= 0 {
			cost.Hybrid[i]++
		} else {
			return Cost{}, fmt.Errorf("mana cost %q: unknown symbol {%s}", symbols, symbol)
		}
		rest = tail
	}
	return cost, nil
}

// String writes the cost as symbols. A free cost is "{0}".
func (c Cost) String() string {
	text := strings.Repeat("{X}", int(c.X))
	if c.Generic > 0 || c == (Cost{}) {
		text += "{" + strconv.Itoa(c.Generic) + "}"
	}
	text += strings.Repeat("{S}", int(c.Snow))
	for color, n := range c.Phyrexian {
		text += strings.Repeat("{"+Color(color).Letter()+"/P}", int(n))
	}
	for i, n := range c.Hybrid {
		text += strings.Repeat("{"+hybridKinds[i].symbol()+"}", int(n))
	}
	for _, color := range (Cost{Pips: c.Pips}).Colors().PrintedOrder() {
		text += strings.Repeat("{"+color.Letter()+"}", int(c.Pips[color]))
	}
	return text
}

// Value is the cost's mana value, with X as zero (202.3).
func (c Cost) Value() int {
	value := c.plainValue() + int(c.Snow)
	for _, n := range c.Phyrexian {
		value += int(n)
	}
	if c.Hybrid != (Hybrid{}) {
		for colors := range c.Hybrid.All {
			value += largerHalf(colors) // 202.3f
		}
	}
	return value
}

func (c *Cost) plainValue() int {
	p := &c.Pips
	return c.Generic + int(p[White]) + int(p[Blue]) + int(p[Black]) + int(p[Red]) + int(p[Green]) + int(p[Colorless])
}

// Colors is the set of types of mana that the cost names.
func (c Cost) Colors() Colors {
	var set Colors
	for color, n := range c.Pips {
		if n > 0 {
			set |= Color(color).Set()
		}
	}
	for colors := range c.Hybrid.All {
		set |= colors
	}
	for color, n := range c.Phyrexian {
		if n > 0 {
			set |= Color(color).Set()
		}
	}
	return set
}

// Plus is the sum of two costs.
func (c Cost) Plus(other Cost) Cost {
	c.Generic += other.Generic
	c.X += other.X
	c.Snow += other.Snow
	for color, n := range other.Phyrexian {
		c.Phyrexian[color] += n
	}
	for color, n := range other.Pips {
		c.Pips[color] += n
	}
	if other.Hybrid != (Hybrid{}) {
		for kind, n := range other.Hybrid {
			c.Hybrid[kind] += n
		}
	}
	return c
}

// WithX replaces each {X} by x generic mana.
func (c Cost) WithX(x int) Cost {
	c.Generic += x * int(c.X)
	c.X = 0
	return c
}

// Less takes up to n off the generic part, and never touches the rest (118.7a).
func (c Cost) Less(n int) Cost {
	c.Generic = max(c.Generic-n, 0)
	return c
}
