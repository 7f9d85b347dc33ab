package deckdir

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const largestFile = 4 << 20

// version tells one state of a deck from another. Comments and layout are no part of it.
type version string

func versionOf(deck decks.Deck) version {
	var lines []string
	for board, cards := range [][]*card.Card{deck.Cards, deck.Sideboard, deck.Planes, deck.Schemes, deck.Commanders} {
		for _, e := range (decks.Deck{Cards: cards}).List() {
			lines = append(lines, fmt.Sprint(board, deckfile.Entry{Name: lastingName(e.Card), Count: e.Count}))
		}
	}
	if deck.Format != "" {
		lines = append(lines, string(deck.Format))
	}
	slices.Sort(lines)
	sum := sha256.Sum256(fmt.Append(nil, deck.Name, deck.Draft, lines))
	return version(fmt.Sprintf("%x", sum[:8]))
}

// lastingName stays the same when an unknown card becomes known.
func lastingName(c *card.Card) string {
	if c.Printed == nil && !decks.IsUnknown(c) {
		return c.Name
	}
	first, _, _ := strings.Cut(c.Name, "/")
	return decks.FoldName(first)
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
func (d *Dir) Keep(item *Item) error {
	if item.File == "" || d.othersChanges(item) {
		delete(d.held, item.File)
		item.File, item.base = d.freeName(d.folder, "deck"), ""
	}
	item.Unsaved, item.Changed = true, time.Now()
	if len(item.Deck.All()) == 0 {
		return d.Discard(item.File) // there is nothing to lose
	}
	data, err := d.Reader().Of(item.Deck).Encode(deckfile.Text)
	if err != nil {
		return err
	}
	if item.base != "" {
		data = fmt.Append([]byte(baseMark), item.base, "\n", string(data))
	}
	delete(d.held, item.File)
	if err := atomicfile.WriteInFolder(d.unsavedPath(item.File), data); err != nil {
		d.held[item.File] = *item
		return err
	}
	item.kept = d.writtenVersion(data)
	return nil
}

// othersChanges reports whether the item's unsaved file holds what the item neither came from nor wrote.
func (d *Dir) othersChanges(item *Item) bool {
	list, err := d.Reader().Open(d.unsavedPath(item.File))
	return err == nil && versionOf(list.Whole()) != item.kept
}

// Save writes a deck to its file, which is named after it when it is first saved. What its owner typed there stays.
// If the file's deck has changed since the item was read, both are kept: the item gets a new file and name, and
// Save reports that it is a copy.
func (d *Dir) Save(item *Item) (copied bool, err error) {
	deck, file := item.Deck, item.File
	data, inPlace, err := d.revised(item)
	if err != nil {
		return false, err
	}
	if !inPlace {
		if copied = d.IsSaved(file); copied {
			deck.Name = d.freeTitle(deck.Name)
		}
		file = d.freeName(d.folder, deck.Name)
		if data, err = d.Reader().Of(deck).Encode(deckfile.Text); err != nil {
			return false, err
		}
	}
	if err := atomicfile.WriteInFolder(filepath.Join(d.folder, file), data); err != nil {
		return false, err
	}
	if !d.othersChanges(item) {
		err = d.Discard(item.File)
	}
	*item = Item{File: file, Deck: deck, Changed: time.Now(), base: d.writtenVersion(data)}
	return copied, err
}

// revised is the item's saved file with the item's deck in it, if the file still holds what the item changes.
func (d *Dir) revised(item *Item) (data []byte, ok bool, err error) {
	if !d.IsSaved(item.File) {
		return nil, false, nil
	}
	old, err := atomicfile.Read(filepath.Join(d.folder, item.File), largestFile)
	if _, refused := errors.AsType[*fs.PathError](err); refused {
		return nil, false, err
	}
	list, unreadable := d.Reader().Read(bytes.NewReader(old), item.File)
	unchanged := unreadable == nil && !isForeign(list) && versionOf(list.Whole()) == item.base
	if !unchanged {
		return nil, false, nil
	}
	data, err = d.Reader().Of(item.Deck).Revise(old)
	if errors.Is(err, deckfile.ErrCannotRevise) {
		return nil, false, nil
	}
	return data, err == nil, err
}

// writtenVersion goes by what will be read back, in which a name may be tidier than it was typed.
func (d *Dir) writtenVersion(data []byte) version {
	list, _ := d.Reader().Read(bytes.NewReader(data), "") // the table has just written it
	return versionOf(list.Whole())
}

// freeTitle numbers a deck's name, so that it differs from every saved deck's.
func (d *Dir) freeTitle(name string) string {
	saved := d.Saved()
	for n := 2; ; n++ {
		title := fmt.Sprintf("%s (%d)", name, n)
		if !slices.ContainsFunc(saved, func(other Item) bool { return other.Deck.Name == title }) {
			return title
		}
	}
}
