package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// waitsForCombat reports whether a spell is better cast after this turn's attack, by trying it both ways. A creature
// that loses nothing by it waits too: the defender then blocks knowing less, and into open mana.
func (p *Policy) waitsForCombat(next *plan) bool {
	const tie = 0.05
	mine := p.here.Mine()
	if !p.Patient || p.here.Turn.Step != play.Main1 || next.answer.Play.Action != play.Cast || mine.Floating > 0 || p.spent(1) ||
		p.forecast <= 0 || slices.ContainsFunc(p.plans, func(other plan) bool { return other.stirs }) {
		return false
	}
	p.trial.CopyFrom(p.game)
	if !p.fightOut() {
		return false
	}
	if p.there.Read(&p.trial); p.there.Mine().Open < mine.Open || p.trial.Apply(next.answer) != nil {
		return false
	}
	after := p.outcome()
	p.trial.CopyFrom(p.game)
	if p.trial.Apply(next.answer) != nil {
		return false
	}
	p.fightOut()
	before := p.outcome()
	spell := p.faceOf(next.answer.Play)
	return after > before+tie || after > before-tie && spell.Card.Is(card.Creatures) && spell.Arrival == 0 && !spell.Enables
}

// fightOut plays the trial on to the seat's second main phase, and reports whether it got there by way of an attack.
func (p *Policy) fightOut() (attacked bool) {
	g := &p.trial
	for range (40 + len(g.Battlefield())) * g.Seats() {
		p.steps += 1 + len(g.Battlefield())/32
		var answer play.Answer
		switch d := g.Decision(); {
		case d.Question == play.GameOver || g.Turn().Number != p.here.Turn.Number:
			return false
		case d.Question != play.Priority:
			answer = p.deeper.Decide(g, p.dice.Uint64())
			attacked = attacked || d.Question == play.Attackers && len(answer.Pairs) > 0
		case g.Turn().Step == play.Main2 && g.StackSize() == 0 && d.Seat == p.here.Me:
			return attacked
		}
		if g.Apply(answer) != nil {
			break
		}
	}
	return false
}
