package deckdir_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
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

var allDecks = flag.Bool("all-decks", false, "check each deck of the corpus, not every thirtieth")

func TestTheCorpus(t *testing.T) {
	cards := hometest.Corpus(t)
	t.Run("has Scryfall's colour identities", func(t *testing.T) { checkIdentities(t, cards) })
	t.Run("has decks that every format keeps", func(t *testing.T) { checkDecks(t, deckfile.Reader{Cards: cards}) })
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

func checkDecks(t *testing.T, reader deckfile.Reader) {
	paths, _ := filepath.Glob(filepath.Join(hometest.CorpusPath(t, "decks"), "*", "*.txt"))
	if len(paths) == 0 {
		t.Error("there are no decks")
	}
	for i, path := range paths {
		if i%30 != 0 && !*allDecks {
			continue
		}
		list, err := reader.Open(path)
		if err != nil || len(list.Unknown)+len(list.Notes) > 0 {
			t.Errorf("%s: %v %v %v", path, err, list.Unknown, list.Notes)
		}
		checkFormats(t, reader, list)
		if filepath.Base(filepath.Dir(path)) == "commander" {
			checkLegalButForBans(t, list)
		}
	}
}

func checkFormats(t *testing.T, reader deckfile.Reader, list deckfile.List) {
	for _, format := range []deckfile.Format{
		deckfile.Text, deckfile.Arena, deckfile.MTGO, deckfile.Forge, deckfile.XMage, deckfile.Cockatrice,
	} {
		data, _ := list.Encode(format)
		back, err := reader.Read(bytes.NewReader(data), "")
		if got, want := contents(back), contents(list); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s as %s: %v\ngot  %v\nwant %v", list.Name, format, err, got, want)
		}
	}
}

func contents(l deckfile.List) (lines []string) {
	for board, entries := range [][]deckfile.Entry{l.Main, l.Sideboard, l.Planes, l.Schemes} {
		for _, e := range entries {
			lines = append(lines, fmt.Sprint(board, e))
		}
	}
	return slices.Sorted(slices.Values(append(lines, l.Commanders...)))
}

func checkLegalButForBans(t *testing.T, list deckfile.List) {
	for _, problem := range list.ProblemsAt(play.Commander) {
		soldSo := list.Name == "nec-upgrades-unleashed" && strings.Contains(problem, "has 2 copies")
		if !soldSo && !strings.Contains(problem, " is banned ") {
			t.Errorf("%s: %s", list.Name, problem)
		}
	}
}
