package save_test

import (
	"fmt"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
)

// forLongGames benchmarks the longest of ten five-seat games, for the AI and for random play, which takes more turns.
func forLongGames(b *testing.B, run func(*testing.B, save.Game)) {
	for _, who := range []string{"normal", "random"} {
		b.Run(who, func(b *testing.B) {
			var longest save.Game
			for seed := range uint64(10) {
				seats := fmt.Sprintf("%s:white,%[1]s:blue,%[1]s:black,%[1]s:red,%[1]s:green", who)
				if game := savetest.Play(b, seats, seed, savetest.ToTheEnd); len(game.Moves) > len(longest.Moves) {
					longest = game
				}
			}
			run(b, longest)
			b.ReportMetric(float64(longest.Summary().Turn), "turns")
			b.ReportMetric(float64(len(encode(b, longest))), "file-bytes")
		})
	}
}

// BenchmarkLoad reads a whole game, and restores its last decision.
func BenchmarkLoad(b *testing.B) {
	forLongGames(b, func(b *testing.B, game save.Game) {
		file := encode(b, game)
		for b.Loop() {
			restore(b, read(b, file), len(game.Moves))
		}
	})
}

func BenchmarkEncode(b *testing.B) {
	forLongGames(b, func(b *testing.B, game save.Game) {
		for b.Loop() {
			encode(b, game)
		}
	})
}
