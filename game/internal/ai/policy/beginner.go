package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// NewBeginner returns a policy that makes a beginner's mistakes. It keeps poor
// hands, spends its answers on the first thing that it sees, never thinks of the
// next turn, and misses plays. It still tries each play out, so it makes no absurd one.
func NewBeginner(weights worth.Weights) *Policy {
	weights.Danger, weights.Pressure, weights.Checkmate = 0, 0, 0
	weights.HoldRemoval, weights.HoldTrick = weights.HoldRemoval/3, weights.HoldTrick/3
	p := New(weights)
	p.beginner = true
	return p
}

// How often, in percent, a beginner misses each chance.
const (
	missesPlay    = 52 // in one main phase
	missesInstant = 70
	missesAttack  = 50
	missesBlock   = 30
)

func (p *Policy) slips(percent uint64) bool { return p.beginner && p.dice.Uint64()%100 < percent }

func (p *Policy) overlooks(w window) bool {
	if w.budgeted {
		return p.slips(missesPlay)
	}
	return p.decision.Question == play.Priority && p.slips(missesInstant)
}

// hesitate leaves some creatures out of a declaration, unless someone's life hangs on it.
func (p *Policy) hesitate() {
	if p.lifeAtStake() {
		return
	}
	misses := uint64(missesAttack)
	if p.decision.Question == play.Blockers {
		misses = missesBlock
	}
	// Those sent to one place stand or fall together: half of a gang would be thrown away.
	var shy []play.Ref
	for i, pair := range p.answer.Pairs {
		first := !slices.ContainsFunc(p.answer.Pairs[:i], func(other play.Pair) bool { return other.To == pair.To })
		if first && p.slips(misses) {
			shy = append(shy, pair.To)
		}
	}
	p.answer.Pairs = slices.DeleteFunc(p.answer.Pairs, func(pair play.Pair) bool { return slices.Contains(shy, pair.To) })
}

func (p *Policy) lifeAtStake() bool {
	var damage [play.MaxSeats]int
	hit := func(u *board.Unit, player play.Ref) bool {
		if !player.IsPlayer() {
			return false
		}
		damage[player.Seat()] += u.Now.Damage() + u.Surge + int(bonus(u.Profile.Pumps, float64(p.here.Sides[u.Controller].Open)))
		return damage[player.Seat()] >= p.here.Sides[player.Seat()].Life || u.Finishes(player.Seat(), u.Now.Damage())
	}
	if p.decision.Question == play.Attackers {
		return slices.ContainsFunc(p.answer.Pairs, func(pair play.Pair) bool { return hit(p.here.Unit(pair.From), pair.To) })
	}
	return slices.ContainsFunc(p.form.Slots[1].Options, func(ref play.Ref) bool { return hit(p.here.Unit(ref), p.here.Unit(ref).Attacking) })
}
