// Package search is the hard player. It takes the few answers that the policy
// likes best, plays each a few turns on in the same sampled worlds, and
// overrules the normal player only when another answer wins clearly more often.
//
// Start at [Searcher.Decide]. field.go shortlists the answers and longshots.go adds some, scout.go plays them on,
// lead.go says which won, and later.go has second thoughts about it. glance.go is the same search cut down to one turn
// of one world, for the normal player.
package search

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/tells"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// fullBudget is the work allowed for one decision at full effort, in the units of policy.Effort.
	fullBudget = 600_000
	// secondShare says what part of that, one in so many, is kept for second thoughts.
	secondShare = 5
	// ampleBudget is the least that leaves time for long shots.
	ampleBudget = fullBudget / 4
	// tooWide is the effort of a first choice at which not even one world could be searched within the budget.
	tooWide = fullBudget / 75
	// near and far are the fewest and the most turns that a rollout plays.
	near, far = 3, 6
	// batch is how many worlds are tried before the contenders are looked at again.
	batch = 4
	// mostWorlds is enough to tell apart any two answers that differ by enough to matter.
	mostWorlds = 256
)

// Searcher answers decisions. It keeps buffers, and is for one goroutine at a time.
type Searcher struct {
	policy  *policy.Policy
	glancer *Glancer
	tells   *tells.Reader
	budget  int
	scouts  []*scout
	field   field
	running []*candidate
	trips   []trip
}

// New returns a searcher with a percentage of the full budget, which searches on several goroutines.
func New(effort, workers int) *Searcher {
	s := &Searcher{
		policy: policy.New(worth.Tuned), glancer: NewGlancer(worth.Tuned), tells: tells.NewReader(),
		budget: fullBudget / 100 * effort,
	}
	s.policy.Note, s.policy.Overlook = s.field.note, s.field.overlook
	s.policy.Patient, s.policy.Curious = true, true
	for range min(workers, batch) {
		s.scouts = append(s.scouts, newCarefulScout())
	}
	return s
}

// SetDeadline bounds what the searcher's policies try, as the end of a context does not. The zero time lifts that.
func (s *Searcher) SetDeadline(deadline time.Time) {
	s.policy.SetDeadline(deadline)
	s.glancer.SetDeadline(deadline)
	for _, sc := range s.scouts {
		sc.setDeadline(deadline)
	}
}

// Decide answers the pending decision of a sample. The answer depends on the seed and
// on what the deciding seat knows, but not on the number of workers. If ctx ends it is the best so far.
func (s *Searcher) Decide(ctx context.Context, g *rules.Game, seed uint64) play.Answer {
	s.field.reset()
	began := s.policy.Effort()
	first := s.policy.Decide(g, seed)
	if s.policy.Effort()-began > tooWide {
		return first
	}
	if g.Decision().Question == play.Mulligan && g.Seats() > 2 {
		return first // a rollout would end in the second round
	}
	if g.Decision().Question == play.Attackers {
		if alive := g.Alive().Len(); alive > 2 && s.policy.Foresee(g, first).Alive().Len() < alive {
			return first // the network would spare a weak player
		}
		s.field.spare(s.policy.UsefulOpponents() &^ attacked(first))
	}
	if isWorthAGlance(g) {
		first = s.glancer.Decide(ctx, g, seed) // so that a search that settles nothing is no worse than normal
	}
	s.running = s.field.shortlist(s.running[:0], g, first)
	if g.Seats() == 2 && s.budget >= ampleBudget {
		s.running = s.field.addLongShots(s.running, g, first)
	}
	if len(s.running) < 2 {
		return first
	}
	s.brief(g)
	first = s.running[0].answer
	found := s.best(ctx, g, seed, s.budget-s.budget/secondShare)
	if Same(found, first) {
		return found
	}
	s.running = secondThoughts(g, first, found)
	return s.best(ctx, g, ^seed, s.budget/secondShare)
}

// brief tells the scouts where to start from, and what the other hands are likely to hold.
func (s *Searcher) brief(g *rules.Game) {
	hunch := s.tells.Hunch(g, g.Decision().Seat)
	for _, sc := range s.scouts {
		sc.start.CopyFrom(g)
		sc.hunch = &hunch
	}
}

// best races the running candidates, over a shorter course if the usual one cannot be finished.
func (s *Searcher) best(ctx context.Context, g *rules.Game, seed uint64, budget int) play.Answer {
	if horizon := horizonAt(g); !s.race(ctx, seed, horizon, budget) && horizon > near {
		s.race(ctx, seed, near, budget)
	}
	return winner(s.running).answer
}

// horizonAt is how many turns a rollout plays: fewer where each takes long, or the network can be trusted sooner.
func horizonAt(g *rules.Game) int {
	const wide = 45
	if len(g.Battlefield()) > wide || odds.KnowsTheDecks(g) {
		return near
	}
	return far
}

// race tries the running candidates in world after world, until one is left or the budget is spent. It reports false
// if its rollouts were too long to finish in any.
func (s *Searcher) race(ctx context.Context, seed uint64, horizon, budget int) bool {
	for _, sc := range s.scouts {
		sc.horizon = horizon
	}
	seeds := rand.NewPCG(seed, 1)
	spent, last := 0, 0
	for worlds := 0; len(s.running) > 1 && worlds < mostWorlds && spent+last/2 < budget; worlds += batch {
		last = s.explore(ctx, seeds)
		if ctx.Err() != nil || !s.tally() {
			return worlds > 0
		}
		spent += last
		if worlds > 0 { // one batch is too few to judge by
			s.running = dropLaggards(s.running)
		}
	}
	return true
}

// Shortlist is the policy's answer to a sample's decision, and then the others that would be searched.
func (s *Searcher) Shortlist(g *rules.Game, seed uint64) []play.Answer {
	s.field.reset()
	answers := []play.Answer{s.policy.Decide(g, seed).Clone()}
	for i, c := range s.field.shortlist(nil, g, answers[0]) {
		if i > 0 {
			answers = append(answers, c.answer)
		}
	}
	return answers
}

// trip is every running candidate's fate in one world.
type trip struct {
	seed    uint64
	chances []float64
	missed  []bool // whether each one's appointment came to nothing
	work    int
}

// explore tries the running candidates in a batch of new worlds, and returns the work that it took.
func (s *Searcher) explore(ctx context.Context, seeds *rand.PCG) (work int) {
	if s.trips == nil {
		s.trips = make([]trip, batch)
	}
	for i := range s.trips {
		s.trips[i].seed = seeds.Uint64()
	}
	var next atomic.Int32
	travel := func(sc *scout) {
		for i := next.Add(1) - 1; i < batch; i = next.Add(1) - 1 {
			sc.explore(ctx, s.running, &s.trips[i], max(s.budget, fullBudget/2)/batch)
		}
	}
	var others sync.WaitGroup
	for _, sc := range s.scouts[1:] {
		others.Go(func() { defer sc.catch(); travel(sc) })
	}
	travel(s.scouts[0])
	others.Wait()
	for _, sc := range s.scouts {
		sc.rethrow()
	}
	for i := range s.trips {
		work += s.trips[i].work
	}
	return work
}

// tally adds up the last batch, and reports whether any of its trips was completed.
func (s *Searcher) tally() (completed bool) {
	for _, t := range s.trips {
		if len(t.chances) == len(s.running) {
			completed = true
			for i, c := range s.running {
				c.chances = append(c.chances, t.chances[i])
				if t.missed[i] {
					c.missed++
				}
			}
		}
	}
	return completed
}
