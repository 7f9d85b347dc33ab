package oraclefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Cards are the cards of an index. A nil *Cards has none. Any number of goroutines may use one.
type Cards struct {
	load func() (*index, error)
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

// All yields each card's facts, with its rank by how much it is played in Commander: from 1, or 0 if it has none.
func (c *Cards) All() iter.Seq2[*card.Printed, int] {
	return func(yield func(*card.Printed, int) bool) {
		for _, facts := range c.index().facts {
			var l listing
			sound := json.Unmarshal(facts, &l) == nil && l.Printed != nil && len(l.Faces) > 0
			if sound && !yield(l.Printed, l.Rank) {
				return
			}
		}
	}
}
