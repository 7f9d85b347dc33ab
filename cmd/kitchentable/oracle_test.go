package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const inventedCards = `{"name":"Tin Hound","layout":"normal","mana_cost":"{1}","type_line":"Artifact Creature — Dog","power":"2","toughness":"1"}
{"name":"Riddle Box","layout":"normal","mana_cost":"{2}","type_line":"Artifact","oracle_text":"Wobble the moon."}
{"name":"Serra Angel","layout":"normal","type_line":"Creature — Angel"}
{"name":"Nameless"}
`

func fileOf(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// importInvented gives the test a home of its own, with the invented cards in it.
func importInvented(t *testing.T) (printed string) {
	t.Helper()
	t.Setenv("KITCHENTABLE_HOME", t.TempDir())
	printed, _ = call(t, 0, "oracle", "import", fileOf(t, "cards.jsonl", inventedCards))
	return printed
}

func TestImportedCardsAreFoundAndOutlastAFailedImport(t *testing.T) {
	_, stderr := call(t, exitBadCall, "oracle", "report")
	expectIn(t, stderr, "no cards have been imported")
	expectIn(t, importInvented(t), "Imported 3 cards.\nSkipped 1 row that made no sense:\n  row 4: it has no layout")

	_, stderr = call(t, exitBadCall, "oracle", "import", fileOf(t, "cut.jsonl", inventedCards[:200]))
	expectIn(t, stderr, "cut.jsonl was not imported: it is cut short")
	stdout, _ := call(t, 0, "cards", "riddle")
	expectIn(t, stdout, "Riddle Box {2}\nArtifact\nWobble the moon.\nNot understood: ")
	_, stderr = call(t, exitBadCall, "cards", "Tin Huond")
	expectIn(t, stderr, `did you mean "Tin Hound"?`)
	if stdout, _ = call(t, 0, "cards"); strings.Contains(stdout, "Tin Hound") {
		t.Error("the list of built-in cards has an imported one")
	}
}

func TestTheReportHasALineForEachCard(t *testing.T) {
	importInvented(t)
	stdout, _ := call(t, 0, "oracle", "report", "--json")
	reports := map[string]cardReport{}
	for line := range strings.Lines(stdout) {
		var report cardReport
		if err := json.Unmarshal([]byte(line), &report); err != nil {
			t.Fatal(err)
		}
		reports[report.Name] = report
	}
	if angel := reports["Serra Angel"]; angel.Status != automatic || angel.How != builtIn || angel.Reading != "Flying, vigilance" {
		t.Errorf("got %+v", angel)
	}
	if box := reports["Riddle Box"]; len(reports) != 3 || box.Status != byHand || len(box.Gaps) != 1 {
		t.Errorf("got %+v", reports)
	}
}

func TestADeckWithACardThatIsNotAutomaticIsReadWholeAndSimulatedOnlyWithStandIns(t *testing.T) {
	deck := fileOf(t, "riddles.txt", "56 Plains\n4 riddle box\n")
	stdout, _ := call(t, exitFailed, "deck", "check", "--json", deck)
	if strings.Contains(stdout, "by_hand") {
		t.Errorf("with no imported cards it prints %s", stdout)
	}
	importInvented(t)
	stdout, _ = call(t, 0, "deck", "check", "--json", deck)
	expectIn(t, stdout, `{"name":"Riddle Box","count":4}`)
	expectIn(t, stdout, `"commanders":[],"by_hand":["Riddle Box"]`)
	_, stderr := call(t, exitBadCall, "sim", "--seats", "random:red,random:"+deck)
	expectIn(t, stderr, "has a card that is not automatic: Riddle Box")
	stdout, _ = call(t, 0, "sim", "--games", "1", "--stand-ins", "--seats", "random:red,random:"+deck)
	expectIn(t, stdout, "1 games, 0 drawn, 0 unfinished")

	stdout, _ = call(t, exitFailed, "deck", "check", fileOf(t, "typo.txt", "60 Tin Huond"))
	expectIn(t, stdout, "the nearest is Tin Hound")
}
