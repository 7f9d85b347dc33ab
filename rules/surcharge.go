package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has what rules add to a play's cost, or take off it (601.2f).

// eachForSpell visits the rules of one sort that bear on a spell that is being cast from a zone.
func (g *Game) eachForSpell(rule ir.Rule, spell *state.Object, from card.Zone, visit func(*ir.Impose, int)) {
	if !g.s.AnyPlayer(rule) {
		return
	}
	g.s.EachImposed(spell.Controller.Ref(), rule, spell.Ref, spell, func(def *ir.Impose, n int) {
		if def.Zones == 0 || def.Zones.Has(from) {
			visit(def, n)
		}
	})
}

// adjustColors applies the changes to a spell's coloured mana, increases first.
func (g *Game) adjustColors(def *program.Card, from card.Zone, out *offer) {
	var off mana.Pool
	g.eachForSpell(ir.SpellsCostColors, &out.spell, from, func(rule *ir.Impose, n int) {
		for color := range rule.Colors.All {
			out.mana.Pips[color] += uint8(max(n, 0))
			off[color] -= int32(min(n, 0))
		}
	})
	for color, n := range off {
		takeOff(&out.mana, mana.Color(color), int(n))
	}
	for _, a := range def.Discounts {
		if a.LessOf != 0 && g.s.Holds(&out.item, a.If) {
			for color := range a.LessOf.All {
				out.change -= takeOff(&out.mana, color, g.s.Amount(&out.item, a.Less))
			}
		}
	}
}

// takeOff takes up to n symbols that a colour could pay off a cost, and returns how many it lacked (118.7e).
func takeOff(cost *mana.Cost, color mana.Color, n int) (lacking int) {
	for ; n > 0; n-- {
		switch {
		case paySymbol(cost, color):
		case color != mana.Colorless && cost.Phyrexian[color] > 0:
			cost.Phyrexian[color]--
		default:
			return n
		}
	}
	return 0
}

// takeOffHybrids spends what a discount has left over, a negative generic part, on symbols such as {2/W} (601.2b).
func takeOffHybrids(cost *mana.Cost) {
	for i := len(cost.Hybrid) - 1; i >= len(cost.Hybrid)-mana.AnyColor.Len(); i-- {
		for ; cost.Generic < 0 && cost.Hybrid[i] > 0; cost.Hybrid[i]-- {
			cost.Generic += 2
		}
	}
	cost.Generic = max(cost.Generic, 0)
}

// repricesAll reports whether a rule may change what a mana ability costs.
func (g *Game) repricesAll() bool {
	return g.s.AnyPlayer(ir.AllAbilitiesCost) || g.s.AnyPlayer(ir.AllAbilitiesEased)
}

// reprice applies the rules for all of a source's activated abilities.
func (g *Game) reprice(source *state.Object, out *offer) {
	you := out.item.Controller.Ref()
	g.s.EachImposed(you, ir.AllAbilitiesCost, source.Ref, source, func(_ *ir.Impose, n int) { out.change += n })
	g.s.EachImposed(you, ir.AllAbilitiesEased, source.Ref, source, func(_ *ir.Impose, n int) { out.eased += n })
}

// easing is the generic mana that comes off a cost with some X by rules that must leave one mana in it.
func (o *offer) easing(x int) int {
	generic := o.mana.Generic + x*int(o.mana.X) + max(o.change, 0)
	rest := o.mana.Value() - o.mana.Generic
	return max(min(o.eased, generic, generic+rest-1), 0)
}

// manaFor is the mana that one of a permanent's mana abilities takes.
func (g *Game) manaFor(o *state.Object, a *program.Ability) mana.Cost {
	if !g.repricesAll() {
		return a.Costs[0].Mana
	}
	terms := &g.repriced
	terms.reset()
	terms.mana, terms.item.Controller = a.Costs[0].Mana, o.Controller
	g.reprice(o, terms)
	return terms.manaCost(0, 0)
}
