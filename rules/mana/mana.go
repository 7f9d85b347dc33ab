// Package mana holds mana costs and pools, and works out how to pay one from the other.
package mana

import (
	"math/bits"
	"strings"
)

// Color is a type of mana: one of the five colours, or colourless.
type Color uint8

// The types of mana.
const (
	White Color = iota
	Blue
	Black
	Red
	Green
	Colorless
)

const letters = "WUBRGC"

// Letter is the letter in the colour's symbol.
func (c Color) Letter() string { return letters[c : c+1] }

// String is the colour's name in lower case.
func (c Color) String() string {
	return [...]string{"white", "blue", "black", "red", "green", "colorless"}[c]
}

// ParseColor reads the letter of a mana symbol.
func ParseColor(letter string) (Color, bool) {
	i := strings.Index(letters, letter)
	return Color(max(i, 0)), i >= 0 && len(letter) == 1
}

// Set is the set that holds c alone.
func (c Color) Set() Colors { return 1 << c }

// Colors is a set of types of mana.
type Colors uint8

// AnyColor holds the five colours.
const AnyColor Colors = 1<<Colorless - 1

// Has reports whether c is in the set.
func (s Colors) Has(c Color) bool { return s&c.Set() != 0 }

// Len is the size of the set.
func (s Colors) Len() int { return bits.OnesCount8(uint8(s)) }

// First is the set's first member in WUBRG order. The set must not be empty.
func (s Colors) First() Color { return Color(bits.TrailingZeros8(uint8(s))) }

// All yields the members in WUBRG order.
func (s Colors) All(yield func(Color) bool) {
	for ; s != 0 && yield(s.First()); s &= s - 1 {
	}
}

// Pool is an amount of each type of mana.
type Pool [Colorless + 1]int32

// Total is how much mana the pool holds.
func (p Pool) Total() int {
	return int(p[White] + p[Blue] + p[Black] + p[Red] + p[Green] + p[Colorless])
}

// String lists the pool by letter, as in "RRG".
func (p Pool) String() string {
	var b strings.Builder
	for c, n := range p {
		b.WriteString(strings.Repeat(Color(c).Letter(), int(n)))
	}
	return b.String()
}

// Spend takes a cost that the pool covers out of it. Generic mana comes from
// colourless first and then from the most plentiful colour, to keep colours open.
func (p *Pool) Spend(cost Cost) {
	if cost.Hybrid != (Hybrid{}) {
		supply := SupplyOf(*p)
		cost, _ = supply.settle(cost, 0)
	}
	for c, n := range cost.Pips {
		p[c] -= int32(n)
	}
	for range cost.Generic {
		from := Colorless
		if p[Colorless] == 0 {
			for c := range AnyColor.All {
				if p[c] > p[from] {
					from = c
				}
			}
		}
		p[from]--
	}
}
