package save_test

import (
	"bytes"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/save"
	"github.com/kitchentable-game/kitchentable/game/internal/save/savetest"
)

const fiveSeats = "normal:white,normal:blue,normal:black,normal:red,normal:green"

// BenchmarkLoad reads a whole five-seat game, and restores its last decision.
func BenchmarkLoad(b *testing.B) {
	game := savetest.Play(b, fiveSeats, 1, savetest.ToTheEnd)
	file := encode(b, game)
	for b.Loop() {
		loaded, err := save.Read(bytes.NewReader(file))
		if err != nil {
			b.Fatal(err)
		}
		restore(b, loaded, len(loaded.Moves))
	}
	b.ReportMetric(float64(len(file)), "file-bytes")
	b.ReportMetric(float64(game.Summary().Turn), "turns")
	b.ReportMetric(float64(len(game.Moves)), "moves")
}

func BenchmarkEncode(b *testing.B) {
	game := savetest.Play(b, fiveSeats, 1, savetest.ToTheEnd)
	for b.Loop() {
		encode(b, game)
	}
}
