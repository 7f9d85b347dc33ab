package parse

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

var surveyPath = flag.String(
	"survey",
	"",
	"write each legal card's text, reading and gaps to this file, as JSON lines",
)

// TestCorpus compiles every legal card.
func TestCorpus(t *testing.T) {
	type row struct {
		Name, Text, Reading string
		Rank                int
		Gaps                []Gap
	}
	var survey bytes.Buffer
	rows, automatic := json.NewEncoder(&survey), 0
	fixtures := Fixtures{Ring: &ir.Card{Name: "The Ring"}, Initiative: &ir.Card{Name: "The Initiative"}}
	for _, c := range legalCards(t) {
		p := c.printed()
		compiled, gaps := Card(p, fixtures)
		if err := program.Check(compiled); err != nil && gaps == nil {
			gaps = []Gap{{Line: p.Faces[0].Text, Why: "engine: " + err.Error()}}
		}
		r := row{Name: c.Name, Rank: c.Rank, Gaps: gaps}
		if gaps == nil {
			automatic++
		}
		if *surveyPath == "" {
			continue
		}
		for _, f := range p.Faces {
			r.Text += withoutReminders(f.Text) + "\n"
		}
		r.Reading = reading.Card(compiled)
		if err := rows.Encode(r); err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("%d cards have no gap", automatic)
	if automatic < 5000 {
		t.Errorf("only %d cards have no gap", automatic)
	}
	if *surveyPath != "" {
		if err := os.WriteFile(*surveyPath, survey.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
