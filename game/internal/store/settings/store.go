package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
)

const fileName = "settings.json"

// Home is the per-user folder for settings and saves. It may not exist yet.
func Home() string {
	if home := os.Getenv("KITCHENTABLE_HOME"); home != "" {
		return home
	}
	return filepath.Join(xdg.DataHome, "kitchentable")
}

// Store keeps Settings in a file. It never fails: what goes wrong becomes its
// Notice, and the settings last for this run. It is for one goroutine at a time.
type Store struct {
	path     string
	current  Settings
	notice   string
	damaged  bool // the file must be set aside before a save
	readOnly bool // the file may be good, so it must stay as it is
}

// Open loads the settings in a folder, or else the defaults.
func Open(folder string) *Store {
	s := &Store{path: filepath.Join(folder, fileName), current: Default()}
	loaded, err := load(s.path)
	switch {
	case err == nil:
		s.current = loaded
	case errors.Is(err, fs.ErrNotExist):
	case !jsonfile.IsDamage(err):
		s.readOnly = true
		s.notice = fmt.Sprintf("Using default settings and saving none, since %s cannot be read: %v.", fileName, err)
	default:
		s.damaged = true
		s.notice = fmt.Sprintf("Using default settings, since %s is damaged: %v. The damaged file is kept.", fileName, err)
	}
	return s
}

// Get returns the settings. Only Change may alter their table's chairs.
func (s *Store) Get() Settings { return s.current }

// Change edits the settings and saves them.
func (s *Store) Change(edit func(*Settings)) {
	s.current.LastTable.Chairs = slices.Clone(s.current.LastTable.Chairs) // earlier Gets share the old ones
	edit(&s.current)
	if s.readOnly {
		return
	}
	s.notice = ""
	if err := s.save(); err != nil {
		s.notice = fmt.Sprintf("Settings could not be saved: %v.", err)
	}
}

// Notice is what the player should be told about the file, if anything.
func (s *Store) Notice() string { return s.notice }

func (s *Store) save() error {
	if s.damaged {
		if err := atomicfile.SetAside(s.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		s.damaged = false
	}
	return jsonfile.Write(s.path, file{version, s.current})
}
