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

func TestOnlyItsKeySetsOffAShortcut(t *testing.T) {
	var c Canvas
	fired := 0
	c.Button(scene.Rect{W: 100, H: 40}, "First", func() {})
	c.Shortcut('S', func() { fired++ })
	c.Button(scene.Rect{X: 100, W: 100, H: 40}, "Second", func() {})
	c.Handle(Input{Pointer: scene.Point{X: 500, Y: 500}, Down: true})
	if c.Handle(Input{Pointer: scene.Point{X: 500, Y: 500}}); fired != 0 {
		t.Fatal("a click on nothing set it off")
	}
	if c.Handle(Input{Keys: []Key{Tab}}); c.Focused() != "First" {
		t.Errorf("the first Tab went to %q", c.Focused())
	}
	c.Blur()
	if c.Handle(Input{Keys: []Key{Enter}}); fired != 0 {
		t.Fatal("Enter with nothing in focus set it off")
	}
	if c.Handle(Input{Keys: []Key{'S'}}); fired != 1 {
		t.Errorf("its key set it off %d times", fired)
	}
}
