// Package app is what all screens share.
package app

import (
	"github.com/kitchentable-game/kitchentable/game/internal/archive"
	"github.com/kitchentable-game/kitchentable/game/internal/cue"
	"github.com/kitchentable-game/kitchentable/game/internal/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/save"
	"github.com/kitchentable-game/kitchentable/game/internal/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Env is a screen's way to the rest of the program. No field is nil.
type Env struct {
	Ruler    scene.Ruler
	Settings *settings.Store
	Games    *archive.Archive
	Pictures *pictures.Library
	Play     func(cue.Cue) // at the volume that is set

	// Screens reach one another through these, so that none imports another.
	Menu    func() ui.Screen
	Table   func(setup.Table) ui.Screen // takes its names and seed as they are
	Options func(back ui.Screen) ui.Screen

	// These return to back if they are cancelled, closed or refused.
	Open   func(back ui.Screen) ui.Screen // asks for a save, and loads it
	Load   func(path string, back ui.Screen) ui.Screen
	Show   func(game save.Game, back ui.Screen) ui.Screen // a replay if it is finished; if not it goes on, in a new file
	SaveAs func(game save.Game, back ui.Screen) ui.Screen
}
