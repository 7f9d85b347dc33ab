package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tollFor is the life that a spell costs for having a permanent as a target.
func (g *Game) tollFor(spell *state.Object, target play.Ref) (life int) {
	if o := g.s.Permanent(target); o != nil && o.Obeys(ir.TollsSpells) {
		g.s.EachImposed(target, ir.TollsSpells, spell.Ref, spell, func(_ *ir.Impose, n int) { life += n })
	}
	return life
}

// checkTolls has the menu's spell cost the life that a draft's targets ask for, and refuses it if that is too much.
func (g *Game) checkTolls(a *play.Answer) refusal {
	m, life := &g.menu, 0
	isTarget := func(pick play.Pick) bool { return m.slots[pick.Slot].role == play.Target }
	for i, pick := range a.Picks {
		again := func(other play.Pick) bool { return isTarget(other) && other.Ref == pick.Ref }
		if isTarget(pick) && !slices.ContainsFunc(a.Picks[:i], again) {
			life += g.tollFor(&m.offer.spell, pick.Ref)
		}
	}
	if life != m.offer.aimedToll {
		m.offer.aimedToll, g.bank.planned = life, false
	}
	if total := g.lifeIn(&m.offer, a.X); life > 0 && total > g.lifeToPay(m.offer.item.Controller) {
		return refusal{why: tooLittleLife, it: m.offer.item.Source, n: total}
	}
	return refusal{}
}
