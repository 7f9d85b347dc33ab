package main

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", 3, "how many times to kill the program in mid-game")

// awaitSave waits until the only save differs from an older one, and returns its path.
func (d *desktop) awaitSave(old []byte) string {
	d.t.Helper()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(5 * time.Millisecond) {
		paths, _ := filepath.Glob(filepath.Join(d.home, "saves", "*.ktsave"))
		if len(paths) > 1 {
			d.t.Fatalf("one game has the saves %q", paths)
		}
		for _, path := range paths {
			if now, _ := os.ReadFile(path); !bytes.Equal(now, old) {
				return path
			}
		}
	}
	d.t.Fatal("the game does not go on")
	return ""
}

func (d *desktop) kill() {
	d.check(d.program.Process.Kill())
	_ = d.program.Wait() // it says that the program was killed
}

// The AI plays without pauses here, so that saves are being written for much of the time.
func TestAKilledProgramAlwaysLeavesASaveThatResumes(t *testing.T) {
	const notOver = "\nThe game is not over.\n"
	newGame := []string{"play", "--seats", "random:white,random:blue,random:black,random:red,random:green"}
	d := launch(t)
	d.kill()
	d.check(os.WriteFile(filepath.Join(d.home, "settings.json"), []byte(`{"ai_speed": "instant", "muted": true}`), 0o600))
	d.run(newGame...)
	var file []byte
	var story string
	for range *kills {
		path := d.awaitSave(file)
		time.Sleep(rand.N(400 * time.Millisecond))
		d.kill()
		log, _ := call(t, 0, "replay", path)
		log, unfinished := strings.CutSuffix(log, notOver)
		if !unfinished {
			file, story = nil, ""
			d.check(os.Remove(path))
			d.run(newGame...)
			continue
		}
		if lastTurn := max(strings.LastIndex(story, "\nTurn "), 0); !strings.HasPrefix(log, story[:lastTurn]) {
			t.Fatalf("the game was\n%s\nand is now\n%s", story, log)
		}
		file, _ = os.ReadFile(path)
		story = log
		d.run("play", "--load", path)
	}
	d.awaitSave(file)
	d.kill()
}
