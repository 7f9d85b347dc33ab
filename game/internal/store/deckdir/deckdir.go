// Package deckdir is the folder of the player's own decks. Each is a text file, and
// changes that have not been saved wait in a file of the same name under "unsaved".
//
// Start at Dir.Latest. edits.go keeps and saves changes. No save loses what somebody else wrote: a file that has
// changed since it was read, or that holds more than a Deck does, is left alone, and the deck gets a new one.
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

// Dir is for one goroutine.
type Dir struct {
	home   string
	folder string
	held   map[string]Item // unsaved work that the disk refused, by file
}

// Item is a deck in the folder.
type Item struct {
	File    string     // within the folder; empty for a deck that has never been in the folder
	Deck    decks.Deck // with any unknown cards: see Known
	Unsaved bool
	Changed time.Time

	// Foreign is what a file says that the table did not write, or that holds more
	// than Deck does. Such a file is never written over.
	Foreign *deckfile.List
	Err     error // why the file cannot be read

	base version // of the saved deck that this is, or changes
	kept version // of the unsaved file, as last read or written here
}

// Open finds the decks in the per-user folder. Nothing is made until something is kept.
func Open(home string) *Dir {
	return &Dir{home: home, folder: filepath.Join(home, "decks"), held: map[string]Item{}}
}

// Reader reads deck files, and knows the cards that have been imported.
func (d *Dir) Reader() deckfile.Reader { return deckfile.Reader{Cards: home.Cards(d.home)} }

// Folder is where the decks are.
func (d *Dir) Folder() string { return d.folder }

// Saved lists the saved decks by name.
func (d *Dir) Saved() []Item { return sorted(d.itemsIn(d.folder)) }

// Latest lists every deck by name, with its unsaved changes if it has any.
func (d *Dir) Latest() []Item {
	items := d.itemsIn(d.folder)
	for file, item := range d.itemsIn(filepath.Join(d.folder, unsavedFolder)) {
		item.Unsaved, item.kept = true, item.base
		item.base = baseOf(d.unsavedPath(file), items[file].base)
		items[file] = item
	}
	maps.Copy(items, d.held)
	return sorted(items)
}

func sorted(items map[string]Item) []Item {
	return slices.SortedFunc(maps.Values(items), func(a, b Item) int {
		byName := cmp.Compare(strings.ToLower(a.Deck.Name), strings.ToLower(b.Deck.Name))
		return cmp.Or(byName, cmp.Compare(a.File, b.File))
	})
}

func (d *Dir) itemsIn(folder string) map[string]Item {
	items := map[string]Item{}
	entries, _ := os.ReadDir(folder) // with no folder there are no decks, and saving says why
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			items[entry.Name()] = d.read(path, info.ModTime())
		}
	}
	return items
}

func (d *Dir) read(path string, changed time.Time) Item {
	list, err := d.Reader().Open(path)
	item := Item{File: filepath.Base(path), Deck: list.Whole(), Changed: changed, Err: err}
	item.base = versionOf(item.Deck)
	if err != nil {
		item.Deck.Name = item.File
	} else if isForeign(list) {
		item.Foreign = &list
	}
	return item
}

func isForeign(list deckfile.List) bool {
	return list.Format != deckfile.Text || len(list.Notes) > 0
}

func (d *Dir) unsavedPath(file string) string { return filepath.Join(d.folder, unsavedFolder, file) }

// IsSaved reports whether a file has been saved, whatever has changed since.
func (d *Dir) IsSaved(file string) bool { return file != "" && exists(filepath.Join(d.folder, file)) }

// Discard forgets a deck's unsaved changes.
func (d *Dir) Discard(file string) error {
	delete(d.held, file)
	if file == "" {
		return nil
	}
	if err := atomicfile.Remove(d.unsavedPath(file)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Delete moves a saved deck to the folder "deleted".
func (d *Dir) Delete(file string) error {
	deleted := filepath.Join(d.folder, deletedFolder)
	if err := os.MkdirAll(deleted, 0o700); err != nil {
		return err
	}
	free := d.freeName(deleted, strings.TrimSuffix(file, filepath.Ext(file)))
	return atomicfile.Move(filepath.Join(d.folder, file), filepath.Join(deleted, free))
}

func (d *Dir) freeName(folder, name string) string {
	for n := 1; ; n++ {
		file := fmt.Sprint(Slug(name), "-", n, deckfile.Text.Extension())
		_, held := d.held[file]
		if !held && !exists(filepath.Join(folder, file)) && !exists(filepath.Join(folder, unsavedFolder, file)) {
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
