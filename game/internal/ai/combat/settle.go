package combat

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// settle writes the outcome of the present blocks on the board, and reports whether any attacker got through.
func (f *front) settle(attacker, defender *board.Side) (unblocked bool) {
	damage, pump := 0, 0
	for i := range f.attackers {
		a, gang := &f.attackers[i], f.gangOn(i)
		r := fight(a, gang)
		defender.Assets -= f.cost(r)
		if len(gang) == 0 && a.quarry == nil {
			unblocked, pump = true, max(pump, a.pump)
		}
		if a.quarry != nil {
			defender.Assets -= f.board.Wound(a.quarry, r.through)
			a.quarry.Hurt += r.through
		} else if r.through > 0 {
			life, poison := a.Hurt(r.through)
			damage += life + a.unit.Drain
			defender.Poison += poison
			defender.Gored = max(defender.Gored, a.unit.Gores(f.seat, r.through))
			attacker.Assets += a.unit.OnHit
		}
		if r.slain {
			a.unit.Doomed = true
			attacker.Assets -= a.unit.Loss
		}
		if a.Has(card.Lifelink) && (!r.slain || r.killed != 0) {
			attacker.Life += a.Damage()
		}
		for j, b := range gang {
			b.unit.Doomed = r.killed>>j&1 != 0
		}
	}
	damage = max(damage+pump-defender.Shield, 0)
	defender.Life -= damage
	if damage > 0 && defender.Titles != 0 {
		f.board.Seize(attacker, defender)
	}
	f.fights += len(f.attackers)
	return unblocked
}
