// Package boostertest opens Booster night for a test.
package boostertest

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
)

// Player sits before the hub.
type Player struct {
	*uitest.Driver
	Env *app.Env
}

// Open shows the hub with one game, which saves under home and is dealt from seeds counted up from 1.
// Opening the same home again is like starting the program again.
func Open(t testing.TB, home string, g boosternight.Game) Player {
	env := &app.Env{Ruler: render.NewRuler(), Settings: settings.Open(home), Play: func(sound.Cue) {}}
	env.Phones = phonetest.NewComputer().Room(t)
	night, seed := boosternight.Open(env, home, g), uint64(0)
	night.Seed = func() uint64 {
		seed++
		return seed
	}
	env.Menu, env.Boosters, env.LeftMatch = night.Hub, night.Hub, func(uint64) *app.Unfinished { return nil }
	return Player{uitest.New(t, night.Hub()), env}
}

// Use clicks each of the nodes with an ID, or else a label, and lets the screen settle after each.
func (p Player) Use(names ...string) {
	for _, name := range names {
		p.ClickNamed(name)
		p.Settle()
	}
}
