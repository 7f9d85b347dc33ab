// Package precons keeps the preconstructed decks that have been downloaded from MTGJSON, and finds each its rivals.
// All of it can be downloaded again, so a file that cannot be read counts as missing.
//
// Start at Shelf. rivals.go chooses what a deck should be played against.
package precons

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

const (
	listFile    = "list.json"
	largestList = 16 << 20
)

// Listing is a deck's line in the list.
type Listing = mtgjson.Listing

// Shelf is the folder of downloaded decks. Any number of goroutines may use one.
type Shelf struct {
	Home   string // the per-user folder
	Client mtgjson.Client
}

func (s Shelf) path(name string) string { return filepath.Join(s.Home, "precons", name) }

// deckPath never leads out of the folder, whatever the service calls its file.
func (s Shelf) deckPath(l Listing) string {
	return s.path(fmt.Sprintf("%s-%08x.txt", deckdir.Slug(l.FileName), crc32.ChecksumIEEE([]byte(l.FileName))))
}

// keep writes a file if it can. One that is not kept is still of use in this run.
func keep(path string, data []byte) { _ = atomicfile.WriteInFolder(path, data) }

// List is the list that was last downloaded, newest first, or nil.
func (s Shelf) List() []Listing {
	var list []Listing
	if data, err := atomicfile.Read(s.path(listFile), largestList); err != nil || json.Unmarshal(data, &list) != nil {
		return nil
	}
	return tidied(list)
}

// FetchList downloads the list, and returns it as List would. A failure leaves the one that was there.
func (s Shelf) FetchList(ctx context.Context) ([]Listing, error) {
	list, err := s.Client.List(ctx)
	if err != nil {
		return nil, err
	}
	data, _ := json.Marshal(list) // it holds only strings
	keep(s.path(listFile), data)
	return tidied(list), nil
}

// notDecks are MTGJSON's types of products that are lists of cards, and no decks.
var notDecks = []string{
	"Secret Lair Drop", "MTGO Redemption", "Bundle Land Pack", "Deck Builder's Toolkit", "Welcome Booster",
}

func tidied(list []Listing) []Listing {
	seen := map[string]bool{}
	list = slices.DeleteFunc(list, func(l Listing) bool {
		repeated := seen[l.FileName]
		seen[l.FileName] = true
		return repeated || slices.Contains(notDecks, l.Type)
	})
	for i, l := range list {
		list[i] = Listing{
			FileName: l.FileName, Code: plain(l.Code), Name: plain(l.Name),
			ReleaseDate: plain(l.ReleaseDate), Type: plain(l.Type),
		}
	}
	slices.SortFunc(list, func(a, b Listing) int {
		newestFirst := cmp.Compare(b.ReleaseDate, a.ReleaseDate)
		return cmp.Or(newestFirst, cmp.Compare(a.Code, b.Code), cmp.Compare(a.Name, b.Name))
	})
	return list
}

// plain is a short line with nothing that would be drawn as a mana symbol.
func plain(text string) string {
	const longest = 80
	letters := slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsPrint(r) || r == '{' || r == '}' })
	return strings.TrimSpace(string(letters[:min(len(letters), longest)]))
}

// Has reports whether a deck has been downloaded.
func (s Shelf) Has(l Listing) bool {
	_, err := os.Stat(s.deckPath(l))
	return err == nil
}

func (s Shelf) reader() deckfile.Reader { return deckfile.Reader{Cards: home.Cards(s.Home)} }

// Deck reads a deck that has been downloaded. It has any unknown cards too.
func (s Shelf) Deck(l Listing) (deck decks.Deck, ok bool) {
	list, err := s.reader().Open(s.deckPath(l))
	return list.Whole(), err == nil
}

// FetchDeck downloads a deck, and keeps it as a deck file, which is far smaller.
func (s Shelf) FetchDeck(ctx context.Context, l Listing) (decks.Deck, error) {
	data, err := s.Client.Deck(ctx, l)
	if err != nil {
		return decks.Deck{}, err
	}
	list, err := s.reader().Read(bytes.NewReader(data), l.Name)
	if err != nil {
		return decks.Deck{}, fmt.Errorf("MTGJSON's file cannot be read: %w", err)
	}
	size, _ := list.Size()
	list.Name = l.Name
	list.Draft = size < decks.Deck{}.Minimum() // so that forty cards are a legal deck
	text, _ := list.Encode(deckfile.Text)      // the format is a known one
	keep(s.deckPath(l), text)
	return list.Whole(), nil
}
