package search

import (
	"context"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// scout plays rollouts on one goroutine.
type scout struct {
	horizon            int // how many turns begin before a rollout stops and the network is asked
	policy             *policy.Policy
	reader             *odds.Reader
	start, world, game rules.Game
	decisions          int
	fault              any
}

func newScout(horizon int) *scout {
	return &scout{horizon: horizon, policy: policy.New(worth.Tuned), reader: odds.NewReader()}
}

func (s *scout) work() int { return s.decisions + s.policy.Effort() }

// explore deals a world and plays each candidate in it. It gives up, leaving the
// trip short of chances, if ctx ends or the board is too wide for the work allowed.
func (s *scout) explore(ctx context.Context, candidates []*candidate, t *trip, allowed int) {
	me, began := s.start.Decision().Seat, s.work()
	s.start.Sample(me, t.seed, &s.world)
	t.chances = t.chances[:0]
	for _, c := range candidates {
		s.game.CopyFrom(&s.world)
		if s.game.Apply(c.answer) != nil || !s.rollOut(ctx, me, t.seed, began+allowed) {
			break
		}
		t.chances = append(t.chances, s.reader.Chances(&s.game)[me])
	}
	t.work = s.work() - began
}

// rollOut has the policy play every seat up to the horizon, and reports whether it got there.
func (s *scout) rollOut(ctx context.Context, me play.Seat, seed uint64, limit int) bool {
	g, stop := &s.game, s.world.Turn().Number+s.horizon
	for g.Alive().Has(me) && g.Turn().Number < stop && g.Decision().Question != play.GameOver {
		if s.decisions, seed = s.decisions+1, seed+1; s.work() > limit || ctx.Err() != nil {
			return false
		}
		if g.Apply(s.policy.Decide(g, seed)) != nil {
			return false
		}
	}
	return true
}

// catch keeps a panic for rethrow, so that it reaches the caller's goroutine, where it can be recovered.
func (s *scout) catch() { s.fault = recover() }

func (s *scout) rethrow() {
	if fault := s.fault; fault != nil {
		s.fault = nil
		panic(fault)
	}
}
