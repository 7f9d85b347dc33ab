package combat

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
)

// bestTrick is what the trick in a side's hand would gain it in the fight where it does most, after the present blocks.
func (f *front) bestTrick(side *board.Side) worth.Points {
	boost := side.Trick.Boost
	times, best := side.Times(boost, 0), 0.0
	for i := range f.attackers {
		a, gang := &f.attackers[i], f.gangOn(i)
		if len(gang) == 0 {
			continue
		}
		own, sign := a, 1.0
		if side == f.defender {
			own, sign = gang[0], -1
		}
		plain, before := own.Stats, fight(a, gang).balance(a)
		own.Stats = plain.With(boost, times)
		best = max(best, sign*(fight(a, gang).balance(a)-before))
		own.Stats = plain
	}
	return max(best-f.board.TrickUse*side.Trick.Hold, 0)
}

// balance is what a fight kills of the defender's, less what the attacker loses.
func (r result) balance(attacker *fighter) worth.Points {
	if r.slain {
		return r.spoils - attacker.unit.Loss
	}
	return r.spoils
}
