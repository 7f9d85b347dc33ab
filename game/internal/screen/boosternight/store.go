package boosternight

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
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

// store keeps the latest sitting of each game, in a file for each.
type store struct {
	folder  string
	unsaved map[string]*sitting // by key: those whose last write failed, so that they last for this run
}

func (s *store) path(g Game) string { return filepath.Join(s.folder, g.Key+".json") }

// load returns nil for a game that has never been played here.
func (s *store) load(g Game) (*sitting, error) {
	if kept := s.unsaved[g.Key]; kept != nil {
		return kept, nil
	}
	var f file
	switch err := jsonfile.Read(s.path(g), version, &f); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case jsonfile.IsDamage(err):
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case err != nil:
		return nil, save.Cause(err)
	}
	info, err := os.Stat(s.path(g))
	if err != nil {
		return nil, save.Cause(err)
	}
	return g.decode(f, info.ModTime())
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
	if _, unreadable := s.load(g); unreadable != nil {
		if err := atomicfile.SetAside(s.path(g)); err != nil {
			return err
		}
	}
	return jsonfile.Write(s.path(g), file{version, g.Key, latest.seats, state, latest.closing})
}
