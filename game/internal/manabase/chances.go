package manabase

import (
	"math"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// demand is a spell's need for some symbols of a colour, by the turn of its mana value.
type demand struct {
	color      mana.Color
	pips, turn int
}

// basicsFor shares some basic lands among the colours, so as to do most for the spells.
func (n Needs) basicsFor(colors mana.Colors, basics, lands int) [mana.Colorless]int {
	type plan struct {
		counts [mana.Colorless]int
		worth  float64
	}
	best := make([]plan, basics+1) // for each number of lands, among the colours so far
	for color := range colors.All {
		worths := make([]float64, basics+1)
		for count := range worths {
			worths[count] = n.worth(color, int(n.Lands[color])+count, lands)
		}
		for total := basics; total >= 0; total-- {
			count := total
			for other := 0; other < total && color != colors.First(); other++ {
				if best[total-other].worth+worths[other] > best[total-count].worth+worths[count] {
					count = other
				}
			}
			p := best[total-count]
			p.counts[color], p.worth = count, p.worth+worths[count]
			best[total] = p
		}
	}
	return best[basics].counts
}

// worth is how well a colour's spells are served by some sources among all the lands. It sums logarithms, so that a
// poor chance gains more than a good one, and a splash gets more than its share. No spell is left with no chance.
func (n Needs) worth(color mana.Color, sources, lands int) (worth float64) {
	const cushion, hopeless = 0.2, -1000
	for _, d := range n.demands {
		if d.color == color {
			worth += math.Log(cushion+d.chance(sources, lands)) + hopeless*float64(max(d.pips-sources, 0))
		}
	}
	return worth
}

// chance is that of having the demand's symbols among the lands that a player has to choose from on its turn.
func (d demand) chance(sources, lands int) (chance float64) {
	const inOpeningHand = 3
	lands = max(lands, sources)
	seen := min(max(d.turn, min(d.turn+1, inOpeningHand)), lands)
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
