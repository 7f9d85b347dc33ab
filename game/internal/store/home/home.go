// Package home finds the per-user folder, and keeps the imported cards in it.
//
// Start at Folder and Cards. fetch.go downloads the cards, and goes on with a download that stopped.
package home

import (
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
)

// Folder is the per-user folder for settings, decks, saves and cards. It may not exist yet.
func Folder() string {
	if folder := os.Getenv("KITCHENTABLE_HOME"); folder != "" {
		if absolute, err := filepath.Abs(folder); err == nil { // a file dialog may change the working directory
			return absolute
		}
		return folder
	}
	return filepath.Join(xdg.DataHome, "kitchentable")
}

const cardsFile = "cards.ktcards"

// opened is the index that was last opened, which is read once however many screens ask for it.
var opened struct {
	sync.Mutex
	file  os.FileInfo
	cards *oraclefile.Cards
}

// Cards are the cards that were imported into a folder, or nil if none were. They are read when first used.
func Cards(folder string) *oraclefile.Cards {
	path := filepath.Join(folder, cardsFile)
	file, err := os.Stat(path)
	if err != nil {
		return nil
	}
	opened.Lock()
	defer opened.Unlock()
	if old := opened.file; old == nil || !os.SameFile(old, file) || !old.ModTime().Equal(file.ModTime()) {
		opened.file, opened.cards = file, oraclefile.Open(path)
	}
	return opened.cards
}

// ImportCards replaces a folder's cards with those of an Oracle file. A failure leaves the cards that were there.
func ImportCards(folder string, file io.Reader) (oraclefile.Summary, error) {
	index, summary, err := oraclefile.Import(file)
	if err == nil {
		err = atomicfile.WriteInFolder(filepath.Join(folder, cardsFile), index)
	}
	opened.Lock()
	defer opened.Unlock()
	opened.file = nil
	return summary, err
}
