package rules

import (
	"slices"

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

// reliefOf is what choosing an object for a part of a cost takes off the rest.
func (g *Game) reliefOf(terms *offer, chosen *ir.Chosen, ref play.Ref) int {
	from := terms.item
	from.Candidate = ref
	return g.s.Amount(&from, chosen.Relief)
}

// bestRelief is the most that the choices for a play's cost could take off it.
func (g *Game) bestRelief(terms *offer) (total int) {
	for act := range terms.eachAct {
		if act.Chosen == nil || act.Chosen.Relief == nil {
			continue
		}
		var most, sum, best int
		g.spare, _, most = g.appendPayments(g.spare[:0], &terms.item, terms, act)
		for _, ref := range g.spare {
			n := g.reliefOf(terms, act.Chosen, ref)
			sum, best = sum+n, max(best, n)
		}
		total += min(sum, best*min(most, len(g.spare))) // either one is chosen, or any number
	}
	return total
}

// reliefForgone is how much less a draft's picks take off the menu's play than the best would.
func (g *Game) reliefForgone(terms *offer, picks []play.Pick) int {
	forgone, m := terms.relief, &g.menu
	for i := 0; terms.relieved && i < len(m.slots); i++ {
		for _, pick := range picks {
			if chosen := m.slots[i].chosen; pick.Slot == i && chosen != nil && slices.Contains(m.optionsOf(i), pick.Ref) {
				forgone -= g.reliefOf(terms, chosen, pick.Ref)
			}
		}
	}
	return forgone
}
