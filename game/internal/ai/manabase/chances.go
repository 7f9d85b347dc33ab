package manabase

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// demand is a spell's need for some symbols of a colour, by the turn of its mana value.
type demand struct {
	color      mana.Color
	pips, turn int
}

// gain is what one more land of a colour would do for the spells, in a deck with so many lands in all. It sums the
// logarithms of their chances, so that no spell is given up for the rest, and a splash gets more than its share.
func (n Needs) gain(color mana.Color, lands int) (gain float64) {
	sources := int(n.Lands[color])
	inOrder := slices.SortedFunc(maps.Keys(n.demands), func(a, b demand) int { // so that rounding is always the same
		return cmp.Or(cmp.Compare(a.turn, b.turn), cmp.Compare(a.pips, b.pips))
	})
	for _, d := range inOrder {
		if d.color == color {
			gain += float64(n.demands[d]) * math.Log(d.chance(sources+1, lands)/d.chance(sources, lands))
		}
	}
	return gain
}

// chance is that of having the demand's symbols among the lands that a player has seen on its turn, which is about
// one more than its mana value. Where there is none, it is tiny, and grows with each source.
func (d demand) chance(sources, lands int) (chance float64) {
	const tiny = 1e-3
	lands = max(lands, sources, d.pips)
	if sources < d.pips {
		return math.Pow(tiny, float64(d.pips-sources)) / choose(lands, d.pips)
	}
	seen := min(d.turn+1, lands)
	for hits := d.pips; hits <= seen; hits++ {
		chance += choose(sources, hits) * choose(lands-sources, seen-hits) / choose(lands, seen)
	}
	return chance
}

// choose counts the ways to take k of n things.
func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(max(n-i, 0)) / float64(i+1)
	}
	return ways
}
