// Package deckfile reads the deck files of other programs and sites, and writes
// several of them. It tells a format by content, never by a file's name, and
// reports every line that it could not use. docs/players/decks.md lists the formats.
//
// Start at Reader.Read. text.go, csv.go and tree.go (XML and JSON) each turn a format into rows, and tally.go sums
// those into a List. blanks.go, categories.go and commanders.go work out what a file leaves unsaid. write.go encodes
// a List afresh, and revise.go changes only the lines of a player's file that must change.
package deckfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
)

// The limits past which a file is refused, besides decks.Largest.
const (
	largestFile = 4 << 20
	largestText = 512 << 10 // or CSV
	mostLines   = 10_000    // of either
	deepest     = 32        // levels of XML or JSON
)

// Reader holds what is known about a deck before it is read. The zero Reader knows nothing.
type Reader struct {
	// Draft says that the deck was drafted, so that a blank line after 40 cards starts a sideboard of any size.
	Draft bool

	// Cards are known as well as the pool's.
	Cards *oraclefile.Cards
}

// Open reads a deck file. A deck that has no name takes the file's.
func Open(path string) (List, error) { return Reader{}.Open(path) }

// Read reads a deck in any format. A deck that has no name takes fileName, less its extension.
func Read(r io.Reader, fileName string) (List, error) { return Reader{}.Read(r, fileName) }

// Open is the package's Open, with what the reader knows.
func (reader Reader) Open(path string) (List, error) {
	f, err := os.Open(path)
	if err != nil {
		return List{}, err
	}
	list, err := reader.Read(f, filepath.Base(path))
	if err = errors.Join(err, f.Close()); err != nil {
		return List{}, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

// Read is the package's Read, with what the reader knows.
func (reader Reader) Read(r io.Reader, fileName string) (List, error) {
	text, err := decode(r)
	if err != nil {
		return List{}, err
	}
	t := newTally(newLookup(reader.Cards))
	t.Draft = reader.Draft
	text = unwrapped(text)
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<"):
		err = t.readXML(text)
	case strings.HasPrefix(start, "{"):
		err = t.readJSON(text)
	default:
		err = t.readLines(text)
	}
	if err != nil {
		return List{}, err
	}
	if len(t.Main)+len(t.Sideboard)+len(t.Planes)+len(t.Schemes) == 0 {
		return List{}, errors.New("it lists no cards")
	}
	if t.Name = plainName(t.Name); t.Name == "" {
		t.Name = plainName(strings.TrimSuffix(fileName, filepath.Ext(fileName)))
	}
	if len(t.Commanders) > mostCommanders { // the word was a title, or a category
		t.Commanders = nil
	}
	t.inferCommanders()
	t.findByHand()
	slices.SortStableFunc(t.Notes, func(a, b Note) int { return a.Line - b.Line })
	return t.List, nil
}
