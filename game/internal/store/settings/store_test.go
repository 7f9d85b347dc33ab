package settings_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func folderWith(t *testing.T, content string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "settings.json"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func read(t *testing.T, folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectDefaults(t *testing.T, store *settings.Store, notice string) {
	t.Helper()
	if !reflect.DeepEqual(store.Get(), settings.Default()) || !strings.Contains(store.Notice(), notice) {
		t.Errorf("got %+v and %q, want the defaults and %q", store.Get(), store.Notice(), notice)
	}
}

func mute(s *settings.Settings) { s.Muted = true }

func TestSettingsAreKeptByName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	store := settings.Open(folder)
	store.Change(func(s *settings.Settings) {
		s.Volume, s.TextSize, s.AISpeed = 0, settings.LargestText, settings.SlowSpeed
		s.OthersStops.Toggle(play.End)
		s.LastTable.Undo = setup.UndoUntilSeen
		s.LastTable.Chairs[1] = setup.Chair{Name: "さくら", Who: setup.Hard, Deck: "blue"}
	})
	if again := settings.Open(folder); !reflect.DeepEqual(again.Get(), store.Get()) || again.Notice() != "" {
		t.Errorf("got %+v and %q, want %+v", again.Get(), again.Notice(), store.Get())
	}
	for _, name := range []string{"largest", "slow", "end", "until-seen", "hard"} {
		if !strings.Contains(read(t, folder, "settings.json"), `"`+name+`"`) {
			t.Errorf("the file lacks %q", name)
		}
	}
}

func TestADamagedFileIsExplainedAndSetAside(t *testing.T) {
	for content, cause := range map[string]string{
		`{"volume": 0.2, "mut`:           "unexpected end",
		`[]`:                             "unexpected array",
		`{"volume": "loud"}`:             "unexpected string for volume",
		`{"volume": 11}`:                 "from 0 to 1",
		`{"ai_speed": "warp"}`:           `"warp" is not slow, normal, fast or instant`,
		`{"text_size": 9}`:               "unexpected number for text_size",
		`{"own_stops": ["lunch"]}`:       `"lunch" is not a step`,
		`{"last_table": {"chairs": []}}`: "2 to 5 seats",
	} {
		folder := folderWith(t, content)
		store := settings.Open(folder)
		expectDefaults(t, store, cause)
		store.Change(mute)
		if read(t, folder, "settings.json.damaged-1") != content || !settings.Open(folder).Get().Muted {
			t.Errorf("%s: the file was lost, or the change was", content)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "volume": {"music": 1}}`
	folder := folderWith(t, newer)
	store := settings.Open(folder)
	expectDefaults(t, store, "newer")
	if store.Change(mute); !store.Get().Muted || read(t, folder, "settings.json") != newer {
		t.Error("the change was dropped, or the file overwritten")
	}
}

func TestAShortFileFromNotepadIsRead(t *testing.T) {
	want := settings.Default()
	want.AISpeed, want.Seasoned = settings.FastSpeed, true
	if got := settings.Open(folderWith(t, "\ufeff{\"ai_speed\": \"Fast\"}\r\n")).Get(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAFailedSaveIsNoticed(t *testing.T) {
	folder := t.TempDir()
	store := settings.Open(folder)
	if err := os.Mkdir(filepath.Join(folder, "settings.json"), 0o700); err != nil {
		t.Fatal(err)
	}
	store.Change(mute)
	if left, _ := os.ReadDir(folder); !strings.Contains(store.Notice(), "could not be saved") || len(left) != 1 {
		t.Errorf("notice %q, files %v", store.Notice(), left)
	}
}

func TestTwoCopiesOfTheProgramKeepEachOthersChanges(t *testing.T) {
	tell := func(name, topic string) func(*settings.Settings) {
		return func(s *settings.Settings) {
			s.Remember(name, func(p *settings.Person) { p.Told = append(p.Told, topic) })
		}
	}
	folder := t.TempDir()
	first, second := settings.Open(folder), settings.Open(folder)
	first.Change(func(s *settings.Settings) {
		s.Volume, s.LastTable.Chairs[0].Name = 0.2, "Ann"
		s.Remember("Ann", func(p *settings.Person) { p.Help.Life = 30 })
	})
	first.Change(tell("Ann", "lands"))
	second.Change(mute)
	second.Change(tell("Ann", "combat"))
	second.Change(tell("Bob", "stack"))
	first.Change(func(s *settings.Settings) { s.TextSize = settings.LargeText })

	got := settings.Open(folder).Get()
	if got.Volume != 0.2 || !got.Muted || got.TextSize != settings.LargeText || got.LastTable.Chairs[0].Name != "Ann" {
		t.Errorf("got %+v", got)
	}
	ann, bob := got.Person("Ann"), got.Person("Bob")
	if ann.Help.Life != 30 || strings.Join(append(ann.Told, bob.Told...), " ") != "lands combat stack" {
		t.Errorf("got %+v", got.People)
	}
}
