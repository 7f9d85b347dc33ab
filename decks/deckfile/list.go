package deckfile

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/internal/unknown"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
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

// Of lists a deck.
func Of(deck decks.Deck) List { return Reader{}.Of(deck) }

// Of is the package's Of, for a list that must also know the reader's cards, as when it revises a file.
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

// findByHand fills ByHand. It and Commanders are then never nil, so that the JSON always has them.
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

// Whole is the deck that all of the list's cards make, known or not. decks.IsUnknown tells which.
func (l List) Whole() decks.Deck { return l.deck(unknown.Card) }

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
	missing := map[string]bool{}
	whole := l.deck(func(name string) *card.Card {
		missing[name] = true
		return unknown.Card(name)
	})
	problems := append([]string{}, of(whole)...)
	switch n := len(missing); {
	case n == 1:
		problems = append(problems, "One card is not in the pool.")
	case n > 1:
		problems = append(problems, fmt.Sprintf("%d cards are not in the pool.", n))
	}
	return problems
}

// deck asks unknownCard what to put in the place of a card that it does not know, if anything.
func (l List) deck(unknownCard func(name string) *card.Card) decks.Deck {
	cards := func(entries []Entry) (all []*card.Card) {
		for _, e := range entries {
			c := l.cards.find(e.Name)
			if c == nil {
				c = unknownCard(e.Name)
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
