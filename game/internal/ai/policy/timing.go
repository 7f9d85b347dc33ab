package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// waitsForCombat reports whether a spell is better cast after this turn's attack, by trying it both ways. A creature
// that loses nothing by it waits too: the defender then blocks knowing less, and into open mana.
func (p *Policy) waitsForCombat(next *plan) bool {
	const tie = 0.05
	mine := p.here.Mine()
	patient := p.Patient || p.depth == 0 && p.here.Turn.Step == play.DeclareBlockers // which is rare, and so cheap
	if !patient || next.answer.Play.Action != play.Cast || mine.Floating > 0 || p.spent(1) || !p.couldWaitForCombat(next) {
		return false
	}
	p.trial.CopyFrom(p.game)
	if !p.fightOut() {
		return false
	}
	p.there.Read(&p.trial)
	if p.there.Mine().Open < mine.Open || p.trial.Apply(next.answer) != nil {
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

// couldWaitForCombat reports whether the seat has combat damage to come, and would think of a spell again after it.
func (p *Policy) couldWaitForCombat(next *plan) bool {
	if p.here.Turn.Step == play.Main1 {
		return p.forecast > 0 && !slices.ContainsFunc(p.plans, func(other plan) bool { return other.altersAttack })
	}
	_, use := p.useOf(next.answer.Play)
	return p.here.Turn.Step == play.DeclareBlockers && p.here.MyTurn() && p.game.StackSize() == 0 && use.Roles&worth.Removal != 0
}

// undoesItself reports whether a permanent would be back in the hand after its own upkeep, with nothing to show for the mana.
func (p *Policy) undoesItself(way play.Play) bool {
	if !p.Patient || way.Action != play.Cast || !p.source.CostsUpkeep || p.source.Arrival > 0 || p.source.Card.Keywords.Has(card.Haste) {
		return false
	}
	g, answer := &p.trial, p.answer
	g.CopyFrom(p.game)
	for range (60 + len(g.Battlefield())) * g.Seats() {
		if g.Apply(answer) != nil {
			break
		}
		p.steps += 1 + len(g.Battlefield())/32
		answer = play.Answer{}
		switch d, turn := g.Decision(), g.Turn(); {
		case d.Question == play.GameOver:
			return false
		case turn.Active == p.here.Me && turn.Number > p.here.Turn.Number && turn.Step > play.Upkeep:
			return g.Object(g.Current(way.Object.ID())).Zone == card.Hand
		case d.Question == play.Attackers:
			g.Mend(&answer)
		case d.Question != play.Priority:
			answer = p.deeper.Decide(g, p.dice.Uint64())
		}
	}
	return false
}

// fightOut plays the trial on to the seat's second main phase, and reports whether it got there by way of an attack.
func (p *Policy) fightOut() (attacked bool) {
	g := &p.trial
	attacked = p.here.Turn.Step == play.DeclareBlockers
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
