package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// rebateFor is how much less a play costs with a given first target (601.2f).
func (g *Game) rebateFor(terms *offer, target play.Ref) (total int) {
	s := &g.s
	if terms.action == play.Cast {
		for _, a := range s.Def(&terms.spell).Discounts {
			if a.ReadsTarget && s.HoldsIfAimed(&terms.item, a.If, target) {
				total += s.Amount(&terms.item, a.Less)
			}
		}
		return total
	}
	s.EachImposed(terms.item.Controller.Ref(), ir.AbilitiesAimedCost, target, s.Find(target), func(rule *ir.Impose, n int) {
		if rule.Tag == ir.NoTag || rule.Tag == terms.ability.Keyword {
			total -= n
		}
	})
	return total
}

// bestRebate is the most that any legal target takes off a play's cost.
func (g *Game) bestRebate(terms *offer) (best int) {
	if len(terms.ability.Targets) == 0 || !g.mayHaveRebate(terms) {
		return 0
	}
	g.eachTarget(&terms.item, &terms.ability.Targets[0], func(ref play.Ref) bool {
		best = max(best, g.rebateFor(terms, ref))
		return true
	})
	return best
}

// mayHaveRebate is a quick first test, which nearly every play fails.
func (g *Game) mayHaveRebate(terms *offer) bool {
	if terms.action == play.Cast {
		return len(g.s.Def(&terms.spell).Discounts) > 0
	}
	return g.s.AnyPlayer(ir.AbilitiesAimedCost)
}

// rebateWith is the rebate for a draft's picks, or the best while its first target is open.
func (g *Game) rebateWith(terms *offer, picks []play.Pick) int {
	if terms.rebate == 0 {
		return 0
	}
	for _, pick := range picks {
		if pick.Slot == 0 && (g.s.Find(pick.Ref) != nil || pick.Ref.IsPlayer()) {
			return g.rebateFor(terms, pick.Ref)
		}
	}
	return terms.rebate
}

// isTooDear reports whether a play could not be paid for with a given first target, though it could with another.
func (g *Game) isTooDear(terms *offer, target play.Ref) bool {
	return terms.rebate > 0 && !g.canAfford(terms, terms.manaCost(0, g.rebateFor(terms, target)))
}
