package settings_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/play"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
)

func TestOnlyANewPlayerHasTheCoachUnasked(t *testing.T) {
	for folder, want := range map[string]bool{t.TempDir(): true, folderWith(t, `{"version": 1, "volume": 0.5}`): false} {
		for range 2 { // saving must not change who is new
			store := settings.Open(folder)
			if got := store.Get().Person("Mia").Help.Coach; got != want {
				t.Errorf("the coach is %v, want %v", got, want)
			}
			store.Change(mute)
		}
	}
}

func TestHelpFollowsANameToAnyChair(t *testing.T) {
	folder, help := t.TempDir(), setup.Help{LearningPace: true, Life: 30}
	store := settings.Open(folder)
	before := store.Get()
	store.Change(func(s *settings.Settings) {
		s.Remember("Mia", func(p *settings.Person) { p.Help, p.Told = help, []string{"stack"} })
	})
	if before.Person("Mia").Help == help {
		t.Error("an earlier copy of the settings changed")
	}
	tomorrow := settings.Open(folder).Get()
	chairs := tomorrow.Helped(setup.Table{Chairs: []setup.Chair{{Name: "Mia", Who: setup.Easy}, {Name: "MIA"}}}).Chairs
	if chairs[0].Help != (setup.Help{}) || chairs[1].Help != help || !slices.Equal(tomorrow.Person("mia").Told, []string{"stack"}) {
		t.Errorf("got %+v and %+v", chairs, tomorrow.People)
	}
}

func TestAnImpossibleStartingLifeIsExplained(t *testing.T) {
	expectDefaults(t, settings.Open(folderWith(t, `{"people": {"mia": {"help": {"life": -3}}}}`)), `for "mia", starting life is from 1 to 99`)
}

func TestStopsThatWereKeptForEverybodyAreWhereEachPersonStarts(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "settings.json"), []byte(`{"version": 1, "own_stops": ["upkeep"]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	settings.Open(home).Change(func(s *settings.Settings) { s.ToggleStop("Ann", true, play.Upkeep) })
	s := settings.Open(home).Get()
	if ann, ben := s.StopsOf("ann"), s.StopsOf("Ben"); ann.Own.Has(play.Upkeep) || !ben.Own.Has(play.Upkeep) {
		t.Errorf("Ann stops at %+v, and Ben at %+v", ann, ben)
	}
}
