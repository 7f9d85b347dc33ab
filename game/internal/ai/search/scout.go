package search

import (
	"context"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/tells"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/splitmix"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// scout plays rollouts on one goroutine.
type scout struct {
	policy  *policy.Policy
	glancer *Glancer // takes the policy's place in the first turns of a duel, if set
	reader  *odds.Reader

	start   rules.Game
	hunch   *tells.Hunch // about the other hands, or nil to deal them blindly
	horizon int          // how many turns begin before a rollout stops

	world, game rules.Game
	luck, seed  uint64       // of the world, and of the next decision
	later       *appointment // of the candidate that is being played, until it is kept
	decisions   int
	fault       any
}

func newScout(player *policy.Policy) *scout {
	return &scout{horizon: 1, policy: player, reader: odds.NewReader()}
}

// newCarefulScout returns one whose seats begin by playing as the normal player does. With the policy alone, an answer
// often wins only by heading off a later mistake that the seat would never really make.
func newCarefulScout() *scout {
	s := newScout(policy.NewThrifty(worth.Tuned))
	s.glancer = newGlancer(policy.NewThrifty(worth.Tuned), policy.NewThrifty(worth.Tuned))
	return s
}

func (s *scout) setDeadline(deadline time.Time) {
	s.policy.SetDeadline(deadline)
	if s.glancer != nil {
		s.glancer.SetDeadline(deadline)
	}
}

func (s *scout) work() int {
	work := s.decisions + s.policy.Effort()
	if s.glancer != nil {
		work += s.glancer.work()
	}
	return work
}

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
	lasting = 0.75
	// foregone is how near a chance must be to none, or to certainty, for a rollout to stop early.
	foregone = 0.03
)

// rollOut plays every seat up to the horizon, and asks the network as each turn begins, from the first look on.
// An early estimate has less luck in it, and a late one fewer of the network's errors, so the verdict is a blend.
func (s *scout) rollOut(ctx context.Context, me play.Seat, seed uint64, limit int) (chance float64, finished bool) {
	s.luck, s.seed = seed, seed
	for turns, share := s.firstLook(), 1.0; ; turns, share = turns+1, share*lasting {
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

// firstLook is how many turns begin before the network is first asked. It is asked at once about a duel's combat, so
// that a creature thrown away counts in full. Other answers, such as keeping mana open, need a turn to show their worth.
func (s *scout) firstLook() int {
	if s.start.Seats() == 2 && s.start.Decision().Question.Shape() == play.Pairing {
		return 1
	}
	return min(2, s.horizon)
}

// playTo plays on to the start of a turn, or to the end of a seat's game, and reports whether it got there.
func (s *scout) playTo(ctx context.Context, me play.Seat, turn, limit int) bool {
	for g := &s.game; g.Turn().Number < turn && !s.isOver(me); {
		s.decisions++
		s.seed++
		if s.work() > limit || ctx.Err() != nil || g.Apply(s.decide(ctx, me)) != nil {
			return false
		}
	}
	return true
}

// decide is the usual answer, unless that would break an appointment.
func (s *scout) decide(ctx context.Context, me play.Seat) play.Answer {
	usual := s.usual(ctx)
	if due := s.later; due != nil && (usesACard(due.answer) || usesACard(usual)) && due.isDue(&s.game, me) {
		s.later = nil
		return due.answer
	}
	return usual
}

func (s *scout) usual(ctx context.Context) play.Answer {
	g, turn := &s.game, s.game.Turn()
	if s.glancer == nil || g.Seats() > 2 || turn.Number >= s.world.Turn().Number+near {
		return s.policy.Decide(g, s.seed)
	}
	// The seed goes by the moment, so that candidates which lead to the same place go on alike.
	moment := turn.Number<<8 | int(turn.Step)
	return s.glancer.Decide(ctx, g, splitmix.Nth(s.luck, uint64(moment)))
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
