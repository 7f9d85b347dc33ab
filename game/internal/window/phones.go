package window

import (
	"image"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// wirePhones gives the screens their room of phones. However the main menu is reached, the game has stopped.
func wirePhones(env *app.Env, c computer) {
	c.network.Artist = func(n scene.Node, scale float32) func() image.Image {
		var album scene.Album
		if n.Kind == scene.KindCard && !env.Settings.Get().OurArtOnly {
			album = env.Pictures.Album()
		}
		return render.Picture(n, scale, album)
	}
	env.Phones = phone.NewRoom(c.network)
	menu := env.Menu
	env.Menu = func() ui.Screen {
		env.Phones.Rest()
		return menu()
	}
}
