// Package app is what all screens share. Start at [Env], which the window fills in, and through which one screen opens
// another. [Advance] runs a screen for a tick, in the window and in tests alike.
package app

import (
	"io/fs"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// AnyChair stands for the first chair that a person sits in.
const AnyChair = -1

// Env is a screen's way to the rest of the program. No field is nil.
type Env struct {
	Ruler    scene.Ruler
	Settings *settings.Store
	Games    *savedir.Dir
	Decks    *deckdir.Dir
	Pictures *pictures.Library
	Phones   *phone.Room
	Play     func(sound.Cue) // at the volume that is set

	// Screens reach one another through these, so that there is no cycle of imports.
	Menu     func() ui.Screen
	Table    func(setup.Table) ui.Screen // takes its names and seed as they are
	Options  func(back ui.Screen) ui.Screen
	NextGame func(last save.Game) ui.Screen // of a match that is undecided
	Learn    func() ui.Screen               // the first game and the lessons
	Boosters func() ui.Screen               // the booster games

	// These find a game to continue, or return nil.
	LeftBooster func() *Unfinished          // the booster game that was played last
	LeftMatch   func(id uint64) *Unfinished // the match whose first game had this seed

	Learned func() bool // whether the first game or a lesson has been played to an ending

	// Manual opens the manual at a topic or glossary term, in any case, or with none at its contents.
	Manual   func(topic string, back ui.Screen) ui.Screen
	InManual func(term string) bool

	// These open the deck builder, for the chair that is to play the deck. With no item it goes on with the last unsaved one.
	Build  func(item *deckdir.Item, chair int, back ui.Screen) ui.Screen
	Import func(list deckfile.List, back ui.Screen) ui.Screen

	// Precons opens the browser of preconstructed decks and Jumpstart packs, for the chair that is to play one.
	Precons func(chair int, back ui.Screen) ui.Screen

	// GetCards offers to get all of Magic's cards, over back, and closes to what then gives.
	GetCards func(back ui.Screen, then func() ui.Screen) ui.Screen
	// ImportCards takes them from a file.
	ImportCards func(files fs.FS, name string, back ui.Screen) ui.Screen

	// Review shows where a game turned, and returns to back.
	Review func(game save.Game, back ui.Screen) ui.Screen

	// These return to back if they are cancelled, closed or refused.
	Open   func(back ui.Screen) ui.Screen // asks for a save, and loads it
	Load   func(path string, back ui.Screen) ui.Screen
	Show   func(game save.Game, back ui.Screen) ui.Screen // a replay if it is finished; if not it goes on, in a new file
	SaveAs func(game save.Game, back ui.Screen) ui.Screen
}

// Unfinished is a game of any kind that can be continued.
type Unfinished struct {
	Players  []string
	Together bool   // they are a team
	Progress string // in a few words
	Saved    time.Time
	Resume   func(back ui.Screen) ui.Screen
}
