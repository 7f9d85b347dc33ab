package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// CouldBlock reports whether one creature could block another, were it untapped and the other attacking.
// Landwalk counts only once the other does attack.
func (g *Game) CouldBlock(blocker, attacker play.Ref) bool {
	b, a := g.s.Permanent(blocker), g.s.Permanent(attacker)
	if b == nil || a == nil {
		return false
	}
	if a.Attacking == 0 && a.Has(card.Landwalks) {
		grounded := *a
		grounded.Now.Keywords &^= ir.KeywordsOf(card.Landwalks)
		a = &grounded
	}
	return g.whyEvaded(b, a) == nil
}

func (g *Game) traitsOf(o *state.Object) (traits play.Traits) {
	add := func(trait play.Traits, holds bool) {
		if holds {
			traits |= trait
		}
	}
	const shown = card.Unblockable | card.UnblockableByTokens | card.UnblockableByGreaterPower
	add(play.Withers, o.HasAny(ir.Wither|ir.Infect))
	add(play.Infects, o.HasAny(ir.Infect))
	add(play.Selective, o.HasAny(rareEvasion) || o.Obeys(ir.Protected) || o.Obeys(ir.CannotBeBlocked) && o.Now.Shown&shown == 0)
	add(play.DoesNotUntap, o.Obeys(ir.DoesNotUntap))
	add(play.IgnoresDefender, o.Obeys(ir.IgnoresDefender))
	add(play.AssignsByToughness, o.Obeys(ir.AssignsByToughness))
	if o.Obeys(ir.CannotBlock) {
		g.s.EachImposed(o.Ref, ir.CannotBlock, 0, nil, func(rule *ir.Impose, _ int) {
			add(play.CannotBlock, rule.Where == nil)
			add(play.Selective, rule.Where != nil)
		})
	}
	return traits
}
