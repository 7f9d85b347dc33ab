package jsonfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
)

type note struct {
	Version int    `json:"version"`
	Text    string `json:"text"`
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "new", "note.json"), note{1, "Dáin"}
	var got note
	if err := errors.Join(jsonfile.Write(path, want), jsonfile.Read(path, 1, &got)); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOnlyAFaultInAFileOfAKnownVersionIsDamage(t *testing.T) {
	for content, want := range map[string]struct {
		err    string
		damage bool
	}{
		"\uFEFF{\"version\": 1}":     {},
		"\xff\xfe{\x00}\x00":         {},
		`{"version": 2, "text": []}`: {"it is from a newer Kitchen Table", false},
		`{"version": 1, "text": []}`: {"unexpected array for text", true},
		`[]`:                         {"unexpected array", true},
		``:                           {"unexpected end of JSON input", true},
	} {
		path := filepath.Join(t.TempDir(), "note.json")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		err := jsonfile.Read(path, 1, new(note))
		if (err == nil) != (want.err == "") || err != nil && err.Error() != want.err || jsonfile.IsDamage(err) != want.damage {
			t.Errorf("%q: got %v, want %+v", content, err, want)
		}
	}
}

func TestAFileThatCannotBeOpenedIsNotDamaged(t *testing.T) {
	folder := t.TempDir()
	if err := jsonfile.Read(filepath.Join(folder, "absent.json"), 1, new(note)); !errors.Is(err, fs.ErrNotExist) || jsonfile.IsDamage(err) {
		t.Errorf("an absent file: %v", err)
	}
	if err := jsonfile.Read(folder, 1, new(note)); err == nil || jsonfile.IsDamage(err) {
		t.Errorf("a folder: %v", err)
	}
}
