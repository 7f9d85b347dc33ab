package ai_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/scenario"
)

// The files are written for hard, and are run at every level from the weakest that should pass them.
func TestScenarios(t *testing.T) {
	for file, weakest := range map[string]ai.Level{
		"blunders.yaml": ai.Easy, "tactics.yaml": ai.Normal, "lethal.yaml": ai.Normal, "judgement.yaml": ai.Normal,
		"mechanics.yaml": ai.Normal, "planeswalkers.yaml": ai.Normal, "command.yaml": ai.Normal, "crowd.yaml": ai.Normal,
		"brink.yaml": ai.Normal, "variants.yaml": ai.Normal,
	} {
		runFrom(t, weakest, file)
	}
}

func TestScenariosOfRealCards(t *testing.T) {
	t.Setenv("KITCHENTABLE_HOME", hometest.CorpusHome(t))
	runFrom(t, ai.Normal, "real-control.yaml")
	runFrom(t, ai.Normal, "real-tactics.yaml")
	runFrom(t, ai.Normal, "real-choices.yaml")
	runFrom(t, ai.Normal, "real-variants.yaml")
	runFrom(t, ai.Hard, "real-foresight.yaml")
}

func runFrom(t *testing.T, weakest ai.Level, file string) {
	for level := weakest; level <= ai.Hard; level++ {
		t.Run(level.String()+"/"+file, func(t *testing.T) {
			results, err := scenario.RunFile(atLevel(t, file, level))
			if err != nil || len(results) == 0 {
				t.Fatalf("%d scenarios: %v", len(results), err)
			}
			for _, result := range results {
				if result.Err != nil {
					t.Errorf("%s: %v", result.Name, result.Err)
				}
			}
		})
	}
}

func atLevel(t *testing.T, file string, level ai.Level) (path string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), file)
	text = bytes.ReplaceAll(text, []byte("autoplay: hard"), []byte("autoplay: "+level.String()))
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
