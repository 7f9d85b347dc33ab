package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var sampleSaves = filepath.Join("..", "..", "game", "internal", "store", "save", "testdata", "v1")

func TestSimSavesTheGamesThatItPlaysAndReplacesNone(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "games")
	sim := []string{"sim", "--seats", "easy:red,random:green", "--games", "2"}
	digest := func(args ...string) string {
		out, _ := call(t, 0, append(sim, args...)...)
		words := strings.Fields(out)
		return words[len(words)-1]
	}
	if digest() != digest("--save-dir", folder) {
		t.Error("saving changes the games")
	}
	log, _ := call(t, 0, "replay", filepath.Join(folder, "game-0002.ktsave"))
	expectIn(t, log, "Green goes first.")
	expectIn(t, log, "wins the game.")
	_, stderr := call(t, exitBadCall, append(sim, "--save-dir", folder)...)
	expectIn(t, stderr, "game-0001.ktsave is there already")
}

func TestReplayNamesHiddenCardsOnlyOnceTheGameIsOver(t *testing.T) {
	for name, want := range map[string]string{
		"finished": "Player 1 draws 5 × Swamp", "mulligans": "Player 1 draws 7 cards.", "staged-report": "A fault stopped the game here: index out of range",
	} {
		log, _ := call(t, 0, "replay", filepath.Join(sampleSaves, name+".ktsave"))
		expectIn(t, log, want)
	}
}

func TestAFileThatIsNoSaveIsABadCall(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("KITCHENTABLE_HOME", folder)
	empty := filepath.Join(folder, "empty")
	if err := os.WriteFile(empty, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	causes := map[string]string{empty: "it is empty", folder: "it is a folder", empty + "2": "no such file", "main.go": "not a Kitchen Table save"}
	for path, cause := range causes {
		for _, command := range [][]string{{"replay", path}, {"play", "--load", path}} {
			_, stderr := call(t, exitBadCall, command...)
			expectIn(t, stderr, cause)
		}
	}
}
