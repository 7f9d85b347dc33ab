package menu

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// openSave lists the games that saved themselves and are unfinished, since those are what most people look for
// here. With none, it asks for a file at once.
func openSave(env *app.Env, back ui.Screen) ui.Screen {
	h := newHistory(env)
	if h.keepUnfinished(); len(h.games) == 0 {
		return env.Open(back)
	}
	return h
}

func (h *history) keepUnfinished() {
	h.games, h.unfinishedOnly = slices.DeleteFunc(h.games, func(game savedir.Entry) bool { return game.Over }), true
}

func (h *history) offerFile(r scene.Rect) {
	h.Panel(r)
	r = r.Inset(20)
	words := "Every game saves itself as you play. The unfinished ones are on the left, and History has the rest.\n\n" +
		"A game that you kept with Save as, or that someone sent you, is a file."
	h.Text(within(r, 0, 0, r.W, r.H-60), words, h.Sized(ui.Body))
	open := page.To("Open a file", func() ui.Screen { return h.Env.Open(h) })
	h.Entry(scene.Node{Rect: within(r, 0, r.H-48, r.W, 48)}, open)
}
