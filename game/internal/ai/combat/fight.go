// Package combat plans attacks and blocks on a board, with a model of combat
// that is far cheaper than playing it out.
//
// Start at [Planner.Attack] and [Planner.Block]. fight.go works out one fight, front.go the attack on one player with
// its blocks, and storm.go the score of a whole attack. An imagined combat is written on the board to be scored
// (settle.go), so whatever is written there must be taken off again by Planner.restore.
package combat

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// fighter is a creature as it would be in this combat.
type fighter struct {
	worth.Stats
	unit     *board.Unit
	pump     int           // the power that its controller's spare mana or life could add
	quarry   *board.Walker // what it attacks, if not a player
	forsaken bool          // its quarry is past saving
	open     card.Keywords // the landwalks that its defender lets in
}

func newFighter(u *board.Unit, spareMana int) fighter {
	f := fighter{Stats: u.Now, unit: u}
	if u.Profile.Pumps {
		f.pump = spareMana
	}
	if u.Swell != nil {
		f.pump, f.Toughness = f.pump+u.Swell.Power, f.Toughness+u.Swell.Toughness
	}
	return f
}

func (f *fighter) strikesFirst() bool { return f.Has(card.FirstStrike | card.DoubleStrike) }

func (f *fighter) canBlock(attacker *fighter) bool {
	return !attacker.Eludes(&f.Stats, f.unit.Profile.Card, attacker.open) && !slices.Contains(attacker.unit.Barred, f.unit.Ref)
}

// blow is the damage of one of its strikes at a creature, with deathtouch as plenty.
func (f *fighter) blow(victim *fighter) int {
	power := f.Power + f.pump
	switch {
	case power <= 0 || (f.Rules|victim.Rules)&card.NoCombatDamage != 0:
		return 0
	case victim.Has(card.Indestructible) || victim.ProtectedFrom(f.unit.Profile.Card):
		return 0
	case f.Has(card.Deathtouch):
		return max(power, victim.Toughness)
	}
	return power
}

// result is how one attacker's fight goes.
type result struct {
	through int          // damage to what it attacks
	slain   bool         // the attacker dies
	killed  uint64       // the blockers that die, by their place in the fight
	spoils  worth.Points // what they were worth
}

// fight works out an attacker's combat with its blockers, whom it strikes in order.
func fight(a *fighter, blockers []*fighter) result {
	if len(blockers) == 0 {
		return result{through: a.Damage()}
	}
	r := exchange(a, blockers)
	if a.unit.Slays {
		r.killed, r.spoils = 1<<len(blockers)-1, 0
		for _, b := range blockers {
			r.spoils += b.unit.Loss
		}
	}
	return r
}

func exchange(a *fighter, blockers []*fighter) (r result) {
	early := 0
	for _, b := range blockers {
		if b.strikesFirst() {
			early += b.blow(a)
		}
	}
	if early >= a.Toughness && !a.strikesFirst() {
		return result{slain: true}
	}
	strike := max(a.Power+a.pump, 0)
	budget, spent, soaked, taken := strike, 0, 0, early
	if a.Has(card.DoubleStrike) && early < a.Toughness {
		budget *= 2
	}
	for i, b := range blockers {
		need := b.Toughness
		if a.Has(card.Deathtouch) {
			need = 1
		}
		soaked += need
		dies := spent+need <= budget && a.blow(b) > 0
		if dies {
			spent, r.killed, r.spoils = spent+need, r.killed|1<<i, r.spoils+b.unit.Loss
		}
		cutDown := dies && a.strikesFirst() && spent <= strike
		if !cutDown && (!b.Has(card.FirstStrike) || b.Has(card.DoubleStrike)) {
			taken += b.blow(a)
		}
	}
	r.slain = taken >= a.Toughness
	switch {
	case a.Obeys(card.MayAssignAsUnblocked):
		return result{through: a.Damage(), slain: r.slain}
	case a.Has(card.Trample):
		r.through = max(a.Damage()-soaked, 0)
	}
	return r
}
