// Package savedir is the folder in which every game saves itself. Each game has
// a file of its own, so starting one never costs another.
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

// Archive is the saves and fault reports in a per-user folder. It is for one goroutine.
type Archive struct {
	home, saves string
	slots       []*Slot
}

// Entry is one file in the archive.
type Entry struct {
	Path string
	save.Summary
	Err     error // why it cannot be read
	Unsaved error // why it is in memory and not on disk
}

// Open returns the archive in a folder, which need not exist yet.
func Open(home string) *Archive {
	return &Archive{home: home, saves: filepath.Join(home, "saves")}
}

// Folder is where the saves are.
func (a *Archive) Folder() string { return a.saves }

// Games yields the games, the last played first. One that the disk has refused is still among them.
func (a *Archive) Games() iter.Seq[Entry] {
	_ = a.Flush() // the table has told of any trouble
	return func(yield func(Entry) bool) {
		for _, slot := range slices.Backward(a.slots) {
			if game, path := slot.stranded(); game != nil {
				e := Entry{Path: path, Summary: game.Summary(), Unsaved: slot.Trouble()}
				e.Saved = time.Now()
				if !yield(e) {
					return
				}
			}
		}
		for _, file := range a.files() {
			e := Entry{Path: filepath.Join(a.saves, file.Name())}
			if game, _ := a.strandedAt(e.Path); game != nil {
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
func (a *Archive) files() (saves []os.FileInfo) {
	const abandonedAfter = time.Hour
	entries, _ := os.ReadDir(a.saves) // with no folder there are no games
	for _, entry := range entries {
		switch info, err := entry.Info(); {
		case err != nil:
		case strings.HasPrefix(info.Name(), "."):
			if strings.Contains(info.Name(), save.Extension+"-") && time.Since(info.ModTime()) > abandonedAfter {
				_ = os.Remove(filepath.Join(a.saves, info.Name())) // it does no harm if it stays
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
func (a *Archive) NewSlot() *Slot {
	slot := &Slot{path: freshPath(a.saves), folder: a.saves, reports: filepath.Join(a.home, "reports")}
	a.slots = append(a.slots, slot)
	return slot
}

// Load reads a save from anywhere, and returns the slot to go on in. That is
// the file itself only if it is in the archive.
func (a *Archive) Load(path string) (save.Game, *Slot, error) {
	_ = a.Flush() // as in Games
	if game, slot := a.strandedAt(path); game != nil {
		return *game, slot, nil
	}
	contents := sha256.New()
	game, err := save.ReadFile(path, func(file io.Reader) (save.Game, error) { return save.Read(io.TeeReader(file, contents)) })
	if err != nil {
		return save.Game{}, nil, err
	}
	slot := a.NewSlot()
	if sameFolder(filepath.Dir(path), a.saves) {
		slot.path, slot.contents = filepath.Join(a.saves, filepath.Base(path)), digest(contents.Sum(nil))
	}
	return game, slot, nil
}

// strandedAt finds the game, if there is one, that could not be written to a path. Call it after Flush.
func (a *Archive) strandedAt(path string) (*save.Game, *Slot) {
	for _, slot := range a.slots {
		if game, at := slot.stranded(); game != nil && at == path {
			return game, slot
		}
	}
	return nil, nil
}

// Delete removes a game for good.
func (a *Archive) Delete(path string) error {
	_ = a.Flush() // as in Games
	if _, slot := a.strandedAt(path); slot != nil {
		a.slots = slices.DeleteFunc(a.slots, func(s *Slot) bool { return s == slot })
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
func (a *Archive) Flush() error {
	var failures error
	for _, slot := range a.slots {
		failures = errors.Join(failures, slot.flush())
	}
	return failures
}

func freshPath(folder string) string {
	return filepath.Join(folder, fmt.Sprintf("%s-%08x%s", time.Now().Format("2006-01-02-150405"), rand.Uint32(), save.Extension))
}
