// Package deckfile reads the deck files of other programs and sites, and writes
// several of them. It tells a format by content, never by a file's name, and
// reports every line that it could not use. docs/players/decks.md lists the formats.
package deckfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The limits past which a file is refused, besides decks.Largest.
const (
	largestFile = 4 << 20
	largestText = 512 << 10 // or CSV
	mostLines   = 10_000    // of either
	deepest     = 32        // levels of XML or JSON
)

// List is what a deck file says.
type List struct {
	Name      string    `json:"name"`
	Format    Format    `json:"format"`
	Draft     bool      `json:"draft"`
	Main      []Entry   `json:"main"` // every card, known or not, with repeats summed
	Sideboard []Entry   `json:"sideboard"`
	Unknown   []Unknown `json:"unknown"`
	Notes     []Note    `json:"notes"`

	Commanders []string `json:"commanders,omitzero"` // they are in Main too
	ByHand     []string `json:"by_hand,omitzero"`    // the cards that are not automatic; nil if the Reader had no Cards

	BuiltFor card.Format `json:"built_for,omitempty"` // one of decks.Formats, if the file names it
	Planes   []Entry     `json:"planes,omitempty"`    // with phenomena; these two hold only known cards
	Schemes  []Entry     `json:"schemes,omitempty"`

	cards lookup
}

// Entry is some copies of a card. A known card's name is spelled as in the pool.
type Entry struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Unknown is a line whose card is not in the pool.
type Unknown struct {
	Line       int    `json:"line"`
	Name       string `json:"name"`
	Suggestion string `json:"suggestion,omitempty"` // the name that was meant, if this is a likely typo
	Count      int    `json:"count"`
	Token      bool   `json:"token,omitempty"` // the file says that it is from a set of tokens
}

// Note tells of a line that was left out, or that could be read in two ways.
type Note struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

func (u Unknown) String() string {
	copies := "1 copy"
	if u.Count > 1 {
		copies = fmt.Sprint(u.Count, " copies")
	}
	if u.Token {
		return fmt.Sprintf("line %d: %q is a token, not a card (%s)", u.Line, u.Name, copies)
	}
	advice := when(u.Suggestion != "", "; the nearest is "+u.Suggestion)
	return fmt.Sprintf("line %d: %q is not in the pool%s (%s)", u.Line, u.Name, advice, copies)
}

func (n Note) String() string { return fmt.Sprintf("line %d: %s", n.Line, n.Text) }

// Reader holds what is known about a deck before it is read. The zero Reader knows nothing.
type Reader struct {
	// Draft says that the deck was drafted, so that a blank line after 40 cards starts a sideboard of any size.
	Draft bool

	// Cards are known as well as the pool's.
	Cards *oraclefile.Cards
}

// Open reads a deck file. A deck that has no name takes the file's.
func Open(path string) (List, error) { return Reader{}.Open(path) }

// Read reads a deck in any format. A deck that has no name takes fileName, less its extension.
func Read(r io.Reader, fileName string) (List, error) { return Reader{}.Read(r, fileName) }

