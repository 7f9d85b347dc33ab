//go:build wine

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// TestTheWindowsBuildUnderWine needs the prefix that .ci/wine makes.
func TestTheWindowsBuildUnderWine(t *testing.T) {
	if os.Getenv("WINEPREFIX") == "" {
		t.Fatal("run .ci/wine, which sets WINEPREFIX")
	}
	program := filepath.Join(t.TempDir(), "kitchentable.exe")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=windows", "GOARCH=amd64"), t.Output()
	d := newDesktop(t) // one for all, since Wine stays with its first display
	d.check(build.Run())
	d.check(os.WriteFile(filepath.Join(d.home, "settings.json"), []byte(`{"muted": true}`), 0o600))
	d.command = []string{"wine", program}
	t.Cleanup(func() { _ = exec.Command("wineserver", "--kill").Run() }) // it may have ended already

	for _, part := range []struct {
		name string
		run  func(*desktop)
	}{
		{"a sim has the same digest as here", simsAlike},
		{"a play is saved and continued", playsAndContinues},
		{"a name is typed and a save is picked", typesAndPicksAFile},
		{"an error after a double click is shown and logged", showsItsError},
	} {
		if !t.Run(part.name, func(t *testing.T) {
			d.t = t
			part.run(d)
		}) {
			return
		}
	}
}

func simsAlike(d *desktop) {
	args := []string{"sim", "--seats", "normal:red,easy:blue,random:ring", "--games", "6", "--json"}
	here, _ := call(d.t, 0, args...)
	sim := exec.Command(d.command[0], append(d.command[1:], args...)...)
	sim.Env, sim.Stderr = d.env, d.t.Output()
	there, err := sim.Output()
	d.check(err)
	var want, got struct{ Digest string }
	d.check(json.Unmarshal([]byte(here), &want))
	d.check(json.Unmarshal(there, &got))
	if got != want || got.Digest == "" {
		d.t.Errorf("got %s, want %s", there, here)
	}
}

func playsAndContinues(d *desktop) {
	d.open("play", "--scenario", "testdata/drags.yaml", "--seed", "1")
	d.drag(in("hand", "Mountain"), named("seat/0/panel"))
	d.await(in("battlefield", "Mountain"))
	d.eventually("the land is saved", func() bool {
		log, _ := call(d.t, 0, "replay", d.awaitSave(nil))
		return strings.Contains(log, "plays Mountain")
	})
	d.kill()
	d.open()
	d.click("Continue")
	d.await(in("battlefield", "Mountain"))
	d.await(in("hand", "Lightning Bolt"))
}

func typesAndPicksAFile(d *desktop) {
	// The dump's path is relative, so it goes astray if the dialog moves the working directory under it.
	save, err := os.ReadFile(filepath.Join(sampleSaves, "finished.ktsave"))
	d.check(err)
	path := filepath.Join(d.t.TempDir(), "finished.ktsave")
	d.check(os.WriteFile(path, save, 0o600))
	d.t.Chdir(d.home)
	d.dump = filepath.Base(d.dump)
	d.open()
	d.click("New table")
	d.click("chair/0/name")
	d.await(func(n shown) bool { return n.Kind == "field" && n.On })
	d.xdotool("type", "Sam")
	d.await(named("Choose a deck for Sam"))
	d.click("Back")

	d.click("Open a save")
	d.click("Open a file")
	d.await(named("Cancel"))
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Open a save$", "windowfocus", "--sync")
	d.xdotool("sleep", "1", "type", "Z:"+strings.ReplaceAll(path, "/", `\`))
	d.xdotool("key", "Return")
	d.await(named("Life totals"))
}

func showsItsError(d *desktop) {
	start := exec.Command("wine", "start", "/wait", "/unix", d.command[1], "no-such-command") // with a console of its own
	start.Env = d.env
	d.start(start)
	d.eventually("the error is logged", func() bool {
		log, _ := os.ReadFile(filepath.Join(d.home, "errors.log"))
		return strings.Contains(string(log), "no-such-command")
	})
	d.eventually("the message box opens", func() bool {
		search := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Kitchen Table$")
		search.Env = d.env
		return search.Run() == nil
	})
}

// open runs the program, and finds its window, above which Wine leaves room for a title.
func (d *desktop) open(args ...string) {
	_ = os.Remove(d.dump) // the last run's, if any
	d.run(args...)
	d.await(func(shown) bool { return true })
	search := exec.Command("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Kitchen Table$", "getwindowgeometry")
	search.Env = d.env
	geometry, err := search.Output()
	d.check(err)
	_, position, _ := strings.Cut(string(geometry), ",")
	_, err = fmt.Sscan(position, &d.top)
	d.check(err)
}

func (d *desktop) eventually(what string, holds func() bool) {
	d.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			d.t.Fatal("it never happens that", what)
		}
	}
}
