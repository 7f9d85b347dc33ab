package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// Most costs with an X can be paid for every X up to some limit. One such as "exile a card with mana value X" can be
// paid only for some.

// greatestManaValue is more than any card has.
const greatestManaValue = 20

func (o *offer) needsExactX() bool {
	return o.usesX && slices.ContainsFunc(o.acts, func(cost *program.Cost) bool { return cost.ExactX })
}

func (g *Game) suitsX(terms *offer, x int) bool {
	why, _ := g.whyNotActs(terms, x)
	return why == nil
}

// leastExactX is the smallest X that suits a cost, or zero if none does.
func (g *Game) leastExactX(terms *offer) int {
	for x := range greatestManaValue {
		if g.suitsX(terms, x) {
			return x
		}
	}
	return 0
}

// exactXUpTo is the greatest X up to a limit that suits a cost, or else the smallest that does.
func (g *Game) exactXUpTo(terms *offer, limit int) int {
	for x := min(limit, greatestManaValue); x > 0; x-- {
		if g.suitsX(terms, x) {
			return x
		}
	}
	return g.leastExactX(terms)
}
