package window

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
)

// picture shows the real pictures of a game's cards, and fetches any that are missing if the player wants that.
func picture(env *app.Env, game *session.Session) {
	cards := append(slices.Concat(game.Record().Decks...), game.Table().Command.Cards()...)
	if prefs := env.Settings.Get(); prefs.FetchForGames && !prefs.OurArtOnly {
		env.Pictures.FetchOnly(cards)
	} else {
		env.Pictures.Use(cards)
	}
}

// followPictures gives the renderer the real cards' images whenever they, or the wish for them, have changed.
func (w *window) followPictures() {
	edition, album := w.env.Pictures.Status().Edition, w.env.Pictures.Album()
	if w.env.Settings.Get().OurArtOnly || album == nil {
		edition, album = 0, nil
	}
	if edition != w.edition {
		w.edition, w.stale = edition, true
		w.renderer.SetAlbum(album)
	}
}
