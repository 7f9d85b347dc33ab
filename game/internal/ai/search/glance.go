package search

import (
	"context"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/splitmix"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// glanceBudget is the work allowed for one second opinion, in the units of policy.Effort.
	glanceBudget = 4000
	// mostGlanced is how many rivals of the policy's answer get one, and closeCall how far behind it they may score.
	mostGlanced, closeCall = 3, 6
	// A rival needs glanceLead, and glanceDeference more for each point by which the policy prefers its own answer.
	glanceLead, glanceDeference = 0.005, 0.003
)

// Glancer is the policy with a second opinion on close decisions: it plays each answer to the end of the turn, in
// one world, and asks the network. It keeps buffers, and is for one goroutine at a time.
type Glancer struct {
	policy  *policy.Policy
	scout   *scout
	field   field
	running []*candidate
	trip    trip
}

// NewGlancer returns a glancer whose policy plays by the given weights.
func NewGlancer(weights worth.Weights) *Glancer {
	return newGlancer(policy.New(weights), policy.New(worth.Tuned))
}

// newGlancer takes the policy that decides, and the one that plays the rest of the turn in a second opinion.
func newGlancer(own, rest *policy.Policy) *Glancer {
	own.Patient = true
	return &Glancer{policy: own, scout: newScout(rest)}
}

func (s *Glancer) work() int { return s.policy.Effort() + s.scout.work() }

// SetDeadline has the glancer try nothing more after a time. The zero time lifts that.
func (s *Glancer) SetDeadline(deadline time.Time) {
	s.policy.SetDeadline(deadline)
	s.scout.setDeadline(deadline)
}

// Decide answers the pending decision of a sample.
func (s *Glancer) Decide(ctx context.Context, g *rules.Game, seed uint64) play.Answer {
	s.field.reset()
	s.policy.Note = nil
	if isWorthAGlance(g) {
		s.policy.Note = s.field.note
	}
	began := s.policy.Effort()
	first := s.policy.Decide(g, seed)
	// What mana is kept for lies beyond the end of the turn.
	if s.policy.KeepsMana() || s.policy.Effort()-began > glanceBudget/(1+mostGlanced) {
		return first
	}
	if s.running = s.closeCalls(g, first); len(s.running) < 2 {
		return first
	}
	s.scout.start.CopyFrom(g)
	s.trip.seed = splitmix.Nth(seed, 0)
	if s.scout.explore(ctx, s.running, &s.trip, glanceBudget); len(s.trip.chances) < len(s.running) {
		return first
	}
	best, most := first, glanceLead
	for i, c := range s.running {
		if lead := s.trip.chances[i] - s.trip.chances[0] - glanceDeference*c.gap; lead > most {
			best, most = c.answer, lead
		}
	}
	return best
}

// isWorthAGlance reports whether a decision is one of a duel's that bear on this turn's combat.
func isWorthAGlance(g *rules.Game) bool {
	q := g.Decision().Question
	beforeCombat := q == play.Priority && g.Turn().Step == play.Main1 && g.StackSize() == 0
	return g.Seats() == 2 && (q == play.Attackers || q == play.Blockers || beforeCombat)
}

// closeCalls are the policy's answer and the few that scored near it, or fewer than two if none did.
func (s *Glancer) closeCalls(g *rules.Game, first play.Answer) []*candidate {
	calls := s.field.shortlist(s.running[:0], g, first)
	calls = slices.DeleteFunc(calls, func(c *candidate) bool { return c.gap > closeCall })
	return calls[:min(len(calls), 1+mostGlanced)]
}
