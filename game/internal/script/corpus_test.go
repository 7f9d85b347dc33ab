package script

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// eachResult runs the documents of some files, each as a test named by its file and its title.
func eachResult(t *testing.T, pattern string, cards Cards, test func(*testing.T, Result)) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("found no scenarios: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			results, err := RunFile(file, cards)
			if err != nil {
				t.Fatal(err)
			}
			for _, result := range results {
				t.Run(result.Name, func(t *testing.T) { test(t, result) })
			}
		})
	}
}

const realCards = "../../../rules/testdata/real-cards/"

// expectPass fails a scenario that does not pass, unless it is stopped by a card that is listed as not automatic yet.
func expectPass(t *testing.T, result Result) {
	listed, err := os.ReadFile(realCards + "not-automatic.txt")
	switch {
	case err != nil:
		t.Fatal(err)
	case result.Gap != "" && slices.Contains(strings.Split(string(listed), "\n"), result.Gap):
		t.Skip(result.Err)
	case result.Err != nil:
		t.Error(result.Err)
	}
}

func TestTheScenariosOfRealCardsPass(t *testing.T) {
	eachResult(t, realCards+"*/*.yaml", hometest.Corpus(t), expectPass)
}

func TestNoAcceptanceCaseIsSkipped(t *testing.T) {
	for _, folder := range []string{"any-card", "variants"} {
		eachResult(t, realCards+folder+"/*.yaml", hometest.Corpus(t), func(t *testing.T, result Result) {
			if result.Gap != "" {
				t.Error(result.Err)
			}
		})
	}
}

// parsedInstead gives a built-in card as its Oracle text compiles, if the corpus has it.
type parsedInstead struct{ *oraclefile.Cards }

func (p parsedInstead) Find(name string) *card.Card {
	if printed := p.Printed(name); printed != nil {
		return pool.Compile(printed)
	}
	return p.Cards.Find(name)
}

func TestTheParsedTextOfBuiltInCardsPassesTheirScenarios(t *testing.T) {
	eachResult(t, casesPattern, parsedInstead{hometest.Corpus(t)}, expectPass)
}
