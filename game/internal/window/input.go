package window

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// tick is all that the player did since the last one. Down is the button's state at its end.
type tick struct {
	ui.Input
	wasDown bool
	bounced bool // the button went both down and up, in either order
	lively  bool // the player is doing something
}

// inputs spreads a tick over as many Inputs as it takes for each to hold one
// event, since a screen acts on one at a time. The pointer moves first, so that
// a drag whose last stretch and release share a tick still lands.
func (t tick) inputs() []ui.Input {
	state := ui.Input{Size: t.Size, Pointer: t.Pointer, Down: t.wasDown, Composing: t.Composing, Clipboard: t.Clipboard}
	first := state
	first.Wheel, first.Typed, first.Elapsed = t.Wheel, t.Typed, t.Elapsed
	inputs := []ui.Input{first}
	toggle := func() {
		state.Down = !state.Down
		inputs = append(inputs, state)
	}
	if t.bounced {
		toggle()
		toggle()
	}
	if state.Down != t.Down {
		toggle()
	}
	if t.RightClick {
		inputs = append(inputs, state)
		inputs[len(inputs)-1].RightClick = true
	}
	for key := range slices.Chunk(t.Keys, 1) {
		inputs = append(inputs, state)
		inputs[len(inputs)-1].Keys = key
	}
	return inputs
}

// devices reads the mouse and the keyboard.
type devices struct {
	pointer scene.Point
	down    bool
	keyboard
	typing    textInput
	clipboard ui.Clipboard
}

func (d *devices) poll(now time.Time, view viewport, caret scene.Rect) tick {
	const button = ebiten.MouseButtonLeft
	_, wheel := ebiten.Wheel()
	// Down goes by the duration, since IsMouseButtonPressed stays true for the tick of a short click.
	t := tick{
		Input: ui.Input{
			Size:       view.canvas(),
			Pointer:    view.units(ebiten.CursorPositionF()),
			Down:       inpututil.MouseButtonPressDuration(button) > 0,
			RightClick: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
			Wheel:      float32(wheel),
			Keys:       d.keys(now),
			Clipboard:  d.clipboard,
		},
		wasDown: d.down,
		bounced: inpututil.IsMouseButtonJustPressed(button) && inpututil.IsMouseButtonJustReleased(button),
	}
	d.typing.read(&t.Input, view.inPixels(caret))
	t.lively = t.Pointer != d.pointer || t.Down || t.bounced || t.Wheel != 0 || len(t.Keys) > 0 || d.repeating ||
		len(t.Typed) > 0 || t.Composing != ""
	d.pointer, d.down = t.Pointer, t.Down
	return t
}
