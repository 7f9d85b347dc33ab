package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
)

const fileName = "settings.json"

// Store keeps Settings in a file. It never fails: what goes wrong becomes its
// Notice, and the settings last for this run. It is for one goroutine at a time.
// What a second copy of the program changes stays in the file, and shows at the next run.
type Store struct {
	path     string
	current  Settings
	notice   string
	saved    Settings // current, as it was when it was last read or written
	readOnly bool     // the file may be good, so it must stay as it is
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
		s.notice = fmt.Sprintf("Using default settings, since %s is damaged: %v. The damaged file is kept.",
			fileName, err)
	}
	s.saved = s.current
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

// save writes this run's changes over what the file holds now. It sets a damaged file aside.
func (s *Store) save() error {
	merged, err := load(s.path)
	switch {
	case err == nil:
		merged, err = withChanges(merged, s.saved, s.current)
	case errors.Is(err, fs.ErrNotExist):
		merged, err = s.current, nil
	case jsonfile.IsDamage(err):
		merged, err = s.current, atomicfile.SetAside(s.path)
	}
	if err != nil {
		return err
	}
	if err := jsonfile.Write(s.path, file{version, merged}); err != nil {
		return err
	}
	s.saved = s.current
	return nil
}
