package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// rebateFor is how much less a play costs with a given first target (601.2f).
func (g *Game) rebateFor(terms *offer, target play.Ref) (total int) {
	g.eachRebate(terms, func(source play.Ref, a *program.Ability) {
		from := terms.item
		from.Source = source
		if g.s.Names(&from, &a.Affects, target) {
			total += a.Def.Discount
		}
	})
	return total
}

// eachRebate visits the abilities that might lower a play's cost: a spell's own, or those for abilities of its sort.
func (g *Game) eachRebate(terms *offer, visit func(source play.Ref, a *program.Ability)) {
	s, def := &g.s, terms.ability.Def
	if def.Kind == card.SpellAbility {
		for _, a := range s.Def(s.At(terms.item.Source)).Rebates {
			if a.Def.Word == "" {
				visit(terms.item.Source, a)
			}
		}
		return
	}
	for _, ref := range s.Discounters {
		for _, a := range s.Def(s.At(ref)).Rebates {
			if a.Def.Word != "" && a.Def.Word == def.Word && s.At(ref).Controller == terms.item.Controller {
				visit(ref, a)
			}
		}
	}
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
	hasRebate := func(ref play.Ref) bool { return len(g.s.Def(g.s.At(ref)).Rebates) > 0 }
	if terms.ability.Def.Kind == card.SpellAbility {
		return hasRebate(terms.item.Source)
	}
	return slices.ContainsFunc(g.s.Discounters, hasRebate)
}

// rebateWith is the rebate for a draft's picks, or the best while its first target is open.
func (g *Game) rebateWith(terms *offer, picks []play.Pick) int {
	if terms.rebate == 0 {
		return 0
	}
	for _, pick := range picks {
		if pick.Slot == 0 && g.s.Find(pick.Ref) != nil {
			return g.rebateFor(terms, pick.Ref)
		}
	}
	return terms.rebate
}

// isTooDear reports whether a play could not be paid for with a given first target, though it could with another.
func (g *Game) isTooDear(terms *offer, target play.Ref) bool {
	return terms.rebate > 0 && !g.supplyFor(terms).Covers(terms.manaCost(0, g.rebateFor(terms, target)))
}
