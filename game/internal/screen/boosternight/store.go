package boosternight

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

const version = 1

// sitting is one game and those who play it.
type sitting struct {
	seats []Seat // as they were typed
	state State

	closing bool // the game is over, but its result has yet to be shown
	saved   time.Time
}

// file is a sitting as it is stored.
type file struct {
	Version int             `json:"version"`
	Game    string          `json:"game"`
	Seats   []Seat          `json:"seats"`
	State   json.RawMessage `json:"state"`
	Closing bool            `json:"closing,omitempty"`
}

// store keeps the latest sitting of each game, in a file for each. If a second copy of the program has played on in
// that file, each keeps its own line of play: KEY.json is joined by KEY-2.json.
type store struct {
	folder  string
	unsaved map[string]*sitting // by key: those whose last write failed, so that they last for this run
	using   map[string]origin   // by key
}

// origin is a game's file, and what it held when it was last read or written here.
type origin struct {
	path     string
	contents string
}

func openStore(home string) store {
	return store{filepath.Join(home, "boosters"), map[string]*sitting{}, map[string]origin{}}
}

// paths are a game's files, and then the first name that is free.
func (s *store) paths(g Game) (taken []string, free string) {
	for n := 1; ; n++ {
		path := filepath.Join(s.folder, g.Key+".json")
		if n > 1 {
			path = filepath.Join(s.folder, fmt.Sprint(g.Key, "-", n, ".json"))
		}
		if _, err := os.Lstat(path); err != nil {
			return taken, path
		}
		taken = append(taken, path)
	}
}

// load finds the latest unfinished sitting, or else the latest. It returns nil for a game that has never been played.
func (s *store) load(g Game) (latest *sitting, trouble error) {
	if kept := s.unsaved[g.Key]; kept != nil {
		return kept, nil
	}
	paths, _ := s.paths(g)
	for _, path := range paths {
		found, contents, err := g.read(path)
		trouble = cmp.Or(trouble, err)
		if err == nil && found.outranks(latest) {
			latest, s.using[g.Key] = found, origin{path, contents}
		}
	}
	return latest, trouble
}

func (s *sitting) outranks(other *sitting) bool {
	if other == nil || s.unfinished() != other.unfinished() {
		return other == nil || s.unfinished()
	}
	return s.saved.After(other.saved)
}

func (g Game) read(path string) (found *sitting, contents string, err error) {
	var f file
	switch err := jsonfile.Read(path, version, &f); {
	case jsonfile.IsDamage(err):
		return nil, "", fmt.Errorf("it is damaged (%w)", err)
	case err != nil:
		return nil, "", save.Cause(err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, "", save.Cause(err)
	}
	found, err = g.decode(f, info.ModTime())
	return found, f.contents(), err
}

// contents is the same however the file was laid out.
func (f file) contents() string {
	data, _ := json.Marshal(f) // its parts have all been JSON before
	return string(data)
}

func (g Game) decode(f file, saved time.Time) (*sitting, error) {
	if f.Version < 1 || f.Game != g.Key {
		return nil, errors.New("it is not a save of " + g.Name)
	}
	if err := g.validateSeats(f.Seats); err != nil {
		return nil, err
	}
	state := g.blank()
	if err := json.Unmarshal(f.State, state); err != nil {
		return nil, err
	}
	if err := state.Validate(len(f.Seats)); err != nil {
		return nil, err
	}
	if err := complete(f.State, state); err != nil {
		return nil, err
	}
	return &sitting{f.Seats, state, f.Closing, saved}, nil
}

func (s *store) keep(g Game, latest *sitting) error {
	delete(s.unsaved, g.Key)
	latest.saved = time.Now()
	err := s.write(g, latest)
	if err != nil {
		s.unsaved[g.Key] = latest
	}
	return save.Cause(err)
}

func (s *store) write(g Game, latest *sitting) error {
	state, err := json.Marshal(latest.state)
	if err != nil {
		return err
	}
	path, err := s.claim(g)
	if err != nil {
		return err
	}
	f := file{version, g.Key, latest.seats, state, latest.closing}
	if err := jsonfile.Write(path, f); err != nil {
		return err
	}
	s.using[g.Key] = origin{path, f.contents()}
	return nil
}

// claim finds a file to write that holds nothing which would be lost. One that cannot be read is set aside.
func (s *store) claim(g Game) (string, error) {
	paths, free := s.paths(g)
	for _, path := range paths {
		if _, contents, err := g.read(path); err == nil && s.using[g.Key] == (origin{path, contents}) {
			return path, nil
		}
	}
	for _, path := range paths {
		found, _, err := g.read(path)
		if err != nil {
			return path, atomicfile.SetAside(path)
		}
		if _, leadsOn := found.state.(Prelude); !found.unfinished() && !leadsOn {
			return path, nil
		}
	}
	return free, nil
}
