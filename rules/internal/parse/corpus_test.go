package parse

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"os"
	"testing"
)

const corpusPath = "../../../../shared/oracle/oracle-cards.jsonl.gz"

type corpusFace struct {
	Name                      string
	ManaCost                  string `json:"mana_cost"`
	TypeLine                  string `json:"type_line"`
	Colors                    []string
	Power, Toughness, Loyalty string
	Text                      string `json:"oracle_text"`
}

type corpusCard struct {
	corpusFace
	Layout     string
	Faces      []corpusFace `json:"card_faces"`
	Rank       int          `json:"edhrec_rank"`
	Legalities struct{ Vintage, Commander string }
}

func (c *corpusCard) printed() Printed {
	p, faces := Printed{Layout: c.Layout}, c.Faces
	if faces == nil {
		faces = []corpusFace{c.corpusFace}
	}
	for _, f := range faces {
		p.Faces = append(p.Faces, Face(f))
	}
	return p
}

// legalCards reads the corpus's cards that are legal, restricted or banned in Vintage or Commander.
func legalCards(t testing.TB) (legal []*corpusCard) {
	t.Helper()
	file, err := os.Open(corpusPath)
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("no corpus")
	} else if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	unpacked, err := gzip.NewReader(bufio.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for rows := json.NewDecoder(unpacked); rows.More(); {
		c := &corpusCard{}
		if err := rows.Decode(c); err != nil {
			t.Fatal(err)
		}
		if c.Legalities.Vintage != "not_legal" || c.Legalities.Commander != "not_legal" {
			legal = append(legal, c)
		}
	}
	return legal
}
