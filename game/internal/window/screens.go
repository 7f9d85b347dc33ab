package window

import (
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/builder"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render"
)

// newEnv wires the screens to one another, and to the computer.
func newEnv(c computer) *app.Env {
	store := settings.Open(c.home)
	env := &app.Env{
		Ruler: render.NewRuler(), Settings: store,
		Games: savedir.Open(c.home), Pictures: pictures.Open(c.home, c.scryfall),
	}
	env.Play = func(sound sound.Cue) {
		if s := store.Get(); !s.Muted {
			c.play(sound, s.Volume)
		}
	}
	env.Menu = func() ui.Screen { return menu.Title(env, "") }
	env.Options = func(back ui.Screen) ui.Screen { return menu.Options(env, back) }
	env.NextGame = func(last save.Game) ui.Screen { return menu.Interlude(env, last, builder.Sideboard) }
	env.LeftMatch = func(id uint64) *app.Unfinished { return menu.LeftMatch(env, id) }
	start := func(t setup.Table) ui.Screen {
		screen, err := deal(env, t)
		if err != nil {
			return menu.Title(env, "The game could not start: "+err.Error()+".")
		}
		return screen
	}
	env.Table = func(t setup.Table) ui.Screen {
		if t.Match.Played > 0 {
			return start(t)
		}
		return menu.StandIns(env, t, start)
	}
	wireSaves(env, c)
	wireReview(env)
	wireDecks(env, c)
	wireLessons(env, c.home)
	wireBoosters(env, c)
	wireManual(env)
	wirePhones(env, c)
	return env
}

func deal(env *app.Env, t setup.Table) (ui.Screen, error) {
	imported := env.Decks.Reader().Cards
	t, err := t.WithStandIns(imported).WithCommandZone(imported)
	if err != nil {
		return nil, err
	}
	game, err := session.New(env.Settings.Get().Helped(t))
	if err != nil {
		return nil, err
	}
	return seat(env, game, env.Games.NewSlot()), nil
}

// seat puts a game on a table, and has it save itself.
func seat(env *app.Env, game *session.Session, slot *savedir.Slot) ui.Screen {
	game.KeepIn(slot)
	game.OfferStart()
	picture(env, game)
	return table.Show(env, game)
}
