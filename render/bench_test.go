package render

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// crowd is five seats with 150 tiles.
func crowd() *scene.Scene { return table(30) }

// eachFrame times draw alone, once in each of the window's frames.
func eachFrame(b *testing.B, draw func(screen *ebiten.Image, frame int)) {
	b.ReportAllocs()
	b.StopTimer()
	b.ResetTimer()
	for frame := range b.N {
		inFrame(b, func(screen *ebiten.Image) {
			b.StartTimer()
			draw(screen, frame)
			b.StopTimer()
		})
	}
}

// Run these with -benchtime 100x, since the time between frames is not counted.
func BenchmarkFrame(b *testing.B) {
	r, s := New(), crowd()
	shoot(b, r, s, 1)
	eachFrame(b, func(screen *ebiten.Image, _ int) { r.Draw(screen, s, 1) })
}

func BenchmarkFrameWithADieRolling(b *testing.B) {
	r, s := New(), crowd()
	shoot(b, r, s, 1)
	s.Nodes = append(s.Nodes, scene.Node{Kind: scene.KindSeat, Rect: box(10, 10, 84, 76)})
	eachFrame(b, func(screen *ebiten.Image, frame int) {
		s.Nodes[len(s.Nodes)-1].Die = scene.Die{From: 20, Life: 19 - frame/rollSteps, Rolling: 1 - float32(frame%rollSteps)/rollSteps}
		r.Draw(screen, s, 1)
	})
}

func BenchmarkFirstFrame(b *testing.B) {
	for _, scale := range []float64{1, 2} {
		b.Run(fmt.Sprintf("%gx", scale), func(b *testing.B) {
			s := crowd()
			eachFrame(b, func(screen *ebiten.Image, _ int) { New().Draw(screen, s, scale) })
		})
	}
}
