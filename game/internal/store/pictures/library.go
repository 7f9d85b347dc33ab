// Package pictures finds images of real cards in the player's folder, and
// fetches more when asked to. docs/players/pictures.md is its manual.
//
// Start at Library. index.go lists the folders, photo.go reads and crops an image, and fetch.go downloads.
package pictures

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Library is the images in a per-user folder. Its methods are for one
// goroutine, and leave the slow work to others.
type Library struct {
	home   string
	client *scryfall.Client
	cancel context.CancelFunc

	reading sync.Mutex // is held while the folders are read, so that the last reading stands

	mu     sync.Mutex   // guards the rest
	cards  []*card.Card // the pool's, and then those of the games played since launch; it is only appended to
	queued []*card.Card // to be fetched
	index  *index
	status Status
}

// Status is what a Library holds and what it is doing.
type Status struct {
	Edition int // changes whenever the folders have been read again
	Looking int // readings of the folders that are under way

	Cards   int    // in the pool, with its tokens, and in the decks that have been used
	Own     int    // of which the player has an image
	Skips   int    // files of theirs that could not be used
	Skipped string // the first of those, and why
	Progress
}

// Open begins to read the images under home. Only a fetch uses the address, which is Scryfall's or a stand-in's.
func Open(home, address string) *Library {
	l := &Library{home: home, cards: slices.Concat(pool.Cards(), pool.Tokens()), cancel: func() {}, index: &index{}}
	l.client, l.status.Cards = scryfall.New(address, l.sleep), len(l.cards)
	l.look()
	return l
}

// Use has the images of some cards shown, as the pool's always are. It uses no network.
func (l *Library) Use(cards []*card.Card) {
	added := false
	l.change(func(s *Status) {
		for _, c := range cards {
			for _, side := range sidesOf(c) {
				if !slices.Contains(l.cards, side) {
					l.cards = append(l.cards, side)
					added = true
				}
			}
		}
		s.Cards = len(l.cards)
	})
	if added {
		l.look()
	}
}

// sidesOf lists the faces of a card that have an image each.
func sidesOf(c *card.Card) []*card.Card {
	if c.Back != nil && c.Printed != nil && slices.Contains([]string{"transform", "modal_dfc"}, c.Printed.Layout) {
		return []*card.Card{c, c.Back}
	}
	return []*card.Card{c}
}

func (l *Library) inUse() []*card.Card {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.cards
}

// Folder is where the player's own images go.
func (l *Library) Folder() string { return filepath.Join(l.home, "pictures") }

func (l *Library) fetchedFolder() string { return filepath.Join(l.home, "scryfall") }

// Status is how things stand now.
func (l *Library) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.status
}

// Album is the images of the present Edition, or nil if there are none.
func (l *Library) Album() scene.Album {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.index.photos) == 0 {
		return nil
	}
	return l.index.find
}

// Refresh begins to read the folders again. It makes the player's, so that they can find it.
func (l *Library) Refresh() {
	_ = os.MkdirAll(l.Folder(), 0o700) // without it there are just no images
	l.look()
}

func (l *Library) look() {
	l.change(func(s *Status) { s.Looking++ })
	go func() {
		l.read()
		l.change(func(s *Status) { s.Looking-- })
	}()
}

func (l *Library) read() {
	l.reading.Lock()
	defer l.reading.Unlock()
	x := l.readFolders()
	l.change(func(s *Status) {
		l.index = x
		s.Edition++
		s.Own, s.Fetched = x.own, x.fetched
		s.Skips, s.Skipped = x.skips, x.skipped
	})
}

func (l *Library) change(edit func(*Status)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	edit(&l.status)
}
