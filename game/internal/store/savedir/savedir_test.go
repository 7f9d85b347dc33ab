package savedir_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
)

func after(t *testing.T, moves int) save.Game {
	return savetest.Play(t, "human:red,random:green", 1, moves)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expectGames checks the number of moves in each of the archive's games, shortest first.
func expectGames(t *testing.T, a *savedir.Dir, want ...int) {
	t.Helper()
	var got []int
	for entry := range a.Games() {
		game, _, err := a.Load(entry.Path)
		must(t, err)
		got = append(got, len(game.Moves))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the games have %v moves, want %v", got, want)
	}
}

func TestAGameKeepsOneFileAndANewGameGetsAnother(t *testing.T) {
	a := savedir.Open(t.TempDir())
	slot := a.NewSlot()
	for moves := range 5 {
		slot.Keep(after(t, moves))
		expectGames(t, a, moves)
	}
	a.NewSlot().Keep(after(t, 9))
	expectGames(t, a, 4, 9)
}

func TestTheGamePlayedLastComesFirstWhicheverIsWrittenLast(t *testing.T) {
	a, early, late := savedir.Open(t.TempDir()), after(t, 0), after(t, 200)
	first, second := a.NewSlot(), a.NewSlot()
	for range 10 {
		second.Keep(early)
		time.Sleep(time.Millisecond) // for coarse clocks
		first.Keep(late)
		if newest := slices.Collect(a.Games())[0]; newest.Turn == 0 {
			t.Fatal("the earlier game comes first")
		}
	}
}

func TestAGameIsWrittenWithoutBeingWaitedFor(t *testing.T) {
	home := t.TempDir()
	savedir.Open(home).NewSlot().Keep(after(t, 3))
	for start := time.Now(); len(slices.Collect(savedir.Open(home).Games())) == 0; time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("nothing was written")
		}
	}
}

func TestTwoCopiesThatContinueOneGameEachKeepTheirOwn(t *testing.T) {
	home := t.TempDir()
	first, second := savedir.Open(home), savedir.Open(home)
	mine := first.NewSlot()
	mine.Keep(after(t, 1))
	_, theirs, err := second.Load(slices.Collect(first.Games())[0].Path)
	must(t, err)
	theirs.Keep(after(t, 2))
	expectGames(t, second, 2)
	mine.Keep(after(t, 3))
	expectGames(t, first, 2, 3)
	theirs.Keep(after(t, 4))
	expectGames(t, second, 3, 4)
}

func TestAFileFromElsewhereIsNeverWrittenTo(t *testing.T) {
	a, path := savedir.Open(t.TempDir()), filepath.Join(t.TempDir(), "mine.ktsave")
	must(t, new(after(t, 1)).WriteFile(path, time.Time{}))
	_, slot, err := a.Load(path)
	must(t, err)
	slot.Keep(after(t, 2))
	expectGames(t, a, 2)
	if game, _, _ := a.Load(path); len(game.Moves) != 1 {
		t.Errorf("it now has %d moves", len(game.Moves))
	}
}

func TestAFailedWriteIsToldKeptInMemoryAndTriedAgain(t *testing.T) {
	home := t.TempDir()
	obstacle := filepath.Join(home, "saves")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	a := savedir.Open(home)
	slot := a.NewSlot()
	if slot.Keep(after(t, 1)); a.Flush() == nil || slot.Trouble() == nil {
		t.Fatal("no trouble was told")
	}
	expectGames(t, a, 1)
	must(t, os.Remove(obstacle))
	must(t, a.Flush())
	expectGames(t, savedir.Open(home), 1)
	must(t, slot.Trouble())
}

func TestOnlyAnAbandonedHalfWrittenFileIsClearedAway(t *testing.T) {
	home := t.TempDir()
	folder := filepath.Join(home, "saves")
	must(t, os.Mkdir(folder, 0o700))
	for name, age := range map[string]time.Duration{".a.ktsave-1": 2 * time.Hour, ".b.ktsave-2": 0, "notes.txt": 2 * time.Hour} {
		must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		must(t, os.Chtimes(filepath.Join(folder, name), time.Time{}, time.Now().Add(-age)))
	}
	expectGames(t, savedir.Open(home))
	if left, _ := os.ReadDir(folder); len(left) != 2 || left[0].Name() != ".b.ktsave-2" {
		t.Errorf("left %v", left)
	}
}
