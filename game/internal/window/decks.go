package window

import (
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/builder"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/deckbrowser"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// wireDecks gives the screens their ways to the deck builder, and to more cards and decks.
func wireDecks(env *app.Env, c computer) {
	workshop := builder.Workshop{Env: env, Files: c.files(env), Paste: c.paste, Copy: c.copy}
	env.Decks = deckdir.Open(c.home)
	env.Build = workshop.Open
	env.Import = workshop.Import
	cards := menu.CardSource{Env: env, Files: c.files(env), Home: c.home, Scryfall: c.scryfall}
	env.GetCards, env.ImportCards = cards.Open, cards.Import
	shelf := precons.Shelf{Home: c.home, Client: mtgjson.New(c.mtgjson)}
	env.Precons = func(chair int, back ui.Screen) ui.Screen { return deckbrowser.Open(env, shelf, chair, back) }
}
