package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// givePriority does one round of what precedes priority (117.5), or gives it.
func (g *Game) givePriority() {
	s := &g.s
	switch {
	case len(s.Waiting) > 0 && g.runAtOnce():
	case len(s.Waiting) > 0 && s.Waiting[0].Ordered:
		g.stackTrigger()
	case !s.Checked:
		g.doStateBasedActions()
	case len(s.Waiting) > 0:
		s.CleanupIsBusy = true
		g.orderTriggers()
	case s.Step == play.Cleanup && !s.CleanupIsBusy:
		g.beginNextTurn()
	default:
		s.Priority = s.Alive.From(s.Priority) // 800.4j
		g.ask(play.Priority, s.Priority)
	}
}

func (g *Game) answerPriority(asked state.Asked, a *play.Answer) {
	switch asked.Question { //nolint:exhaustive // the rest is a play
	case play.KeepLegend:
		g.keepLegend(a.Picks[0].Ref)
	case play.ToCommandZone:
		g.answerFallenCommander(asked.About, a.Yes)
	case play.OrderTriggers:
		g.takeTriggerOrder(a.Picks)
	case play.Targets:
		g.pushTrigger(a)
	case play.ChooseMode:
		g.s.Waiting[0].Ability = g.modeNamed(a.Word).ID
	default:
		g.s.Passed = 0
		g.makePlay(asked.Seat, a)
	}
}

func (g *Game) pass() {
	s, seat := &g.s, g.s.Asked.Seat
	s.Asked, s.Passed = state.Asked{Seat: play.NoSeat}, s.Passed|seat.Set()
	waiting := s.Alive &^ s.Passed
	if s.Team.Has(seat) && waiting&s.Team != 0 {
		waiting &= s.Team // a team passes only once all of its players have (805.5b)
	}
	switch next := waiting.From(seat); {
	case next != play.NoSeat:
		s.Priority = next
		g.ask(play.Priority, next)
	case len(s.Stack) > 0:
		g.responsesKnown = 0
		g.beginResolving()
	default:
		g.endStep()
		if s.Task == state.GivePriority && s.Ruled == 0 && g.isOnlyAsking() { // as after most steps
			g.givePriority()
		}
	}
}
