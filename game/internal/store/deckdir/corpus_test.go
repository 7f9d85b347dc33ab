package deckdir_test

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var allDecks = flag.Bool("all-decks", false, "check each Commander deck of the corpus, not every tenth")

func TestTheCorpus(t *testing.T) {
	cards := hometest.Corpus(t)
	t.Run("has Scryfall's colour identities", func(t *testing.T) { checkIdentities(t, cards) })
	t.Run("has Commander decks that are legal but for bans", func(t *testing.T) { checkCommanderDecks(t, cards) })
}

func checkIdentities(t *testing.T, cards *oraclefile.Cards) {
	file, err := os.Open(hometest.CorpusPath(t, "oracle-cards.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for rows := json.NewDecoder(bufio.NewReader(unpacked)); rows.More(); {
		var row struct {
			Name, Layout string
			Cost         string   `json:"mana_cost"`
			Identity     []string `json:"color_identity"`
			Legalities   struct{ Commander string }
		}
		if err := rows.Decode(&row); err != nil {
			t.Fatal(err)
		}
		if melded := row.Layout == "meld" && row.Cost == ""; melded || row.Legalities.Commander != "legal" {
			continue
		}
		var got []string
		for color := range cards.Printed(row.Name).Identity().All {
			got = append(got, color.Letter())
		}
		slices.Sort(got)
		slices.Sort(row.Identity)
		if checked++; !slices.Equal(got, row.Identity) {
			t.Errorf("%s has %v, want %v", row.Name, got, row.Identity)
		}
	}
	if checked == 0 {
		t.Error("no card is legal")
	}
}

func checkCommanderDecks(t *testing.T, cards *oraclefile.Cards) {
	paths, _ := filepath.Glob(filepath.Join(hometest.CorpusPath(t, "decks/commander"), "*.txt"))
	if len(paths) == 0 {
		t.Error("there are no decks")
	}
	for i, path := range paths {
		if i%10 != 0 && !*allDecks {
			continue
		}
		list, err := deckfile.Reader{Cards: cards}.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, problem := range list.ProblemsAt(play.Commander) {
			soldSo := list.Name == "nec-upgrades-unleashed" && strings.Contains(problem, "has 2 copies")
			if !soldSo && !strings.Contains(problem, " is banned ") {
				t.Errorf("%s: %s", list.Name, problem)
			}
		}
	}
}
