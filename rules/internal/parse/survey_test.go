package parse

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

var (
	surveyPath = flag.String("survey", "", "write each legal card's text, reading and gaps to this file, as JSON lines")
	sincePath  = flag.String("since", "", "list the cards that read otherwise than in this earlier survey")
)

// floors are the least coverage that passes. Raise them with it, and lower one only to make a gap of a wrong card.
var floors = map[string]int{
	"legal cards": 25400, "the 1,000 most played": 990,
	"sixty-card": 308, "game-night": 15, "starter-kit": 22, "jumpstart": 395, "commander": 30,
}

// surveyed is how a card compiles.
type surveyed struct {
	Name, Text, Reading string
	Rank                int
	Gaps                []Gap
}

// TestCorpus compiles every legal card, and holds the coverage.
func TestCorpus(t *testing.T) {
	cards := survey(t, *surveyPath != "" || *sincePath != "")
	if *surveyPath != "" {
		writeSurvey(t, cards)
	}
	if *sincePath != "" {
		logChanges(t, cards)
	}
	reached := coverage(t, cards)
	for what, floor := range floors {
		if reached[what] < floor {
			t.Errorf("%s: %d are automatic, and %d were", what, reached[what], floor)
		}
	}
	t.Log(reached)
}

func survey(t *testing.T, withReadings bool) (cards []surveyed) {
	t.Helper()
	fixtures := Fixtures{Ring: &ir.Card{Name: "The Ring"}, Initiative: &ir.Card{Name: "The Initiative"}}
	for _, c := range legalCards(t) {
		p := c.printed()
		compiled, gaps := Card(p, fixtures)
		if err := program.Check(compiled); err != nil && gaps == nil {
			gaps = []Gap{{Line: p.Faces[0].Text, Why: "engine: " + err.Error()}}
		}
		row := surveyed{Name: c.Name, Rank: c.Rank, Gaps: gaps}
		if withReadings {
			for _, f := range p.Faces {
				row.Text += withoutReminders(f.Text) + "\n"
			}
			row.Reading = reading.Card(compiled)
		}
		cards = append(cards, row)
	}
	return cards
}

func writeSurvey(t *testing.T, cards []surveyed) {
	t.Helper()
	var file bytes.Buffer
	for _, c := range cards {
		if err := json.NewEncoder(&file).Encode(c); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(*surveyPath, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

// logChanges lists the cards that have become automatic, have ceased to be, or are read in another way.
func logChanges(t *testing.T, cards []surveyed) {
	t.Helper()
	file, err := os.ReadFile(*sincePath)
	if err != nil {
		t.Fatal(err)
	}
	earlier := map[string]surveyed{}
	for line := range bytes.Lines(file) {
		var c surveyed
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		earlier[c.Name] = c
	}
	for _, now := range cards {
		switch was := earlier[now.Name]; {
		case was.Gaps != nil && now.Gaps == nil:
			t.Logf("NEW %s\n%s-- reads:\n%s", now.Name, now.Text, now.Reading)
		case was.Gaps == nil && now.Gaps != nil:
			t.Logf("LOST %s\n%s\n-- because: %s", now.Name, now.Gaps[0].Line, now.Gaps[0].Why)
		case now.Gaps == nil && was.Reading != now.Reading:
			t.Logf("CHANGED %s\n%s-- read:\n%s\n-- reads:\n%s", now.Name, now.Text, was.Reading, now.Reading)
		}
	}
}

// coverage counts the automatic cards, and the corpus's decks of each sort that have no others.
func coverage(t *testing.T, cards []surveyed) map[string]int {
	t.Helper()
	automatic, reached := map[string]bool{}, map[string]int{}
	for _, c := range cards {
		if c.Gaps == nil {
			automatic[frontName(c.Name)] = true
			reached["legal cards"]++
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(cards), func(c surveyed) bool { return c.Rank == 0 })
	slices.SortFunc(ranked, func(a, b surveyed) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, c := range ranked[:1000] {
		if c.Gaps == nil {
			reached["the 1,000 most played"]++
		}
	}
	decks, _ := filepath.Glob(filepath.Join(filepath.Dir(corpusPath), "decks", "*", "*.txt"))
	for _, path := range decks {
		names, size := deckList(t, path)
		if slices.ContainsFunc(names, func(name string) bool { return !automatic[name] }) {
			continue
		}
		sort := filepath.Base(filepath.Dir(path))
		reached[sort]++
		if size >= 60 && !slices.Contains([]string{"commander", "jumpstart", "brawl", "planechase", "archenemy"}, sort) {
			reached["sixty-card"]++
		}
	}
	return reached
}

// deckList reads the cards of a deck, but not of its sideboard.
func deckList(t *testing.T, path string) (names []string, size int) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	section := ""
	for line := range strings.Lines(string(file)) {
		first, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if n, err := strconv.Atoi(first); err != nil {
			section = cmp.Or(first, section)
		} else if section != "Sideboard" {
			names, size = append(names, frontName(name)), size+n
		}
	}
	return names, size
}

func frontName(name string) string {
	front, _, _ := strings.Cut(name, " // ")
	return front
}
