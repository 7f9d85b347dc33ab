package window

import (
	"io/fs"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/builder"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

// wireDecks gives the screens their ways to the deck builder.
func wireDecks(env *app.Env, c computer) {
	workshop := builder.Workshop{Env: env, Files: c.files(env), Paste: c.paste, Copy: c.copy}
	env.Decks, env.Build, env.Import = deckdir.Open(c.home), workshop.Open, workshop.Import
}

func readDroppedDeck(reader deckfile.Reader, files fs.FS, name string) (deckfile.List, error) {
	file, err := files.Open(name)
	if err != nil {
		return deckfile.List{}, save.Cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return reader.Read(file, name)
}
