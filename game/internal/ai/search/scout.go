package search

import (
	"context"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/tells"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// scout plays rollouts on one goroutine.
type scout struct {
	horizon            int          // how many turns begin before a rollout stops
	hunch              *tells.Hunch // about the other hands, or nil to deal them blindly
	policy             *policy.Policy
	reader             *odds.Reader
	start, world, game rules.Game
	later              *appointment // of the candidate that is being played, until it is kept
	seed               uint64
	decisions          int
	fault              any
}

func newScout(player *policy.Policy) *scout {
	return &scout{horizon: 1, policy: player, reader: odds.NewReader()}
}

func (s *scout) work() int { return s.decisions + s.policy.Effort() }

// explore deals a world and plays each candidate in it. It gives up, leaving the
// trip short of chances, if ctx ends or the board is too wide for the work allowed.
func (s *scout) explore(ctx context.Context, candidates []*candidate, t *trip, allowed int) {
	me, began := s.start.Decision().Seat, s.work()
	if s.hunch == nil {
		s.start.Sample(me, t.seed, &s.world)
	} else {
		s.start.Guess(me, t.seed, s.hunch.Odds, &s.world)
	}
	t.chances, t.missed = t.chances[:0], t.missed[:0]
	for _, c := range candidates {
		s.game.CopyFrom(&s.world)
		if s.game.Apply(c.answer) != nil {
			break
		}
		s.later = c.later
		chance, finished := s.rollOut(ctx, me, t.seed, began+allowed)
		if !finished {
			break
		}
		t.chances, t.missed = append(t.chances, chance), append(t.missed, s.later != nil)
	}
	t.work = s.work() - began
}

const (
	// lasting is the share of a rollout's verdict that each turn leaves to those after it.
	lasting = 0.85
	// foregone is how near a chance must be to none, or to certainty, for a rollout to stop early.
	foregone = 0.03
)

// rollOut has the policy play every seat up to the horizon, and asks the network as each turn after the first begins.
// An early estimate has less luck in it, and a late one fewer of the network's errors, so the verdict is a blend.
func (s *scout) rollOut(ctx context.Context, me play.Seat, seed uint64, limit int) (chance float64, finished bool) {
	s.seed = seed
	for turns, share := min(2, s.horizon), 1.0; ; turns, share = turns+1, share*lasting {
		if !s.playTo(ctx, me, s.world.Turn().Number+turns, limit) {
			return 0, false
		}
		estimate := s.reader.Chances(&s.game)[me]
		settled := turns >= near && min(estimate, 1-estimate) < foregone
		if turns == s.horizon || settled || s.isOver(me) {
			return chance + share*estimate, true
		}
		chance += share * (1 - lasting) * estimate
	}
}

// playTo plays on to the start of a turn, or to the end of a seat's game, and reports whether it got there.
func (s *scout) playTo(ctx context.Context, me play.Seat, turn, limit int) bool {
	for g := &s.game; g.Turn().Number < turn && !s.isOver(me); {
		s.decisions++
		s.seed++
		if s.work() > limit || ctx.Err() != nil || g.Apply(s.decide(me)) != nil {
			return false
		}
	}
	return true
}

func (s *scout) decide(me play.Seat) play.Answer {
	if due := s.later; due != nil && due.isDue(&s.game, me) {
		s.later = nil
		return due.answer
	}
	return s.policy.Decide(&s.game, s.seed)
}

func (s *scout) isOver(me play.Seat) bool {
	return !s.game.Alive().Has(me) || s.game.Decision().Question == play.GameOver
}

// catch keeps a panic for rethrow, so that it reaches the caller's goroutine, where it can be recovered.
func (s *scout) catch() { s.fault = recover() }

func (s *scout) rethrow() {
	if fault := s.fault; fault != nil {
		s.fault = nil
		panic(fault)
	}
}
