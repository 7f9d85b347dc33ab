package ui

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestButtonsThatReadAlikeEachDoTheirOwnJob(t *testing.T) {
	var c Canvas
	var done []int
	for i := range 3 {
		c.Button(scene.Rect{X: float32(100 * i), W: 100, H: 40}, "Close", func() { done = append(done, i) })
	}
	for i := range 3 {
		at := scene.Point{X: float32(100*i + 50), Y: 20}
		c.Handle(Input{Pointer: at, Down: true})
		c.Handle(Input{Pointer: at})
	}
	for range 3 {
		c.Handle(Input{Keys: []Key{Tab}})
		c.Handle(Input{Keys: []Key{Enter}})
	}
	if want := []int{0, 1, 2, 0, 1, 2}; !slices.Equal(done, want) {
		t.Errorf("the buttons did %v, want %v", done, want)
	}
}
