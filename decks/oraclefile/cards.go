package oraclefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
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

// Cards are the cards of an index. A nil *Cards has none. Any number of goroutines may use one.
type Cards struct {
	load func() (*index, error)
}

type index struct {
	names   []string
	facts   [][]byte
	exact   map[string]int // by each name that a card goes by
	byFolds map[string]int
	found   sync.Map // from a card's number to the card, once it has been compiled
}

// Open returns the cards of the index at a path. It reads nothing until they are first used, and if there is no
// such file there are none.
func Open(path string) *Cards {
	return &Cards{sync.OnceValues(func() (*index, error) {
		x, err := readIndex(path)
		if errors.Is(err, fs.ErrNotExist) {
			return &index{}, nil
		} else if err != nil {
			return &index{}, fmt.Errorf("the imported cards cannot be read, so import them again: %w", err)
		}
		return x, nil
	})}
}

func (c *Cards) index() *index {
	if c == nil {
		return &index{}
	}
	x, _ := c.load()
	return x
}

// Err says why the index could not be read, in which case there are no cards.
func (c *Cards) Err() error {
	if c == nil {
		return nil
	}
	_, err := c.load()
	return err
}

// Names lists the cards' full names, with " // " between faces. Do not change the list.
func (c *Cards) Names() []string { return c.index().names }

// Printed finds a card's facts by its full name or any face's, whatever the case, accents and punctuation, or
// returns nil. A full name wins over a face's, and a first face's over a second's.
func (c *Cards) Printed(name string) *card.Printed {
	x := c.index()
	if i, found := x.number(name); found {
		return x.printed(i)
	}
	return nil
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

// Find finds a card as Printed does, and compiles it. A card that the pool defines is always the pool's, and is
// found by its exact name even if there is no index.
func (c *Cards) Find(name string) *card.Card {
	if builtIn := pool.Find(name); builtIn != nil {
		return builtIn
	}
	x := c.index()
	i, found := x.number(name)
	if !found {
		return nil
	}
	return x.card(i)
}

func (x *index) card(i int) *card.Card {
	known, found := x.found.Load(i)
	if !found {
		known, _ = x.found.LoadOrStore(i, compile(x.printed(i)))
	}
	return known.(*card.Card)
}

// WithLayout compiles all the cards that have a layout, such as "planar".
func (c *Cards) WithLayout(layout string) (cards []*card.Card) {
	x, field := c.index(), fmt.Appendf(nil, `"layout":%q`, layout)
	for i, facts := range x.facts {
		if bytes.Contains(facts, field) { // in a string its quotation marks would be escaped
			cards = append(cards, x.card(i))
		}
	}
	return slices.DeleteFunc(cards, func(c *card.Card) bool { return c == nil })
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
		x.names, x.facts = append(x.names, string(name)), append(x.facts, facts)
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
