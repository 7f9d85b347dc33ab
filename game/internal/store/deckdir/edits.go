package deckdir

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
)

const largestFile = 4 << 20

// version tells one state of a deck from another. Comments and layout are no part of it.
type version string

func versionOf(deck decks.Deck) version {
	list := deckfile.Of(deck)
	var lines []string
	for board, entries := range [][]deckfile.Entry{list.Main, list.Sideboard} {
		for _, e := range entries {
			lines = append(lines, fmt.Sprint(board, e))
		}
	}
	slices.Sort(lines)
	sum := sha256.Sum256(fmt.Append(nil, list.Name, list.Draft, lines))
	return version(fmt.Sprintf("%x", sum[:8]))
}

// baseMark starts the comment in an unsaved file that names the saved version which it changes.
const baseMark = "# CHANGES: "

var baseLine = regexp.MustCompile(`(?m)^` + baseMark + `(\w+)`)

// baseOf is the version that an unsaved file changes. One that does not say changes the saved deck as it is now.
func baseOf(path string, saved version) version {
	data, _ := atomicfile.Read(path, largestFile) // the item has the error
	if m := baseLine.FindSubmatch(data); m != nil {
		return version(m[1])
	}
	return saved
}

// Keep puts a deck's unsaved changes where the next run will find them. If the disk refuses, they last for this run.
// If a second copy of the program has left changes of its own to the deck, each keeps its own.
func (s *Shelf) Keep(item *Item) error {
	if item.File == "" || s.othersChanges(item) {
		delete(s.held, item.File)
		item.File, item.base = s.freeName(s.folder, "deck"), ""
	}
	item.Unsaved, item.Changed = true, time.Now()
	if len(item.Deck.Cards)+len(item.Deck.Sideboard) == 0 {
		return s.Discard(item.File) // there is nothing to lose
	}
	data, err := s.Reader().Of(item.Deck).Encode(deckfile.Text)
	if err != nil {
		return err
	}
	if item.base != "" {
		data = fmt.Append([]byte(baseMark), item.base, "\n", string(data))
	}
	delete(s.held, item.File)
	if err := write(s.unsavedPath(item.File), data); err != nil {
		s.held[item.File] = *item
		return err
	}
	item.kept = s.writtenVersion(data)
	return nil
}

// othersChanges reports whether the item's unsaved file holds what the item neither came from nor wrote.
func (s *Shelf) othersChanges(item *Item) bool {
	list, err := s.Reader().Open(s.unsavedPath(item.File))
	return err == nil && versionOf(list.Deck()) != item.kept
}

// Save writes a deck to its file, which is named after it when it is first saved. What its owner typed there stays.
// If the file's deck has changed since the item was read, both are kept: the item gets a new file and name, and
// Save reports that it is a copy.
func (s *Shelf) Save(item *Item) (copied bool, err error) {
	deck, file := item.Deck, item.File
	data, inPlace, err := s.revised(item)
	if err != nil {
		return false, err
	}
	if !inPlace {
		if copied = s.IsSaved(file); copied {
			deck.Name = s.freeTitle(deck.Name)
		}
		file = s.freeName(s.folder, deck.Name)
		if data, err = s.Reader().Of(deck).Encode(deckfile.Text); err != nil {
			return false, err
		}
	}
	if err := write(filepath.Join(s.folder, file), data); err != nil {
		return false, err
	}
	if !s.othersChanges(item) {
		err = s.Discard(item.File)
	}
	*item = Item{File: file, Deck: deck, Changed: time.Now(), base: s.writtenVersion(data)}
	return copied, err
}

// revised is the item's saved file with the item's deck in it, if the file still holds what the item changes.
func (s *Shelf) revised(item *Item) (data []byte, ok bool, err error) {
	if !s.IsSaved(item.File) {
		return nil, false, nil
	}
	old, err := atomicfile.Read(filepath.Join(s.folder, item.File), largestFile)
	if _, refused := errors.AsType[*fs.PathError](err); refused {
		return nil, false, err
	}
	list, unreadable := s.Reader().Read(bytes.NewReader(old), item.File)
	unchanged := unreadable == nil && !isForeign(list) && versionOf(list.Deck()) == item.base
	if !unchanged {
		return nil, false, nil
	}
	data, err = s.Reader().Of(item.Deck).Revise(old)
	if errors.Is(err, deckfile.ErrCannotRevise) {
		return nil, false, nil
	}
	return data, err == nil, err
}

// writtenVersion goes by what will be read back, in which a name may be tidier than it was typed.
func (s *Shelf) writtenVersion(data []byte) version {
	list, _ := s.Reader().Read(bytes.NewReader(data), "") // the table has just written it
	return versionOf(list.Deck())
}

// freeTitle numbers a deck's name, so that it differs from every saved deck's.
func (s *Shelf) freeTitle(name string) string {
	saved := s.Saved()
	for n := 2; ; n++ {
		title := fmt.Sprintf("%s (%d)", name, n)
		if !slices.ContainsFunc(saved, func(other Item) bool { return other.Deck.Name == title }) {
			return title
		}
	}
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}
