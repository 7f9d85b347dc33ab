// Package sim plays many games between AI seats, for the command of that name.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/rules"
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

	Progress func() // if set, called after each game, from any goroutine
}

// match is a run of games whose options are known to be good.
type match struct {
	Options
	table   setup.Table
	labels  []string
	levels  []ai.Level
	players []rules.Player
}

// Run plays the games. The starting seat rotates, and each round of rotations
// shares its shuffles. The only errors are bad options: a game that goes wrong
// is counted as unfinished.
func Run(ctx context.Context, options Options) (Result, error) {
	m, err := newMatch(options)
	if err != nil {
		return Result{}, err
	}
	began := time.Now()
	tallies := make([]Result, min(m.Workers, m.Games))
	var next atomic.Int64
	var workers sync.WaitGroup
	for i := range tallies {
		workers.Go(func() { tallies[i] = m.work(ctx, &next) })
	}
	workers.Wait()
	total := newResult(m.labels)
	total.Warnings = m.table.Warnings()
	for _, tally := range tallies {
		total.merge(tally)
	}
	total.Seconds = time.Since(began).Seconds()
	return total, nil
}

func newMatch(options Options) (*match, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	table, err := setup.ParseSeats(options.Seats)
	if err != nil {
		return nil, err
	}
	m := &match{Options: options, table: table}
	for i, chair := range table.Chairs {
		level, err := ai.ParseLevel(chair.Who.String())
		if err != nil {
			return nil, fmt.Errorf("seat %d: only AI can play here: %w", i+1, err)
		}
		deck := chair.Resolve()
		m.labels, m.levels = append(m.labels, level.String()+":"+cmp.Or(chair.Deck, deck.Name)), append(m.levels, level)
		m.players = append(m.players, rules.Player{Name: chair.Name, Deck: deck.Cards})
	}
	return m, m.prepareSaveDir()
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
func (m *match) work(ctx context.Context, next *atomic.Int64) Result {
	tally := newResult(m.labels)
	game := arena.Game{Setup: rules.Setup{Catalog: pool.Catalog(), Players: m.players}, Check: m.Check}
	for _, level := range m.levels {
		game.Players = append(game.Players, ai.New(level, ai.Options{Effort: m.Effort, Workers: 1}))
	}
	for ctx.Err() == nil {
		n := int(next.Add(1) - 1)
		if n >= m.Games {
			break
		}
		first := play.Seat(n % len(m.players))
		game.Setup.Seed, game.Setup.First = ai.Seed(m.Seed, n/len(m.players)), &first
		if tally.count(n, m.play(ctx, n, game)); m.Progress != nil {
			m.Progress()
		}
	}
	return tally
}
