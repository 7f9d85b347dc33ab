package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// directBlockers declares another player's blockers. Each is sent against an attacker that will kill it and live,
// and else stays home if it may.
func (p *Policy) directBlockers() {
	var attackers []play.Object
	for _, ref := range p.form.Slots[1].Options {
		attackers = append(attackers, p.game.Object(ref))
	}
	for _, ref := range p.form.Slots[0].Options {
		blocker := p.game.Object(ref)
		lethal := blocker.Toughness - blocker.Damage
		wins := func(a play.Object) bool {
			return a.Power >= lethal && a.Toughness-a.Damage > blocker.Power && p.game.CanPair(ref, a.Ref)
		}
		if i := slices.IndexFunc(attackers, wins); i >= 0 && blocker.Keywords&card.Deathtouch == 0 {
			attackers[i].Power -= lethal
			attackers[i].Damage += blocker.Power
			p.answer.Pairs = append(p.answer.Pairs, play.Pair{From: ref, To: attackers[i].Ref})
		}
	}
}
