package boosternight_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	winchester "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/winchesterscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const fixture = "testdata/winchester-1.json"

// homeWith is a home in which a draft is saved, and the path of its file.
func homeWith(t *testing.T, data []byte) (home, path string) {
	home = t.TempDir()
	path = filepath.Join(home, "boosters", "winchester.json")
	if err := errors.Join(os.Mkdir(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return home, path
}

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func saying(words string) uitest.Match {
	return func(n *scene.Node) bool { return strings.Contains(n.Label, words) }
}

func TestASaveOfVersion1GoesOnAndIsReplacedOnlyOnRequest(t *testing.T) {
	home, path := homeWith(t, read(t, fixture))
	p := boostertest.Open(t, home, winchester.Game)
	p.Use("New game", "Open the packs", "Keep it", "Back", "Continue")
	p.Must(uitest.Labelled("Zoë, take a pile"))
	p.Must(func(n *scene.Node) bool { return n.Card.Face.Foil })
	if !bytes.Equal(read(t, path), read(t, fixture)) {
		t.Fatal("looking at a game changed its file")
	}
	p.Press(ui.Escape)
	p.Use("Booster night", "New game", "Open the packs", "Start a new game")
	if bytes.Equal(read(t, path), read(t, fixture)) || !bytes.Contains(read(t, path), []byte("Zoë")) {
		t.Error("the new game is not saved with the same seats")
	}
}

func TestAFileThatCannotBeReadIsExplainedAndKept(t *testing.T) {
	good := string(read(t, fixture))
	for cause, bad := range map[string]string{
		"it is damaged":       good[:len(good)/2],
		"from a newer":        strings.Replace(good, `"version": 1`, `"version": 2`, 1),
		"not a save of":       `{}`,
		`no card is named "X`: strings.Replace(good, `"stack": [`, `"stack": ["Xyzzy",`, 1),
		"it has 3 seats":      strings.Replace(good, `"seats": [`, `"seats": [{},`, 1),
		`"turn" has no value`: regexp.MustCompile(`"turn": \d`).ReplaceAllString(good, `"turn": null`),
		`"luck" has no value`: strings.Replace(good, `"luck"`, `"lick"`, 1),
		"a card has no name":  strings.Replace(good, `"stack": [`, `"stack": [null,`, 1),
	} {
		home, path := homeWith(t, []byte(bad))
		p := boostertest.Open(t, home, winchester.Game)
		p.Must(saying(cause))
		if p.Use("Play", "Open the packs"); string(read(t, path+".damaged-1")) != bad {
			t.Errorf("%s: the file was lost", cause)
		}
	}
}

func TestAGameThatCannotBeSavedSaysSoAndLastsForTheRun(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "boosters"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := boostertest.Open(t, home, winchester.Game)
	p.Use("Play", "Open the packs")
	p.Must(saying("cannot be saved"))
	p.Use("Menu", "Booster night", "Continue")
	p.Must(saying("take a pile"))
}

func TestADoubleClickTakesOnePile(t *testing.T) {
	p := boostertest.Open(t, t.TempDir(), winchester.Game)
	p.Use("Play", "seat/1/who/Person", "Open the packs")
	before, button := p.Scene().Prompt, p.Must(uitest.WithID("take/1"))
	p.ClickNode(button)
	p.ClickNode(button)
	if p.Scene().Prompt == before {
		t.Errorf("it is still %q", before)
	}
}

func TestTwoCopiesOfTheProgramEachKeepTheirGame(t *testing.T) {
	home, path := homeWith(t, read(t, fixture))
	first, second := boostertest.Open(t, home, winchester.Game), boostertest.Open(t, home, winchester.Game)
	first.Use("New game", "Open the packs", "Start a new game")
	firsts := read(t, path)
	second.Use("New game", "seat/0/name")
	second.Type(" II")
	second.Use("Open the packs", "Start a new game")
	if !bytes.Equal(read(t, path), firsts) {
		t.Error("the second copy wrote over the first one's game")
	}
	seconds := filepath.Join(home, "boosters", "winchester-2.json")
	if !bytes.Contains(read(t, seconds), []byte("Zoë II")) {
		t.Error("the second copy's game is not saved")
	}

	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	later := boostertest.Open(t, home, winchester.Game)
	later.Use("New game")
	later.Must(saying("Zoë II"))
}

func TestARememberedNameThatCannotBeTypedDoesNotSpoilTheSave(t *testing.T) {
	home := t.TempDir()
	p := boostertest.Open(t, home, winchester.Game)
	p.Env.Settings.Change(func(s *settings.Settings) { s.Remember("Mary\u00a0Ann", func(*settings.Person) {}) })
	p.Use("Play", "Open the packs")
	boostertest.Open(t, home, winchester.Game).Must(uitest.Labelled("Continue"))
}

func TestARightClickEndsTheTypingOfANameAndKeepsTheSeats(t *testing.T) {
	p := boostertest.Open(t, t.TempDir(), winchester.Game)
	p.Use("Play", "seat/0/name")
	p.Type("Kim")
	p.RightClick()
	if field := p.Must(uitest.WithID("seat/0/name")); field.On || field.Label != "Kim" {
		t.Errorf("the field holds %q, and has a caret: %v", field.Label, field.On)
	}
}
