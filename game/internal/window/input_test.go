package window

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// heard feeds ticks to a canvas with one button, and lists what its control was asked to do.
func heard(ticks ...tick) (events []string) {
	var c ui.Canvas
	hear := func(event string) func() { return func() { events = append(events, event) } }
	c.Area("button", scene.Rect{W: 100, H: 100}, ui.Control{
		Key: 'A', Click: hear("click"), Cancel: hear("cancel"), Drop: func(scene.ID, scene.Point) { hear("drop")() },
	})
	for _, t := range ticks {
		for _, in := range t.inputs() {
			c.Handle(in)
		}
	}
	return events
}

func TestNothingThatHappensWithinOneTickIsLost(t *testing.T) {
	press := tick{Input: ui.Input{Down: true}}
	for name, test := range map[string]struct {
		ticks []tick
		want  []string
	}{
		"a short click":          {[]tick{{bounced: true}}, []string{"click"}},
		"a release and a click":  {[]tick{press, {wasDown: true, bounced: true}}, []string{"click", "click"}},
		"a drag's move and drop": {[]tick{press, {Input: ui.Input{Pointer: scene.Point{X: 300}}, wasDown: true}}, []string{"drop"}},
		"both buttons and two keys": {
			[]tick{{Input: ui.Input{RightClick: true, Keys: []ui.Key{'A', ui.Escape}}, bounced: true}},
			[]string{"click", "cancel", "click", "cancel"},
		},
	} {
		if got := heard(test.ticks...); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestShortcutsFollowTheKeyboardsLayout(t *testing.T) {
	for _, test := range []struct {
		key     ebiten.Key
		printed string
		want    ui.Key
	}{
		{ebiten.KeyW, "z", 'Z'}, {ebiten.KeyDigit1, "&", '1'}, {ebiten.KeyM, ",", 0}, // French
		{ebiten.KeyZ, "я", 'Z'}, {ebiten.KeyNumpad7, "7", '7'}, {ebiten.KeyNumpadEnter, "", ui.Enter}, {ebiten.KeyShiftLeft, "", 0},
	} {
		if got, _ := translate(test.key, test.printed); got != test.want {
			t.Errorf("%v printed %q is %v, want %v", test.key, test.printed, got, test.want)
		}
	}
}

func TestTheCanvasIsTheSmallestOneStretchedToTheWindow(t *testing.T) {
	for pixels, want := range map[image.Point]scene.Point{
		{1920, 1080}: {X: 1280, Y: 720}, {2560, 1600}: {X: 1280, Y: 800}, {3440, 1440}: {X: 1720, Y: 720}, {640, 360}: {X: 1280, Y: 720},
	} {
		if got := fit(pixels).canvas(); got != want {
			t.Errorf("%v gives %v, want %v", pixels, got, want)
		}
	}
}
