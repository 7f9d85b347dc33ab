//go:build unix

package ai_test

import (
	"context"
	"syscall"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// BenchmarkWideBoard plays two turns with a hundred creatures, and no time limit.
func BenchmarkWideBoard(b *testing.B) { benchmarkRound(b, "testdata/wide.yaml", time.Hour) }

// BenchmarkCommanderBoard plays a round with a hundred permanents, under the table's time limit and under none.
// The second is the most that a decision can take, however busy the machine was for the first.
func BenchmarkCommanderBoard(b *testing.B) {
	const tablesLimit = 950 * time.Millisecond
	b.Setenv("KITCHENTABLE_HOME", hometest.CorpusHome(b))
	b.Run("limit", func(b *testing.B) { benchmarkRound(b, "testdata/real-wide.yaml", tablesLimit) })
	b.Run("none", func(b *testing.B) { benchmarkRound(b, "testdata/real-wide.yaml", time.Hour) })
}

// benchmarkRound plays a turn for each seat on one core, as a machine with two does, and reports the
// processor time of the slowest decision.
func benchmarkRound(b *testing.B, file string, limit time.Duration) {
	position, err := scenario.Position(file)
	if err != nil {
		b.Fatal(err)
	}
	var cards []*card.Card
	for _, placed := range position.Cards {
		cards = append(cards, placed.Card)
	}
	catalog, err := pool.CatalogFor(cards)
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range []ai.Level{ai.Normal, ai.Hard} {
		b.Run(level.String(), func(b *testing.B) {
			player := ai.New(level, ai.Options{Workers: 1})
			var slowest time.Duration
			for b.Loop() {
				g, err := rules.FromPosition(catalog, position)
				if err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, slowestInRound(b, g, player, limit))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

func slowestInRound(b *testing.B, g *rules.Game, player *ai.Player, limit time.Duration) (slowest time.Duration) {
	for n, stop := 0, g.Turn().Number+g.Seats(); g.Turn().Number < stop && g.Alive().Len() > 1; n++ {
		began := processorTime(b)
		ctx, cancel := context.WithTimeout(b.Context(), limit)
		err := player.Move(ctx, g, uint64(n))
		slowest = max(slowest, processorTime(b)-began)
		cancel()
		if err != nil {
			b.Fatal(err)
		}
	}
	return slowest
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
