// Package review finds where a recorded game turned: each seat's chances by turn, and the decisions that cost most.
// Package judge does the measuring; this one picks what to measure, and puts it into words.
package review

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/judge"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Review is what is found in a game. The same game always gets the same review.
type Review struct {
	Chances []Standing `json:"chances"`
	Moments []Moment   `json:"moments"` // the costliest first

	Judged play.Seats `json:"-"` // whose decisions were looked at
}

// Standing is each seat's chance of winning as a turn ends, or where an unfinished game stops.
type Standing struct {
	Turn  int       `json:"turn"`
	Seats []float64 `json:"seats"`
}

// Moment is a decision that cost its player something.
type Moment struct {
	Turn   int       `json:"turn"`
	Seat   play.Seat `json:"seat"`
	Played string    `json:"played"`
	Better string    `json:"better"`
	Why    string    `json:"why"`
	Loss   float64   `json:"loss"`   // in the chance of winning
	Chance float64   `json:"chance"` // of winning, with the better answer
	Move   int       `json:"move"`   // how many came before it

	Cards  []*card.Card `json:"-"` // that the words name, the most telling first
	Answer play.Answer  `json:"-"` // the better one
}

// Options say how a review is made.
type Options struct {
	Workers int        // goroutines to work on; zero means one for each core
	Seats   play.Seats // whose decisions to judge; none means the people's, or everyone's if no person played
	// Progress, if set, is told the share of the work that is done. Charted, if set, is told the chances, which come first.
	// They are called from any goroutine, one call at a time.
	Progress func(done float64)
	Charted  func([]Standing)
}

const (
	// MostMoments is the most that one player is told of.
	MostMoments = 5
	// mostSuspects is how many of one player's decisions get a second look.
	mostSuspects = 8
	// A loss is told of only if it is at least leastLoss, and sure times its standard error.
	leastLoss, sure = 0.03, 3
)

// The work of each stage, which its parts share.
const (
	chartWork   = 1_000_000
	suspectWork = 4_000_000
	weighWork   = 5_000_000
)

// Game reviews a game. If that is not over, the review gives away no player's cards to another.
func Game(ctx context.Context, game save.Game, options Options) (Review, error) {
	r := reviewer{game: &game, Options: options, over: game.Summary().Over}
	r.Workers = cmp.Or(r.Workers, runtime.NumCPU())
	r.Seats = cmp.Or(r.Seats, r.people(), play.Everyone>>(play.MaxSeats-len(game.Table.Chairs)))
	record, err := read(ctx, r.game, r.Seats)
	if err != nil {
		return Review{}, err
	}
	found := Review{Judged: r.Seats}
	if found.Chances, err = r.chart(ctx, record.turns); err != nil {
		return Review{}, err
	}
	if r.Charted != nil {
		r.Charted(found.Chances)
	}
	suspects, err := r.suspects(ctx, record.choices)
	if err != nil {
		return Review{}, err
	}
	found.Moments, err = r.moments(ctx, suspects)
	return found, err
}

type reviewer struct {
	Options
	game *save.Game
	over bool

	mutex sync.Mutex
	done  float64
}

func (r *reviewer) people() (seats play.Seats) {
	for seat, chair := range r.game.Table.Chairs {
		if chair.Who == setup.Human {
			seats |= play.Seat(seat).Set()
		}
	}
	return seats
}

// each does a stage's jobs on all the workers, and gives each its share of the stage's work.
func (r *reviewer) each(ctx context.Context, jobs, work int, do func(j *judge.Judge, job, work int)) error {
	next := make(chan int, jobs)
	for job := range jobs {
		next <- job
	}
	close(next)
	var workers errgroup.Group
	for range min(r.Workers, jobs) {
		workers.Go(func() (err error) {
			defer catch(&err)
			j := judge.New()
			for job := range next {
				if ctx.Err() == nil {
					do(j, job, work/jobs)
					r.advance(float64(work) / float64(jobs))
				}
			}
			return nil
		})
	}
	return cmp.Or(workers.Wait(), ctx.Err())
}

