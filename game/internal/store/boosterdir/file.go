package boosterdir

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

const version = 1

// Kind is what it takes to read the files of one game.
type Kind struct {
	Key        string // names its files
	Name       string // for errors
	Blank      func() State
	CheckSeats func([]Seat) error
}

// file is a sitting as it is stored.
type file struct {
	Version int             `json:"version"`
	Game    string          `json:"game"`
	Seats   []Seat          `json:"seats"`
	State   json.RawMessage `json:"state"`
	Closing bool            `json:"closing,omitempty"`
}

// contents is the same however the file was laid out.
func (f file) contents() string {
	data, _ := json.Marshal(f) // its parts have all been JSON before
	return string(data)
}

func (k Kind) read(path string) (found *Sitting, contents string, err error) {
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
	found, err = k.decode(f, info.ModTime())
	return found, f.contents(), err
}

func (k Kind) decode(f file, saved time.Time) (*Sitting, error) {
	if f.Version < 1 || f.Game != k.Key {
		return nil, errors.New("it is not a save of " + k.Name)
	}
	if err := k.CheckSeats(f.Seats); err != nil {
		return nil, err
	}
	state := k.Blank()
	if err := json.Unmarshal(f.State, state); err != nil {
		return nil, err
	}
	if err := state.Validate(len(f.Seats)); err != nil {
		return nil, err
	}
	if err := complete(f.State, state); err != nil {
		return nil, err
	}
	return &Sitting{f.Seats, state, f.Closing, saved}, nil
}
