// Package deckdir is the folder of the player's own decks. Each is a text file, and
// changes that have not been saved wait in a file of the same name under "unsaved".
package deckdir

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

const (
	unsavedFolder = "unsaved"
	deletedFolder = "deleted"
)

// Shelf is for one goroutine.
type Shelf struct {
	home   string
	folder string
	held   map[string]Item // unsaved work that the disk refused, by file
}

// Item is a deck on the shelf.
type Item struct {
	File    string // within the folder; empty for a deck that has never been on the shelf
	Deck    decks.Deck
	Unsaved bool
	Changed time.Time

	// Foreign is what a file says that the table did not write, or that holds more
	// than Deck does. Such a file is never written over.
	Foreign *deckfile.List
	Err     error // why the file cannot be read

	base version // of the saved deck that this is, or changes
	kept version // of the unsaved file, as last read or written here
}

// Open finds the shelf in the per-user folder. Nothing is made until something is kept.
func Open(home string) *Shelf {
	return &Shelf{home: home, folder: filepath.Join(home, "decks"), held: map[string]Item{}}
}

// Reader reads deck files, and knows the cards that have been imported.
func (s *Shelf) Reader() deckfile.Reader { return deckfile.Reader{Cards: home.Cards(s.home)} }

// Folder is where the decks are.
func (s *Shelf) Folder() string { return s.folder }

// Saved lists the saved decks by name.
func (s *Shelf) Saved() []Item { return sorted(s.itemsIn(s.folder)) }

// Latest lists every deck by name, with its unsaved changes if it has any.
func (s *Shelf) Latest() []Item {
	items := s.itemsIn(s.folder)
	for file, item := range s.itemsIn(filepath.Join(s.folder, unsavedFolder)) {
		item.Unsaved, item.kept = true, item.base
		item.base = baseOf(s.unsavedPath(file), items[file].base)
		items[file] = item
	}
	maps.Copy(items, s.held)
	return sorted(items)
}

func sorted(items map[string]Item) []Item {
	return slices.SortedFunc(maps.Values(items), func(a, b Item) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Deck.Name), strings.ToLower(b.Deck.Name)), cmp.Compare(a.File, b.File))
	})
}

func (s *Shelf) itemsIn(folder string) map[string]Item {
	items := map[string]Item{}
	entries, _ := os.ReadDir(folder) // with no folder there are no decks, and saving says why
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			items[entry.Name()] = s.read(path, info.ModTime())
		}
	}
	return items
}

func (s *Shelf) read(path string, changed time.Time) Item {
	list, err := s.Reader().Open(path)
	item := Item{File: filepath.Base(path), Deck: list.Deck(), Changed: changed, Err: err}
	item.base = versionOf(item.Deck)
	if err != nil {
		item.Deck.Name = item.File
	} else if isForeign(list) {
		item.Foreign = &list
	}
	return item
}

func isForeign(list deckfile.List) bool {
	return list.Format != deckfile.Text || len(list.Unknown)+len(list.Notes) > 0
}

func (s *Shelf) unsavedPath(file string) string { return filepath.Join(s.folder, unsavedFolder, file) }

// IsSaved reports whether a file has been saved, whatever has changed since.
func (s *Shelf) IsSaved(file string) bool { return file != "" && exists(filepath.Join(s.folder, file)) }

// Discard forgets a deck's unsaved changes.
func (s *Shelf) Discard(file string) error {
	delete(s.held, file)
	if file == "" {
		return nil
	}
	if err := atomicfile.Remove(s.unsavedPath(file)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Delete moves a saved deck to the folder "deleted".
func (s *Shelf) Delete(file string) error {
	deleted := filepath.Join(s.folder, deletedFolder)
	if err := os.MkdirAll(deleted, 0o700); err != nil {
		return err
	}
	return atomicfile.Move(filepath.Join(s.folder, file), filepath.Join(deleted, s.freeName(deleted, strings.TrimSuffix(file, filepath.Ext(file)))))
}

func (s *Shelf) freeName(folder, name string) string {
	for n := 1; ; n++ {
		file := fmt.Sprint(Slug(name), "-", n, deckfile.Text.Extension())
		if _, held := s.held[file]; !held && !exists(filepath.Join(folder, file)) && !exists(filepath.Join(folder, unsavedFolder, file)) {
			return file
		}
	}
}

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// Slug makes a deck's name safe in a file's: letters, digits and hyphens, so it cannot lead to another folder.
func Slug(name string) string {
	const longest = 40
	slug := notPlain.ReplaceAllString(strings.ToLower(name), "-")
	return cmp.Or(strings.Trim(slug[:min(len(slug), longest)], "-"), "deck")
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
