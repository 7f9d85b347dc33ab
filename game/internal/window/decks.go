package window

import (
	"io/fs"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/builder"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/deckbrowser"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// wireDecks gives the screens their ways to the deck builder, and to more cards and decks.
func wireDecks(env *app.Env, c computer) {
	workshop := builder.Workshop{Env: env, Files: c.files(env), Paste: c.paste, Copy: c.copy}
	env.Decks, env.Build, env.Import = deckdir.Open(c.home), workshop.Open, workshop.Import
	cards := menu.CardSource{Env: env, Files: c.files(env), Home: c.home, Scryfall: c.scryfall}
	env.GetCards, env.ImportCards = cards.Open, cards.Import
	shelf := precons.Shelf{Home: c.home, Client: mtgjson.New(c.mtgjson)}
	env.Precons = func(chair int, back ui.Screen) ui.Screen { return deckbrowser.Open(env, shelf, chair, back) }
}

func readDroppedDeck(reader deckfile.Reader, files fs.FS, name string) (deckfile.List, error) {
	file, err := files.Open(name)
	if err != nil {
		return deckfile.List{}, save.Cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return reader.Read(file, name)
}

func isFileOfCards(files fs.FS, name string) bool {
	file, err := files.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // nothing was written
	return oraclefile.Resembles(file)
}