func catch(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("a fault in Kitchen Table stopped the review: %v", fault)
	}
}

func (r *reviewer) advance(work float64) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.done += work; r.Progress != nil {
		r.Progress(min(r.done/(chartWork+suspectWork+weighWork), 1))
	}
}

// seed gives each look at a move its own worlds.
func (r *reviewer) seed(move, look int) uint64 {
	return ai.Seed(ai.Seed(^r.game.Table.Seed, look), move)
}

func (r *reviewer) chart(ctx context.Context, turns []turnEnd) ([]Standing, error) {
	var viewers play.Seats
	if r.over {
		viewers = play.Everyone
	}
	chart := make([]Standing, len(turns))
	err := r.each(ctx, len(turns), chartWork, func(j *judge.Judge, i, work int) {
		g := turns[i].game
		chances := j.Chances(ctx, g, viewers, r.seed(i, 0), judge.Budget{Least: 2 * g.Seats(), Most: 60, Work: work})
		chart[i].Turn = turns[i].number
		for _, chance := range chances[:g.Seats()] {
			chart[i].Seats = append(chart[i].Seats, rounded(chance))
		}
	})
	return chart, err
}

func rounded(chance float64) float64 { return math.Round(chance*1e4) / 1e4 }

type suspect struct {
	*choice
	judge.Suspicion
}

// suspects looks briefly at every choice, and keeps each player's likeliest mistakes.
func (r *reviewer) suspects(ctx context.Context, choices []*choice) ([]suspect, error) {
	all := make([]suspect, len(choices))
	err := r.each(ctx, len(choices), suspectWork, func(j *judge.Judge, i, work int) {
		c := choices[i]
		all[i] = suspect{c, j.Suspect(ctx, c.game, c.answer, r.seed(c.move, 1), judge.Budget{Least: 4, Most: 40, Work: work})}
	})
	slices.SortStableFunc(all, func(a, b suspect) int { return cmp.Compare(b.Lead, a.Lead) })
	var counts [play.MaxSeats]int
	return slices.DeleteFunc(all, func(s suspect) bool {
		if s.Lead < leastLoss/2 {
			return true
		}
		counts[s.seat]++
		return counts[s.seat] > mostSuspects
	}), err
}

// moments weighs the suspects, and tells of those that are beyond doubt.
func (r *reviewer) moments(ctx context.Context, suspects []suspect) ([]Moment, error) {
	all := make([]Moment, len(suspects))
	err := r.each(ctx, len(suspects), weighWork, func(j *judge.Judge, i, work int) {
		s := suspects[i]
		v := j.Weigh(ctx, s.game, s.answer, s.next, s.Better, r.seed(s.move, 2), judge.Budget{Least: 16, Most: 200, Work: work})
		if v.Loss >= max(leastLoss, sure*v.Error) {
			all[i] = r.tell(s, &v)
		}
	})
	slices.SortStableFunc(all, func(a, b Moment) int { return cmp.Compare(b.Loss, a.Loss) })
	told := []Moment{}
	var counts [play.MaxSeats]int
	for _, m := range all {
		if m.Loss > 0 && counts[m.Seat] < MostMoments && !slices.ContainsFunc(told, m.repeats) {
			told = append(told, m)
			counts[m.Seat]++
		}
	}
	return told, err
}

// repeats reports whether two moments are one player's in one turn, where one wrong plan shows in several decisions.
func (m *Moment) repeats(other Moment) bool { return m.Seat == other.Seat && m.Turn == other.Turn }

func (r *reviewer) tell(s suspect, v *judge.Verdict) Moment {
	w := wording{game: s.game, names: r.game.Names(), me: s.seat, discreet: !r.over && r.people() != s.seat.Set()}
	m := Moment{
		Turn: s.game.Turn().Number, Seat: s.seat, Move: s.move, Answer: s.Better,
		Loss: rounded(v.Loss), Chance: rounded(v.Better.Chance()),
	}
	m.Better = w.answer(s.Better, advice)
	m.Played = w.answer(s.answer, report)
	m.Why = w.why(v)
	m.Cards = w.named
	return m
}
