// Package judge says how a game stands, and what a decision cost. It plays the rival answers on in the same worlds,
// which are dealt from what the deciding seat knew, so the cards that really came play no part.
//
// A decision is judged twice. Suspect looks briefly at several answers, and so flatters whichever it picks. Weigh
// tries only that one, in worlds of its own.
package judge

import (
	"context"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/brink"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/search"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/splitmix"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Judge keeps buffers but no memory, and is for one goroutine at a time.
type Judge struct {
	searcher    *search.Searcher
	policy      *policy.Policy
	lookout     *brink.Lookout
	reader      *odds.Reader
	world, game rules.Game
	steps       int
}

// New returns a judge.
func New() *Judge {
	return &Judge{
		searcher: search.New(100, 1), policy: policy.New(worth.Tuned), lookout: brink.New(worth.Tuned),
		reader: odds.NewReader(),
	}
}

// Budget bounds a judgement: it tries at least Least worlds, and up to Most while it has Work left.
type Budget struct {
	Least, Most int
	Work        int // in the units of policy.Effort
}

// worlds yields the seed of each world that a budget pays for.
func (j *Judge) worlds(ctx context.Context, seed uint64, b Budget) func(yield func(int, uint64) bool) {
	return func(yield func(int, uint64) bool) {
		limit := j.work() + b.Work
		for n := 0; n < b.Most && (n < b.Least || j.work() < limit) && ctx.Err() == nil; n++ {
			if !yield(n, splitmix.Nth(seed, uint64(n))) {
				return
			}
		}
	}
}

func (j *Judge) work() int { return j.steps + j.policy.Effort() + j.lookout.Effort() }

// Chances estimates each seat's chance of winning, by what each of the viewers knows in turn. With no viewers it
// goes by what everyone knows.
func (j *Judge) Chances(ctx context.Context, g *rules.Game, viewers play.Seats, seed uint64, b Budget) odds.BySeat {
	var sums odds.BySeat
	viewer, total := play.NoSeat, 0.0
	for _, seed := range j.worlds(ctx, seed, b) {
		viewer = (viewers & g.Alive()).From(viewer + 1)
		g.Sample(viewer, seed, &j.game)
		r := rollout{Judge: j, me: play.NoSeat, seed: seed}
		r.until(g.Turn().Number + g.Alive().Len())
		for seat, chance := range j.reader.Chances(&j.game) {
			sums[seat] += chance
			total += chance / float64(g.Side(play.Seat(seat)).Len())
		}
	}
	for seat := range sums {
		sums[seat] /= total
	}
	return sums
}

// Suspicion is an answer that may be better than the one that was given.
type Suspicion struct {
	Better play.Answer
	Lead   float64 // its chance of winning less that of the other, roughly
}

// Suspect looks for a better answer to a game's decision than the one that was played. Its Lead is zero if none is.
func (j *Judge) Suspect(ctx context.Context, g *rules.Game, played play.Answer, seed uint64, b Budget) Suspicion {
	const trial, benefitOfDoubt, slight, doubt = 6, 1.5, 0.02, 0.5
	rivals := j.rivals(g, played, seed)
	stop := g.Turn().Number + g.Alive().Len() + 1
	for n, seed := range j.worlds(ctx, seed, b) {
		if n >= trial {
			rivals = slices.DeleteFunc(rivals, func(r *rival) bool { return r.lead.Bound(benefitOfDoubt) < slight })
		}
		if len(rivals) == 0 {
			break
		}
		g.Sample(g.Decision().Seat, seed, &j.world)
		base := j.begin(played, seed).until(stop).chance()
		for _, r := range rivals {
			r.lead.Add(j.begin(r.answer, seed).until(stop).chance() - base)
		}
	}
	var best Suspicion
	for _, r := range rivals {
		if lead := r.lead.Bound(-doubt); lead > best.Lead {
			best = Suspicion{r.answer, lead}
		}
	}
	return best
}

type rival struct {
	answer play.Answer
	lead   search.Lead
}

// rivals are the answers that the AI would think of, other than the one that was played.
func (j *Judge) rivals(g *rules.Game, played play.Answer, seed uint64) (rivals []*rival) {
	g.Sample(g.Decision().Seat, seed, &j.world)
	answers := j.searcher.Shortlist(&j.world, seed)
	answers = append(answers, j.lookout.Review(&j.world, seed, played, brink.Study).Clone())
	if shape := g.Decision().Question.Shape(); shape == play.OnePlay || shape == play.Pairing {
		var nothing play.Answer
		j.world.Mend(&nothing)
		answers = append(answers, nothing)
	}
	for i, answer := range answers {
		same := func(other play.Answer) bool { return search.Same(answer, other) }
		if !same(played) && !slices.ContainsFunc(answers[:i], same) && g.Check(answer) == nil {
			rivals = append(rivals, &rival{answer: tidied(answer)})
		}
	}
	return rivals
}

// tidied has nil for each empty list, so that an answer does not show whose buffers it came from.
func tidied(answer play.Answer) play.Answer {
	answer.Picks = append([]play.Pick(nil), answer.Picks...)
	answer.Pairs = append([]play.Pair(nil), answer.Pairs...)
	answer.Mana = append([]play.Tap(nil), answer.Mana...)
	return answer
}

// Verdict compares an answer that was played with another.
type Verdict struct {
	Played, Better Prospect
	Loss           float64 // the chance of winning that the answer played gave up
	Error          float64 // the standard error of that
}

// Weigh measures what an answer cost beside another. The player may have had a plan that the AI would not think of,
// so the answer is also tried with what they did next in that turn, and is credited with whichever does better.
func (j *Judge) Weigh(
	ctx context.Context, g *rules.Game, played play.Answer, next []Step, better play.Answer, seed uint64, b Budget,
) Verdict {
	var alone, planned, other Prospect
	var overAlone, overPlanned search.Lead
	for _, seed := range j.worlds(ctx, seed, b) {
		g.Sample(g.Decision().Seat, seed, &j.world)
		chance := other.follow(g, j.begin(better, seed))
		overAlone.Add(chance - alone.follow(g, j.begin(played, seed)))
		if len(next) > 0 {
			r := j.begin(played, seed)
			r.plan = next
			overPlanned.Add(chance - planned.follow(g, r))
		}
	}
	if len(next) > 0 && planned.Chance() > alone.Chance() {
		alone, overAlone = planned, overPlanned
	}
	loss := overAlone.Bound(0)
	return Verdict{Played: alone, Better: other, Loss: loss, Error: overAlone.Bound(1) - loss}
}
