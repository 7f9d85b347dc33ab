// Package jsonfile reads and writes the small JSON files, each with a "version", that are kept for a player.
package jsonfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
)

// largestFile leaves room for the last table's decks, which carry the text of their imported cards.
const largestFile = 16 << 20

// errNewer is Read's error for a file whose version is beyond this release.
var errNewer = errors.New("it is from a newer Kitchen Table")

// Read decodes a file of at most the newest version. What the file leaves out keeps its value.
func Read[T any](path string, newest int, into *T) error {
	data, err := atomicfile.Read(path, largestFile)
	if err != nil {
		return err
	}
	// Windows editors may add a byte order mark, or save as UTF-16.
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return err
	}
	// The version is read alone first, since a newer file's other fields may mean anything.
	var header struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return plainly(err)
	}
	if header.Version > newest {
		return errNewer
	}
	return plainly(json.Unmarshal(data, into))
}

// IsDamage reports whether an error in reading a file lies in what it holds, so that it may be set aside.
// A file that is newer, or that the system would not read, may be good.
func IsDamage(err error) bool {
	_, unreadable := errors.AsType[*fs.PathError](err)
	return err != nil && !unreadable && !errors.Is(err, errNewer)
}

// Write replaces a file whole or not at all, making its folder if need be.
func Write[T any](path string, value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.WriteInFolder(path, append(data, '\n'))
}

// plainly rewords an error that speaks of Go's types.
func plainly(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case mismatch.Field == "":
		return fmt.Errorf("unexpected %s", mismatch.Value)
	default:
		return fmt.Errorf("unexpected %s for %s", mismatch.Value, mismatch.Field)
	}
}
