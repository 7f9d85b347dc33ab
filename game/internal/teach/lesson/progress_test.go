package lesson

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func homeWith(t *testing.T, text string) (home, path string) {
	t.Helper()
	home = t.TempDir()
	path = filepath.Join(home, progressFile)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return home, path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheFirstFormatOfProgressOpensWholeAndLosesNothing(t *testing.T) {
	for _, mark := range []string{"", "\ufeff"} {
		home, path := homeWith(t, mark+contents(t, "testdata/lessons-1.json"))
		p, attacking := OpenProgress(home), withID(t, "attacking")
		if p.Notice() != "" || p.Tally(attacking) != 2 {
			t.Fatalf("%d endings, want 2: %s", p.Tally(attacking), p.Notice())
		}
		tutor, err := Begin(withID(t, "first-game"), p)
		if want := "Your first game, part 4 of 6: Blocking"; err != nil || tutor.Heading() != want {
			t.Errorf("the first game goes on at %q, want %q: %v", tutor.Heading(), want, err)
		}
		p.Find(attacking, attacking.Branches[0])
		if OpenProgress(home).Tally(attacking) != 3 || !strings.Contains(contents(t, path), "Kept all the same") {
			t.Errorf("saved %s", contents(t, path))
		}
	}
}

func TestTwoWindowsKeepEachOthersEndings(t *testing.T) {
	home, l := filepath.Join(t.TempDir(), "new"), withID(t, "blocking")
	one, other := OpenProgress(home), OpenProgress(home)
	one.Find(l, l.Branches[0])
	other.Find(l, l.Branches[1])
	if n := OpenProgress(home).Tally(l); n != 2 {
		t.Errorf("%d endings are kept, want 2", n)
	}
}

func TestProgressThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	l := withID(t, "blocking")
	for text, keptAs := range map[string]string{
		`{"version": 2, "lessons": []}`:  "",
		`{"version": 1, "lessons": [1]}`: ".damaged-1",
		`{"version": 1, "less`:           ".damaged-1",
		`{"volume": 1}`:                  ".damaged-1",
	} {
		home, path := homeWith(t, text)
		p := OpenProgress(home)
		if !strings.Contains(p.Notice(), progressFile) {
			t.Errorf("%s: the notice is %q", text, p.Notice())
		}
		if p.Find(l, l.Branches[0]); p.Tally(l) != 1 || contents(t, path+keptAs) != text {
			t.Errorf("%s: %d endings, and the file is now %s", text, p.Tally(l), contents(t, path+keptAs))
		}
		if saved := OpenProgress(home).Tally(l) == 1; saved != (keptAs != "") || saved != (p.Notice() == "") {
			t.Errorf("%s: saved is %v, and the notice is %q", text, saved, p.Notice())
		}
	}
}

func TestTwoWindowsKeepEachOthersPlaceInALesson(t *testing.T) {
	home, game, blocking := t.TempDir(), withID(t, "first-game"), withID(t, "blocking")
	one := OpenProgress(home)
	one.Reach(game, "early")
	other := OpenProgress(home)
	one.Reach(game, "late")
	other.Find(blocking, blocking.Branches[0])
	if got := OpenProgress(home).Chapter(game); got != "late" {
		t.Errorf("the first game goes on at %q", got)
	}
}

func TestEachPersonHasTheirOwnProgressAndTheFirstReleasesIsTheGuests(t *testing.T) {
	home, _ := homeWith(t, contents(t, "testdata/lessons-1.json"))
	p, attacking, blocking := OpenProgress(home), withID(t, "attacking"), withID(t, "blocking")
	p.SwitchTo(" Zoe\u0308 ")
	if p.Find(blocking, blocking.Branches[1]); p.Tally(attacking) != 0 || p.Done(blocking) {
		t.Errorf("after one mistake she has %d endings of another lesson, and done is %v", p.Tally(attacking), p.Done(blocking))
	}
	p.Find(blocking, blocking.Branches[0])
	if p = OpenProgress(home); p.Learner() != "zoë" || !p.Done(blocking) {
		t.Errorf("%q is learning, and done is %v", p.Learner(), p.Done(blocking))
	}
	if p.SwitchTo(""); p.Tally(attacking) != 2 || p.Tally(blocking) != 0 {
		t.Errorf("the guest has %d and %d endings", p.Tally(attacking), p.Tally(blocking))
	}
}
