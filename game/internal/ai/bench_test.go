package ai_test

import (
	"fmt"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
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
