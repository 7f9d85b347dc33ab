// Package game holds the program's entry points: the window, and the commands that need no display.
//
// Start at Run. The work is done by the packages under internal, which docs/developers/architecture.md maps.
// The player's cards, saves and settings are in the per-user folder, which KITCHENTABLE_HOME replaces.
package game

import (
	"image"

	"github.com/kitchentable-game/kitchentable/game/internal/window"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Options say how the program opens. The zero Options open the menu.
type Options struct {
	Play  bool   // go straight to a table
	Seats string // as WHO:DECK,WHO:DECK; empty for the last table that was set up
	Seed  uint64

	Scenario string // a file whose position to play from, in place of Seats
	Load     string // or a save to go on with

	Size      image.Point // of the window, in device-independent pixels; zero suits the monitor
	DumpScene string      // a file to rewrite as JSON whenever the scene settles
	Phones    string      // HOST:PORT, at which to listen for phones from the start

	StandIns bool // people take them too, for their cards that are not automatic

	Variant    play.Variant // in Archenemy the first seat faces the rest
	OwnPlanes  bool         // a planar deck each, rather than one for all
	FreeForAll bool         // every seat is an archenemy
}

// ErrBadOption is wrapped by the errors that are the fault of the Options.
var ErrBadOption = window.ErrBadOption

// Run opens the window and returns when it closes. Call it once, from the main goroutine.
func Run(o Options) error { return window.Run(window.Options(o)) }

// WithMessageBox calls run, for a program whose standard error nobody sees, as after a double click. If run fails, the
// error is added to errors.log in the per-user folder, and shown in a message box before it is returned.
func WithMessageBox(run func() error) error { return window.WithMessageBox(run) }
