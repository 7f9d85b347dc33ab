package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *Game) beginTurn(seat play.Seat) {
	s := &g.s
	s.Turn++
	s.Active, s.LandPlayed, s.AbilitiesUsed, s.Used = seat, false, 0, s.Used[:0]
	if s.TurnMatters {
		s.Touch()
	}
	for i := range s.Players {
		s.Players[i].DamageTaken, s.Players[i].Drawn = 0, 0
	}
	g.agePermits(play.ThroughNextTurn, play.ThroughThisTurn)
	g.endEffectsUntilTurnOf(seat)
	g.tell(play.Event{Kind: play.TurnBegan, Seat: seat, Amount: s.Turn})
	g.beginStep(play.Untap)
}

// beginNextTurn passes over the turns of players who have left, but what was
// to last until those turns still ends when they would have begun (800.4k, 800.4m).
func (g *Game) beginNextTurn() {
	s := &g.s
	for {
		var seat play.Seat
		if last := len(s.ExtraTurns) - 1; last >= 0 {
			seat, s.ExtraTurns = s.ExtraTurns[last], s.ExtraTurns[:last]
		} else {
			s.InRotation = (s.InRotation + 1) % play.Seat(s.Seats)
			seat = s.InRotation
		}
		if s.Alive.Has(seat) {
			g.beginTurn(seat)
			return
		}
		g.endEffectsUntilTurnOf(seat)
	}
}

func (g *Game) endEffectsUntilTurnOf(seat play.Seat) {
	s := &g.s
	s.Players[seat].AttackTax, s.Players[seat].TaxedBy = 0, 0
	for _, ref := range s.Battlefield {
		if o := s.At(ref); o.GoadedUntil.Has(seat) {
			o.GoadedUntil &^= seat.Set()
			s.Touch()
		}
	}
	g.endEffects(func(e state.Effect) bool { return e.Lasting && e.Controller == seat })
}

// agePermits moves on the active player's leave to play exiled cards.
func (g *Game) agePermits(from, to play.Permit) {
	for _, ref := range g.s.Zones[g.s.Active].Exile {
		if o := g.s.At(ref); o.Permit == from {
			o.Permit = to
		}
	}
}

// endStep moves on once everyone has passed with an empty stack.
func (g *Game) endStep() {
	s := &g.s
	next := s.Step + 1
	switch s.Step {
	case play.Upkeep:
		if s.Turn == 1 && s.Seats == 2 {
			next = play.Main1 // 103.8a
		}
	case play.DeclareAttackers:
		if !s.Attacked {
			next = play.EndCombat // 508.8
		}
	case play.DeclareBlockers:
		if s.FirstStrike = g.anyoneStrikesFirst(); !s.FirstStrike {
			next = play.CombatDamage
		}
	case play.EndCombat:
		g.endCombat()
	case play.Cleanup:
		next = play.Cleanup // 514.3a
	}
	g.beginStep(next)
}

func (g *Game) beginStep(step play.Step) {
	s := &g.s
	s.Step, s.Task, s.Priority, s.Passed, s.Loop = step, state.GivePriority, s.Active, 0, state.Loop{}
	s.Targets, s.Departed = s.Targets[:0], s.Departed[:0]
	for i := range s.Seats {
		s.Players[i].Pool = mana.Pool{}
	}
	g.tell(play.Event{Kind: play.StepBegan, Seat: s.Active, Step: step})
	switch step {
	case play.Untap:
		g.untap()
		g.beginStep(play.Upkeep)
	case play.Upkeep:
		g.raise(card.BeginUpkeep, s.Active.Ref(), s.Active, 0)
		g.triggerDelays(card.NextUpkeep)
	case play.Draw:
		g.draw(s.Active, 1)
	case play.DeclareAttackers:
		s.Task = state.DeclareAttackers
	case play.DeclareBlockers:
		s.Task, s.Owing = state.DeclareBlockers, s.Alive
	case play.FirstStrikeDamage, play.CombatDamage:
		g.beginDamageStep()
	case play.EndCombat:
		g.triggerDelays(card.EndOfCombat)
	case play.End:
		g.raise(card.BeginEndStep, s.Active.Ref(), s.Active, 0)
		g.triggerDelays(card.NextEndStep)
	case play.Cleanup:
		s.Task = state.CleanUp
	}
}

func (g *Game) untap() {
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); o.Controller == g.s.Active {
			o.Flags &^= state.Tapped | state.NewlyArrived
		}
	}
}

func (g *Game) endCombat() {
	s := &g.s
	if !s.Attacked {
		return
	}
	for _, ref := range s.Battlefield {
		s.At(ref).LeaveCombat()
	}
	s.Attacked, s.FirstStrike, s.Blocks = false, false, s.Blocks[:0]
}

func (g *Game) cleanUp() {
	s := &g.s
	if len(s.Zones[s.Active].Hand) > handSize {
		g.ask(play.Discard, s.Active)
		return
	}
	for _, ref := range s.Battlefield {
		s.At(ref).Damage = 0
	}
	g.endEffects(func(e state.Effect) bool { return !e.Lasting })
	g.agePermits(play.ThroughThisTurn, play.NoPermit)
	s.Task, s.CleanupStirs = state.GivePriority, false
}
