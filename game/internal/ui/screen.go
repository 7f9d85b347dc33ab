// Package ui is what every screen is built from: input in, a Scene out, and a
// Canvas that turns pointer and keys into clicks, drags and focus. It never
// touches the window, so tests drive screens exactly as players do.
//
// Start at [Screen], and then [Canvas]. pointer.go and keyboard.go handle the input, and layout.go and palette.go hold
// the rectangles and styles that screens share. Hover, focus and dragging carry over by node ID, so a control must keep
// its ID from one layout to the next. Package page builds forms on this, and uitest drives screens in tests.
package ui

import (
	"time"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Screen is one page of the program.
type Screen interface {
	// Update takes one tick's input and returns the screen to show next: itself
	// to stay, or nil to quit.
	Update(in Input) Screen
	// Frame is what to show after the last Update.
	Frame() Frame
}

// Frame is a screen's picture, and what the window needs to know to pace itself.
type Frame struct {
	Scene   *scene.Scene
	Changed bool // by the last Update, so it must be drawn again
	Busy    bool // something is moving or thinking, so the scene has not settled

	Caret scene.Rect // where typing will appear, for an input method; empty if no field takes it
}

// Input is the state of the pointer and keys at one tick, in layout units.
type Input struct {
	Size       scene.Point // of the canvas, at least 1280×720
	Pointer    scene.Point
	Down       bool    // the main button is held
	RightClick bool    // in this tick
	Wheel      float32 // positive scrolls up
	Keys       []Key   // pressed or repeated in this tick
	Typed      []rune
	Composing  string        // by an input method, which will have it Typed when it is done
	Clipboard  Clipboard     // nil if there is none
	Elapsed    time.Duration // since the last tick
}

// Clipboard is the system's.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Key is a key with its modifiers. Letters and digits are their upper-case
// runes, as in Key('Z')|Ctrl.
type Key uint32

// The keys that have no rune.
const (
	Enter Key = iota + 1
	Escape
	Space
	Tab
	Backspace
	Left
	Right
	Up
	Down
	PageUp
	PageDown
	Home
	End
	F1
	F11
	Delete
)

// The modifiers. Command counts as Ctrl.
const (
	Shift Key = 1 << (24 + iota)
	Ctrl
)
