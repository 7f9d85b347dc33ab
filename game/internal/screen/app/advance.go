package app

import "github.com/kitchentable-game/kitchentable/game/internal/ui"

// Advance updates a screen and returns the one to show next, or nil to quit. A
// screen that is switched to is updated at once with no input, so that it has a frame.
func Advance(screen ui.Screen, in ui.Input) ui.Screen {
	next := screen.Update(in)
	if next == nil || next == screen {
		return next
	}
	return Advance(next, ui.Input{Size: in.Size, Pointer: in.Pointer})
}
