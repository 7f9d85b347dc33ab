package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// match is a run of games of Magic whose options are known to be good.
type match struct {
	Options
	table  setup.Table
	levels []ai.Level
	start  rules.Setup
}

func magicRun(options Options) (run, error) {
	table, err := setup.ParseSeats(options.Seats)
	if err != nil {
		return run{}, err
	}
	table.Variant, table.Seed = options.Variant, options.Seed
	table.OwnPlanes, table.FreeForAll = options.OwnPlanes, options.FreeForAll
	if err := table.Validate(); err != nil {
		return run{}, err
	}
	warnings := table.Warnings()
	if options.StandIns {
		table = table.WithStandIns(home.Cards(home.Folder()))
	}
	if err := table.Automatic(); err != nil {
		return run{}, fmt.Errorf("%w (--stand-ins replaces such cards)", err)
	}
	if table, err = table.WithCommandZone(home.Cards(home.Folder())); err != nil {
		return run{}, err
	}
	table = table.WithSideboards()
	m := &match{Options: options, table: table}
	r := run{warnings: append(warnings, table.StandInNotes()...), worker: m.worker, team: table.Team() != 0}
	var dealt [][]*card.Card
	for i, chair := range table.Chairs {
		level, err := ai.ParseLevel(chair.Who.String())
		if err != nil {
			return run{}, fmt.Errorf("seat %d: only AI can play here: %w", i+1, err)
		}
		deck := chair.Resolve()
		r.labels = append(r.labels, level.String()+":"+cmp.Or(chair.Deck, deck.Name))
		m.levels = append(m.levels, level)
		dealt = append(dealt, deck.Cards)
	}
	m.start = table.Start(dealt)
	if m.start.Catalog, err = pool.CatalogFor(append(slices.Concat(dealt...), table.Command.Cards()...)); err != nil {
		return run{}, err
	}
	return r, m.prepareSaveDir()
}

func (m *match) worker() playFunc {
	game := arena.Game{Setup: m.start, Check: m.Check}
	for _, level := range m.levels {
		game.Players = append(game.Players, ai.New(level, ai.Options{Effort: m.Effort, Workers: 1}))
	}
	return func(ctx context.Context, n int) outcome.Game {
		first := play.Seat(n % len(m.levels))
		game.Setup.Seed, game.Setup.First = ai.Seed(m.Seed, n/len(m.levels)), &first
		played := m.play(ctx, n, game)
		out := outcome.Game{
			Ending: played.Ending.String(), Turns: played.Turns, Decisions: played.Decisions,
			Digest: played.Digest, Err: played.Err,
		}
		winners := played.Winner.Set()
		if team := m.table.Team(); team&winners != 0 {
			winners = team
		}
		for seat := range winners.All {
			out.Winners = append(out.Winners, int(seat))
		}
		return out
	}
}
