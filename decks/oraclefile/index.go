package oraclefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/internal/spelling"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const (
	formatName = "kitchentable-cards"
	version    = 1

	faceSeparator = " // "
)

// header is an index's first line. Each further one is a card's name, a tab, and its card.Printed as JSON.
type header struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Checksum uint32 `json:"checksum"` // of the further lines
}

type index struct {
	names   []string
	facts   [][]byte
	exact   map[string]int // by each name that a card goes by
	byFolds map[string]int
	found   sync.Map // from a card's number to the card, once it has been compiled
}

func (x *index) number(name string) (i int, found bool) {
	if i, found = x.exact[name]; !found {
		i, found = x.byFolds[spelling.Fold(name)]
	}
	return i, found
}

func (x *index) printed(i int) *card.Printed {
	p := new(card.Printed)
	if json.Unmarshal(x.facts[i], p) != nil {
		return nil
	}
	return p
}

func (x *index) card(i int) *card.Card {
	known, found := x.found.Load(i)
	if !found {
		known, _ = x.found.LoadOrStore(i, compile(x.printed(i)))
	}
	return known.(*card.Card)
}

func compile(p *card.Printed) *card.Card {
	if p == nil {
		return nil
	}
	first, _, faced := strings.Cut(p.Name, faceSeparator)
	if builtIn := pool.Find(first); builtIn != nil && faced == (builtIn.Adventure != nil) {
		return builtIn
	}
	return pool.Compile(p)
}

func readIndex(path string) (*index, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(data, []byte{'\n'})
	var h header
	switch err := json.Unmarshal(first, &h); {
	case h.Format == formatName && h.Version > version:
		return nil, fmt.Errorf("%s is from a newer Kitchen Table", path)
	case err != nil || h.Format != formatName || h.Checksum != crc32.ChecksumIEEE(rest):
		return nil, fmt.Errorf("%s is damaged", path)
	}
	x := new(index)
	for line := range bytes.Lines(rest) {
		name, facts, _ := bytes.Cut(line, []byte{'\t'})
		x.names = append(x.names, string(name))
		x.facts = append(x.facts, facts)
	}
	x.addKeys()
	return x, nil
}

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > largestIndex+longestRow {
		return nil, fmt.Errorf("%s is not an index of cards", path)
	}
	return os.ReadFile(path)
}

// addKeys adds the names that lose first, so that those that win take their places.
func (x *index) addKeys() {
	x.exact, x.byFolds = make(map[string]int, len(x.names)), make(map[string]int, len(x.names))
	add := func(name string, i int) {
		x.exact[name] = i
		if key := spelling.Fold(name); key != "" {
			x.byFolds[key] = i
		}
	}
	for i, name := range slices.Backward(x.names) {
		if _, others, faced := strings.Cut(name, faceSeparator); faced {
			for other := range strings.SplitSeq(others, faceSeparator) {
				add(other, i)
			}
		}
	}
	for i, name := range slices.Backward(x.names) {
		if first, _, faced := strings.Cut(name, faceSeparator); faced {
			add(first, i)
		}
	}
	for i, name := range slices.Backward(x.names) {
		add(name, i)
	}
}
