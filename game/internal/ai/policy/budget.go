package policy

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// budget shares a turn's mana among plans: a knapsack.
type budget struct {
	best, before []basket // by the mana spent; before is without the group of plans that is being added
}

type basket struct {
	gain worth.Points
	next *plan // the one to carry out first
}

// choose returns the first of the plans that together gain most, or nil if all of those can wait.
// Unless they share the mana, it chooses only one.
func (b *budget) choose(plans []plan, mana int, shared bool) (*plan, worth.Points) {
	wanted := 0
	for i := range plans {
		wanted += plans[i].mana
	}
	mana = min(mana, wanted)
	b.best = slices.Grow(b.best[:0], mana+1)[:mana+1]
	clear(b.best)
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(a.group, b.group) })
	for i := range plans {
		p := &plans[i]
		if i == 0 || p.group != plans[i-1].group {
			b.before = append(b.before[:0], b.best...)
		}
		for spent := mana; spent >= p.mana; spent-- {
			var with basket
			if shared {
				with = b.before[spent-p.mana]
			}
			with.gain += p.gain
			if p.precedes(with.next) {
				with.next = p
			}
			if with.gain > b.best[spent].gain {
				b.best[spent] = with
			}
		}
	}
	return b.best[mana].next, b.best[mana].gain
}

func (p *plan) precedes(other *plan) bool {
	switch {
	case p.answer.Play.Action == play.Pass:
		return false
	case other == nil:
		return true
	case p.order != other.order:
		return p.order < other.order
	case p.altersAttack != other.altersAttack:
		return p.altersAttack
	}
	return p.gain > other.gain
}
