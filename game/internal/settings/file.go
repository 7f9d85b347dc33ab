package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	version     = 1
	largestFile = 1 << 20
)

var errNewer = errors.New("it is from a newer Kitchen Table")

type file struct {
	Version int `json:"version"`
	Settings
}

func encode(s Settings) ([]byte, error) {
	data, err := json.MarshalIndent(file{version, s}, "", "  ")
	return append(data, '\n'), err
}

// decode reads a file in which any setting may be missing, and so keeps its default.
func decode(r io.Reader) (Settings, error) {
	// Windows editors may add a byte order mark, or save as UTF-16.
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(r, largestFile), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return Settings{}, err
	}
	// The version is read alone first, since a newer file's other fields may mean anything.
	var header struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return Settings{}, plainly(err)
	}
	if header.Version > version {
		return Settings{}, errNewer
	}
	s := Default()
	s.Seasoned = true        // unless the file says otherwise
	s.LastTable.Chairs = nil // or the file's chairs would inherit from the default ones
	if err := json.Unmarshal(data, &s); err != nil {
		return Settings{}, plainly(err)
	}
	if s.LastTable.Chairs == nil {
		s.LastTable.Chairs = Default().LastTable.Chairs
	}
	return s, s.validate()
}

// plainly rewords an error that speaks of Go's types.
func plainly(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("unexpected %s", mismatch.Value)
		}
		return fmt.Errorf("unexpected %s for %s", mismatch.Value, mismatch.Field)
	}
	return err
}
