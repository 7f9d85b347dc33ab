package ai_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/rules"
)

var box, poolDecks = decks.Box(), arena.PoolDecks()

// table is the nth game of a series in which one player takes every seat.
func table(player *ai.Player, seats, n int) arena.Game { return tableOf(box, player, seats, n) }

func tableOf(set []decks.Deck, player *ai.Player, seats, n int) arena.Game {
	game := arena.Game{Setup: rules.Setup{Catalog: pool.Catalog(), Seed: uint64(n)}}
	for seat := range seats {
		deck := set[(n+seat*(1+n/5%4))%len(set)]
		game.Setup.Players = append(game.Setup.Players, rules.Player{Name: deck.Key, Deck: deck.Cards})
		game.Players = append(game.Players, player)
	}
	return game
}

func BenchmarkGame(b *testing.B) {
	for _, level := range []ai.Level{ai.Random, ai.Normal} {
		for _, seats := range []int{2, 5} {
			b.Run(fmt.Sprint(level, "/", seats), func(b *testing.B) {
				player := ai.New(level, ai.Options{})
				for n := 0; b.Loop(); n++ {
					if err := table(player, seats, n).Play(b.Context()).Err; err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkWideBoard plays two turns with a hundred creatures, and reports hard's slowest decision on one core.
func BenchmarkWideBoard(b *testing.B) {
	position, err := scenario.Position("testdata/wide.yaml")
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range []ai.Level{ai.Normal, ai.Hard} {
		b.Run(level.String(), func(b *testing.B) {
			player := ai.New(level, ai.Options{Workers: 1})
			var slowest time.Duration
			for b.Loop() {
				g, err := rules.FromPosition(pool.Catalog(), position)
				for n, stop := 0, g.Turn().Number+2; err == nil && g.Turn().Number < stop && g.Alive().Len() > 1; n++ {
					began := time.Now()
					answer := player.Decide(b.Context(), g, uint64(n))
					slowest, err = max(slowest, time.Since(began)), g.Apply(answer)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}
