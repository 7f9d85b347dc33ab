// Package savedir is the folder in which every game saves itself. Each game has
// a file of its own, so starting one never costs another. Reports of faults and of misread cards go in a folder beside it.
//
// Start at Dir, which lists and loads, and then at Slot, which writes one game in the background. A game that the disk
// refuses is stranded: it stays in its Slot, is listed and loaded from there, and is tried again at each Flush.
package savedir

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

// Dir is the saves and fault reports in a per-user folder. It is for one goroutine.
type Dir struct {
	saves, reports string
	slots          []*Slot
}

// Entry is one save.
type Entry struct {
	Path string
	save.Summary
	Err     error // why it cannot be read
	Unsaved error // why it is in memory and not on disk
}

// Open finds the games in a per-user folder, which need not exist yet.
func Open(home string) *Dir {
	return &Dir{saves: filepath.Join(home, "saves"), reports: filepath.Join(home, "reports")}
}

// Folder is where the saves are.
func (d *Dir) Folder() string { return d.saves }

// Games yields the games, the last played first. One that the disk has refused is still among them.
func (d *Dir) Games() iter.Seq[Entry] {
	_ = d.Flush() // the table has told of any trouble
	return func(yield func(Entry) bool) {
		for _, slot := range slices.Backward(d.slots) {
			if game, path := slot.stranded(); game != nil {
				e := Entry{Path: path, Summary: game.Summary(), Unsaved: slot.Trouble()}
				e.Saved = time.Now()
				if !yield(e) {
					return
				}
			}
		}
		for _, file := range d.files() {
			e := Entry{Path: filepath.Join(d.saves, file.Name())}
			if game, _ := d.strandedAt(e.Path); game != nil {
				continue
			}
			e.Summary, e.Err = save.ReadFile(e.Path, save.ReadSummary)
			if e.Saved.IsZero() {
				e.Saved = file.ModTime()
			}
			if !yield(e) {
				return
			}
		}
	}
}

// files lists the saves, newest first, and clears away what a crash in mid-write left behind.
func (d *Dir) files() (saves []os.FileInfo) {
	const abandonedAfter = time.Hour
	entries, _ := os.ReadDir(d.saves) // with no folder there are no games
	for _, entry := range entries {
		switch info, err := entry.Info(); {
		case err != nil:
		case strings.HasPrefix(info.Name(), "."):
			if strings.Contains(info.Name(), save.Extension+"-") && time.Since(info.ModTime()) > abandonedAfter {
				_ = os.Remove(filepath.Join(d.saves, info.Name())) // it does no harm if it stays
			}
		case filepath.Ext(info.Name()) == save.Extension:
			saves = append(saves, info)
		}
	}
	slices.SortFunc(saves, func(x, y os.FileInfo) int {
		return cmp.Or(y.ModTime().Compare(x.ModTime()), cmp.Compare(y.Name(), x.Name()))
	})
	return saves
}

// NewSlot is a place for a game that has none yet.
func (d *Dir) NewSlot() *Slot {
	slot := &Slot{path: freshPath(d.saves), folder: d.saves, reports: d.reports}
	d.slots = append(d.slots, slot)
	return slot
}

// Load reads a save from anywhere, and returns the slot to go on in. That is
// the file itself only if it is among the saves.
func (d *Dir) Load(path string) (save.Game, *Slot, error) {
	_ = d.Flush() // as in Games
	if game, slot := d.strandedAt(path); game != nil {
		return *game, slot, nil
	}
	contents := sha256.New()
	game, err := save.ReadFile(path, func(file io.Reader) (save.Game, error) {
		return save.Read(io.TeeReader(file, contents))
	})
	if err != nil {
		return save.Game{}, nil, err
	}
	slot := d.NewSlot()
	if sameFolder(filepath.Dir(path), d.saves) {
		slot.path, slot.contents = filepath.Join(d.saves, filepath.Base(path)), digest(contents.Sum(nil))
	}
	return game, slot, nil
}

// strandedAt finds the game, if there is one, that could not be written to a path. Call it after Flush.
func (d *Dir) strandedAt(path string) (*save.Game, *Slot) {
	for _, slot := range d.slots {
		if game, at := slot.stranded(); game != nil && at == path {
			return game, slot
		}
	}
	return nil, nil
}

// Delete removes a game for good.
func (d *Dir) Delete(path string) error {
	_ = d.Flush() // as in Games
	if _, slot := d.strandedAt(path); slot != nil {
		d.slots = slices.DeleteFunc(d.slots, func(s *Slot) bool { return s == slot })
		if _, err := os.Lstat(path); err != nil {
			return nil //nolint:nilerr // it never reached the disk
		}
	}
	return save.Cause(atomicfile.Remove(path))
}

func sameFolder(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Flush writes whatever is waiting to be, and returns once it is on disk.
func (d *Dir) Flush() error {
	var failures error
	for _, slot := range d.slots {
		failures = errors.Join(failures, slot.flush())
	}
	return failures
}

func freshPath(folder string) string {
	name := fmt.Sprintf("%s-%08x", time.Now().Format("2006-01-02-150405"), rand.Uint32())
	return filepath.Join(folder, name+save.Extension)
}
