package window

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// openDropped opens the first of the files that were dropped on the window: a save, a file of cards or a deck.
func openDropped(env *app.Env, files fs.FS, back ui.Screen) ui.Screen {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return orRefusal(env, back, err, "What was dropped", back)
	}
	name := entries[0].Name()
	game, err := readDropped(files, entries[0])
	if err != nil && !entries[0].IsDir() && !strings.EqualFold(filepath.Ext(name), save.Extension) {
		if isFileOfCards(files, name) {
			return env.ImportCards(files, name, back)
		}
		var list deckfile.List
		if list, err = readDroppedDeck(env.Decks.Reader(), files, name); err == nil {
			return env.Import(list, back)
		}
	}
	if err != nil {
		return orRefusal(env, nil, err, name, back)
	}
	return env.Show(game, back)
}

func readDropped(files fs.FS, entry fs.DirEntry) (save.Game, error) {
	if entry.IsDir() {
		return save.Game{}, errors.New("it is a folder")
	}
	file, err := files.Open(entry.Name())
	if err != nil {
		return save.Game{}, save.Cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return save.Read(file)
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