// Open is the package's Open, with what the reader knows.
func (reader Reader) Open(path string) (List, error) {
	f, err := os.Open(path)
	if err != nil {
		return List{}, err
	}
	list, err := reader.Read(f, filepath.Base(path))
	if err = errors.Join(err, f.Close()); err != nil {
		return List{}, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

// Read is the package's Read, with what the reader knows.
func (reader Reader) Read(r io.Reader, fileName string) (List, error) {
	text, err := decode(r)
	if err != nil {
		return List{}, err
	}
	t := newTally(newLookup(reader.Cards))
	t.Draft = reader.Draft
	text = unwrapped(text)
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<"):
		err = t.readXML(text)
	case strings.HasPrefix(start, "{"):
		err = t.readJSON(text)
	default:
		err = t.readLines(text)
	}
	if err != nil {
		return List{}, err
	}
	if len(t.Main)+len(t.Sideboard)+len(t.Planes)+len(t.Schemes) == 0 {
		return List{}, errors.New("it lists no cards")
	}
	if t.Name = plainName(t.Name); t.Name == "" {
		t.Name = plainName(strings.TrimSuffix(fileName, filepath.Ext(fileName)))
	}
	if len(t.Commanders) > mostCommanders { // the word was a title, or a category
		t.Commanders = nil
	}
	t.inferCommanders()
	t.findByHand()
	slices.SortStableFunc(t.Notes, func(a, b Note) int { return a.Line - b.Line })
	return t.List, nil
}

// Of lists a deck.
func Of(deck decks.Deck) List { return Reader{}.Of(deck) }

// Of is the package's Of. The list knows the reader's cards, in a file that it revises.
func (reader Reader) Of(deck decks.Deck) List {
	list := newTally(newLookup(reader.Cards)).List
	entries := func(cards []*card.Card) []Entry {
		all := []Entry{}
		for _, e := range (decks.Deck{Cards: cards}).List() {
			name := decks.ListedName(e.Card)
			if other := list.cards.find(name); other != nil && other != e.Card && !decks.IsUnknown(e.Card) {
				name = list.cards.spelled(e.Card)
			}
			all = append(all, Entry{name, e.Count})
			if e.Card.Printed != nil {
				list.cards.remember(name, e.Card)
			}
		}
		return all
	}
	list.Name, list.Format, list.Draft = deck.Name, Text, deck.Draft
	list.Main, list.Sideboard = entries(deck.Cards), entries(deck.Sideboard)
	list.BuiltFor = deck.Format
	if len(deck.Planes)+len(deck.Schemes) > 0 {
		list.Planes, list.Schemes = entries(deck.Planes), entries(deck.Schemes)
	}
	for _, e := range entries(deck.Commanders) {
		list.Commanders = append(list.Commanders, e.Name)
	}
	list.findByHand()
	return list
}

func (l *List) findByHand() {
	if l.cards.imported == nil && l.cards.listed == nil {
		return
	}
	deck := l.Deck()
	l.Commanders = append([]string{}, l.Commanders...)
	l.ByHand = append([]string{}, decks.ByHand(deck.All())...)
}

// Size counts the list's cards, known or not.
func (l List) Size() (main, sideboard int) { return total(l.Main), total(l.Sideboard) }

// Deck is the deck that the list's known cards make.
func (l List) Deck() decks.Deck {
	return l.deck(func(string) *card.Card { return nil })
}

// Whole is the deck that all of the list's cards make, with a decks.Unknown for each that is not known.
func (l List) Whole() decks.Deck { return l.deck(decks.Unknown) }

// Problems says in sentences why the list is not a legal deck of known cards, if it is not.
func (l List) Problems() []string { return l.ProblemsAt(play.NoVariant) }

// ProblemsAt is Problems at a table that plays a variant.
func (l List) ProblemsAt(variant play.Variant) []string {
	return l.problems(func(deck decks.Deck) []string { return deck.ProblemsAt(variant) })
}

// ProblemsIn is Problems for one of decks.Formats.
func (l List) ProblemsIn(format card.Format) []string {
	return l.problems(func(deck decks.Deck) []string { return deck.ProblemsIn(format, l.cards.imported.Printed) })
}

func (l List) problems(of func(decks.Deck) []string) []string {
	unknown := map[string]bool{}
	whole := l.deck(func(name string) *card.Card {
		unknown[name] = true
		return decks.Unknown(name)
	})
	problems := append([]string{}, of(whole)...)
	switch n := len(unknown); {
	case n == 1:
		problems = append(problems, "One card is not in the pool.")
	case n > 1:
		problems = append(problems, fmt.Sprintf("%d cards are not in the pool.", n))
	}
	return problems
}

func (l List) deck(standIn func(name string) *card.Card) decks.Deck {
	cards := func(entries []Entry) (all []*card.Card) {
		for _, e := range entries {
			c := l.cards.find(e.Name)
			if c == nil {
				c = standIn(e.Name)
			}
			if c != nil {
				all = append(all, slices.Repeat([]*card.Card{c}, max(e.Count, 0))...)
			}
		}
		return all
	}
	deck := decks.New(l.Name, cards(l.Main), cards(l.Sideboard))
	deck.Draft, deck.Format = l.Draft, l.BuiltFor
	commanders, _ := l.led()
	deck.Commanders, deck.Planes, deck.Schemes = cards(commanders), cards(l.Planes), cards(l.Schemes)
	return deck
}
