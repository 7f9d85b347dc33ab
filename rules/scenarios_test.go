package rules_test

import (
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/scenario"
)

func TestEveryScenarioPasses(t *testing.T) {
	files, err := filepath.Glob("testdata/scenarios/*/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no scenarios: %v", err)
	}
	for _, file := range files {
		results, err := scenario.RunFile(file)
		if err != nil {
			t.Error(err)
		}
		for _, result := range results {
			t.Run(result.Name, func(t *testing.T) {
				if result.Err != nil {
					t.Error(result.Err)
				}
			})
		}
	}
}
