package window

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// releasedHome is a per-user folder that the first release wrote. Beside it, with ".txt" added to its name, is the
// inventory that the same release took of it. Neither is ever changed.
const releasedHome = "testdata/home-1"

func openReleasedHome(t *testing.T) (env *app.Env, home string) {
	home = t.TempDir()
	if err := os.CopyFS(home, os.DirFS(releasedHome)); err != nil {
		t.Fatal(err)
	}
	env = newEnv(standIn(home))
	t.Cleanup(func() { shutDown(t, env) })
	return env, home
}

func textOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAReleasedHomeFolderOpensWhole(t *testing.T) {
	env, home := openReleasedHome(t)
	got := slices.Concat(gamesIn(t, home), decksIn(env), lessonsIn(t, home), boostersIn(t, env), picturesIn(env))
	for want := range strings.Lines(textOf(t, releasedHome+".txt")) {
		if want = strings.TrimSpace(want); !slices.Contains(got, want) {
			t.Errorf("lost %s", want)
		}
	}
	if t.Failed() {
		t.Logf("found:\n%s", strings.Join(got, "\n"))
	}
}

func gamesIn(t *testing.T, home string) (lines []string) {
	paths, _ := filepath.Glob(filepath.Join(home, "*", "*"+save.Extension))
	for _, path := range paths {
		game, err := save.ReadFile(path, save.Read)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		resumed, lost, err := session.Resume(game)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		resumed.Close()
		s := game.Summary()
		lines = append(lines, fmt.Sprintf("game %s: %q, turn %d, %d moves, over %t, wins %v, fault %t", filepath.Base(path),
			game.Names(), s.Turn, len(game.Moves)-lost, s.Over, s.Table.Match.Wins, game.Fault != nil))
	}
	return lines
}

func decksIn(env *app.Env) (lines []string) {
	for _, item := range slices.Concat(env.Decks.Saved(), env.Decks.Latest()) {
		lines = append(lines, fmt.Sprintf("deck %s: %q, unsaved %t, main %s, sideboard %s",
			item.File, item.Deck.Name, item.Unsaved, digestOf(item.Deck.Cards), digestOf(item.Deck.Sideboard)))
	}
	return lines
}

func digestOf(cards []*card.Card) string {
	var names []string
	for _, c := range cards {
		names = append(names, c.Name)
	}
	slices.Sort(names)
	return fmt.Sprintf("%d cards %08x", len(names), crc32.ChecksumIEEE([]byte(strings.Join(names, "\n"))))
}

func lessonsIn(t *testing.T, home string) (lines []string) {
	lessons, err := lesson.All()
	if err != nil {
		t.Fatal(err)
	}
	progress := lesson.OpenProgress(home)
	for _, l := range lessons {
		if chapter := progress.Chapter(l); chapter != "" || progress.Tally(l) > 0 {
			lines = append(lines, fmt.Sprintf("lesson %s: %d found, chapter %q", l.ID, progress.Tally(l), chapter))
		}
	}
	return lines
}

func boostersIn(t *testing.T, env *app.Env) (lines []string) {
	hub := uitest.New(t, env.Boosters())
	for _, n := range hub.FindAll() {
		if strings.Contains(n.Label, "cannot be continued") {
			t.Error(n.Label)
		}
		if key, continues := strings.CutSuffix(string(n.ID), "/Continue"); continues {
			lines = append(lines, "booster game "+key)
		}
	}
	return lines
}

func picturesIn(env *app.Env) []string {
	for env.Pictures.Status().Looking > 0 {
		time.Sleep(time.Millisecond)
	}
	s := env.Pictures.Status()
	return []string{fmt.Sprintf("pictures: %d own, %d fetched, %d skipped", s.Own, s.Fetched, s.Skips)}
}

func TestReleasedSettingsAreKeptWhenTheyAreSavedAgain(t *testing.T) {
	env, home := openReleasedHome(t)
	if notice := env.Settings.Notice(); notice != "" {
		t.Fatal(notice)
	}
	env.Settings.Change(func(*settings.Settings) {})
	kept := valuesIn(t, filepath.Join(home, "settings.json"))
	for _, value := range valuesIn(t, filepath.Join(releasedHome, "settings.json")) {
		if !slices.Contains(kept, value) && !strings.HasPrefix(value, "/version=") {
			t.Errorf("lost %s", value)
		}
	}
}

// valuesIn lists a JSON file's values, each after the names of the fields that lead to it.
func valuesIn(t *testing.T, path string) []string {
	text := json.RawMessage(textOf(t, path))
	if !json.Valid(text) {
		t.Fatalf("%s is not JSON", path)
	}
	return valuesAt("", text)
}

func valuesAt(place string, text json.RawMessage) (values []string) {
	var fields map[string]json.RawMessage
	var items []json.RawMessage
	if json.Unmarshal(text, &fields) != nil && json.Unmarshal(text, &items) != nil {
		return []string{place + "=" + string(text)}
	}
	for name, field := range fields {
		values = append(values, valuesAt(place+"/"+name, field)...)
	}
	for i, item := range items {
		values = append(values, valuesAt(fmt.Sprint(place, "/", i), item)...)
	}
	return values
}
