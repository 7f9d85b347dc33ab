package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// pricedSlot is the slot of the target that a play's terms can depend on.
func (o *offer) pricedSlot() int {
	if o.ability.ReadsTarget {
		return len(o.ability.Targets) - 1
	}
	return 0
}

// rebateFor is how much less a play costs with a given target in its pricedSlot (601.2f).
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
	if a := terms.ability; a.ReadsTarget {
		total = s.AmountIfAimed(&terms.item, a.Less, terms.pricedSlot(), target)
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
	slot := terms.pricedSlot()
	g.eachTarget(&terms.item, &terms.ability.Targets[slot], func(ref play.Ref) bool {
		g.matched = append(g.matched[:0], play.Pick{Slot: slot, Ref: ref})
		if slot == 0 || g.matchTargets(&terms.item, terms.ability, 0) {
			best = max(best, g.rebateFor(terms, ref))
		}
		return true
	})
	return best
}

// mayHaveRebate is a quick first test, which nearly every play fails.
func (g *Game) mayHaveRebate(terms *offer) bool {
	if terms.action == play.Cast {
		return len(g.s.Def(&terms.spell).Discounts) > 0
	}
	return g.s.AnyPlayer(ir.AbilitiesAimedCost) || terms.ability.ReadsTarget
}

// rebateWith is the rebate for a draft's picks, or the best while its first target is open.
func (g *Game) rebateWith(terms *offer, picks []play.Pick) int {
	if terms.rebate == 0 {
		return 0
	}
	for _, pick := range picks {
		if pick.Slot == terms.pricedSlot() && (g.s.Find(pick.Ref) != nil || pick.Ref.IsPlayer()) {
			return g.rebateFor(terms, pick.Ref)
		}
	}
	return terms.rebate
}

// isTooDear reports whether a play's terms could not be met with a given target, though they could with another.
func (g *Game) isTooDear(terms *offer, target play.Ref) bool {
	return terms.rebate > 0 && !g.canAfford(terms, terms.manaCost(0, g.rebateFor(terms, target))) ||
		terms.aimedWay != nil && !g.suitsWay(terms, target)
}

// suitsWay reports whether a spell can have a target, given the way in which it is being cast.
func (g *Game) suitsWay(terms *offer, target play.Ref) bool {
	return terms.aimedWay == nil || g.s.HoldsIfAimed(&terms.item, terms.aimedWay.If, target)
}

// meetsWay reports whether the condition of a way to cast a spell holds, for some target if it depends on that.
func (g *Game) meetsWay(way *program.Ability, terms *offer) (met bool) {
	if !way.ReadsTarget {
		g.s.Overlook(terms.spell.Ref) // 601.2a
		defer g.s.Overlook(0)
		return g.s.Holds(&terms.item, way.If)
	}
	terms.aimedWay = way
	defer g.lookAsCast(g.lookAsCast(&terms.spell))
	def := g.s.Def(&terms.spell)
	g.eachTarget(&terms.item, &cmp.Or(def.Spell, def.Enchant).Targets[0], func(ref play.Ref) bool {
		met = g.suitsWay(terms, ref)
		return !met
	})
	return met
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
