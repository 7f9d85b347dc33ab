// Package sim plays many games between AI seats, for the command of that name.
//
// Start at Run. magic.go plays Magic and booster.go the booster games. The same options give the same Result.
package sim

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Options describe a run of games.
type Options struct {
	Seats   string // as on the command line: "normal:red,random:green"
	Games   int
	Seed    uint64
	Workers int    // games played at once
	Effort  int    // percent of hard's search budget
	Check   bool   // verify the engine's invariants after every decision
	SaveDir string // if set, a folder in which to save each game

	StandIns bool // replace each card that is not automatic; without this, such a card is an error

	Variant    play.Variant // in Archenemy the first seat faces the rest, and always starts
	OwnPlanes  bool         // a planar deck each, rather than one for all
	FreeForAll bool         // every seat is an archenemy

	Progress func() // if set, called after each game, from any goroutine

	Game    string // in place of Seats, a booster game: winchester, blueprints, wedding or telepathy
	Players int    // of a booster game; zero means the fewest that it takes
}

// run is a run of any kind of game.
type run struct {
	labels, warnings []string
	team             bool            // some seats win or lose together
	worker           func() playFunc // one for each goroutine
}

// playFunc plays the nth game of a run.
type playFunc func(ctx context.Context, n int) outcome.Game

// Run plays the games. With Seats the starting seat rotates, and each round of
// rotations shares its shuffles. The only errors are bad options: a game that
// goes wrong is counted as unfinished.
func Run(ctx context.Context, options Options) (Result, error) {
	r, err := newRun(options)
	if err != nil {
		return Result{}, err
	}
	began := time.Now()
	tallies := make([]Result, min(options.Workers, options.Games))
	var next atomic.Int64
	var workers sync.WaitGroup
	for i := range tallies {
		workers.Go(func() { tallies[i] = r.work(ctx, options, &next) })
	}
	workers.Wait()
	total := newResult(r.labels)
	total.Warnings = r.warnings
	for _, tally := range tallies {
		total.merge(tally)
	}
	total.Seconds = time.Since(began).Seconds()
	return total, nil
}

func newRun(options Options) (run, error) {
	switch err := options.validate(); {
	case err != nil:
		return run{}, err
	case options.Game != "":
		return boosterRun(options)
	case options.Players != 0:
		return run{}, errors.New("a number of players is for a booster game, which must be named")
	}
	return magicRun(options)
}

func (o Options) validate() error {
	for _, count := range []struct {
		name  string
		value int
	}{{"games", o.Games}, {"workers", o.Workers}, {"effort", o.Effort}} {
		if count.value < 1 {
			return fmt.Errorf("%s must be at least 1, not %d", count.name, count.value)
		}
	}
	return nil
}

// work plays the next unclaimed game until there is none.
func (r run) work(ctx context.Context, options Options, next *atomic.Int64) Result {
	tally, playNth := newResult(r.labels), r.worker()
	for ctx.Err() == nil {
		n := int(next.Add(1) - 1)
		if n >= options.Games {
			break
		}
		tally.count(n, playNth(ctx, n), r.team)
		if options.Progress != nil {
			options.Progress()
		}
	}
	return tally
}
