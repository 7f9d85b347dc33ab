package setup

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// smallestDeck is an opening hand, the least that can be played at all.
const smallestDeck = 7

// List is a player's own deck written out in full, so that a saved or remembered
// table never needs the file that it came from. It is never changed once made.
type List struct {
	Name      string `json:"name"`
	Draft     bool   `json:"draft,omitempty"`
	Main      []Line `json:"main"`
	Sideboard []Line `json:"sideboard,omitempty"`

	Commanders []string `json:"commanders,omitempty"` // the names of lines of Main
	Planes     []Line   `json:"planes,omitempty"`
	Schemes    []Line   `json:"schemes,omitempty"`

	StandIns []StandIn `json:"stand_ins,omitempty"` // that were put in it
}

// Line is some copies of a card.
type Line struct {
	Count int    `json:"count"`
	Name  string `json:"name"`

	Printed *card.Printed `json:"printed,omitempty"` // of a card from an Oracle file, which the list then never needs
}

func (l Line) card() *card.Card {
	if l.Printed != nil {
		return pool.Compile(l.Printed)
	}
	return pool.Find(l.Name)
}

// With returns the chair with another deck: by its key if it has one, or else as a List.
// So a box deck whose cards were changed must go through decks.New first.
func (c Chair) With(deck decks.Deck) Chair {
	c.Deck, c.List = deck.Key, nil
	if deck.Key == "" {
		c.List = &List{Name: deck.Name, Draft: deck.Draft, Main: linesOf(deck.Cards), Sideboard: linesOf(deck.Sideboard)}
		c.List.Planes, c.List.Schemes = linesOf(deck.Planes), linesOf(deck.Schemes)
		for _, commander := range deck.Commanders {
			c.List.Commanders = append(c.List.Commanders, decks.ListedName(commander))
		}
	}
	return c
}

// Resolve is the chair's deck, of whichever kind. At a table that is not valid it may be empty.
func (c Chair) Resolve() decks.Deck {
	if c.List == nil {
		deck, _ := decks.Find(c.Deck)
		return deck
	}
	if c.List.validate() != nil {
		return decks.Deck{Name: plain(c.List.Name)}
	}
	deck := decks.New(plain(c.List.Name), cardsOf(c.List.Main), cardsOf(c.List.Sideboard))
	deck.Draft, deck.Planes, deck.Schemes = c.List.Draft, cardsOf(c.List.Planes), cardsOf(c.List.Schemes)
	for _, name := range c.List.Commanders {
		i := slices.IndexFunc(c.List.Main, func(line Line) bool { return line.Name == name })
		if i >= 0 && !slices.Contains(deck.Commanders, c.List.Main[i].card()) {
			deck.Commanders = append(deck.Commanders, c.List.Main[i].card())
		}
	}
	return deck
}

// Playable reports why no game could start with a deck. One that is only illegal can be played.
func Playable(deck decks.Deck) error { return Chair{}.With(deck).validate() }

func (c Chair) validate() error {
	if c.List != nil {
		return c.List.validate()
	}
	if _, ok := decks.Find(c.Deck); !ok {
		const keys = "white, blue, black, red, green, ring, initiative or two halves, as in white+red"
		return fmt.Errorf("deck %q is not %s", c.Deck, keys)
	}
	return nil
}

func (l *List) validate() error {
	total, main := 0, 0
	for i, line := range slices.Concat(l.Main, l.Sideboard, l.Planes, l.Schemes) {
		switch {
		case line.Printed != nil && line.Printed.Validate() != nil:
			return fmt.Errorf("deck %q has the damaged card %q: %w", l.Name, line.Name, line.Printed.Validate())
		case line.Printed == nil && pool.Find(line.Name) == nil:
			return fmt.Errorf("deck %q has the unknown card %q", l.Name, line.Name)
		case line.Count < 1:
			return fmt.Errorf("deck %q has %d copies of %s", l.Name, line.Count, line.Name)
		case line.Count > decks.Largest-total:
			return fmt.Errorf("deck %q has more than %d cards", l.Name, decks.Largest)
		}
		total += line.Count
		if i < len(l.Main) {
			main = total
		}
	}
	if main < smallestDeck {
		return fmt.Errorf("deck %q has too few cards for an opening hand", l.Name)
	}
	return nil
}

func linesOf(cards []*card.Card) []Line {
	var lines []Line
	for _, e := range (decks.Deck{Cards: cards}).List() {
		lines = append(lines, Line{e.Count, decks.ListedName(e.Card), e.Card.Printed})
	}
	return lines
}

func cardsOf(lines []Line) []*card.Card {
	var cards []*card.Card
	for _, line := range lines {
		cards = append(cards, slices.Repeat([]*card.Card{line.card()}, line.Count)...)
	}
	return cards
}

// plain drops what would steer a terminal or be drawn as a mana symbol.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '{' || r == '}' {
			return -1
		}
		return r
	}, name)
}

// Warnings say which chairs have a deck that is not legal, and why. A ready deck may always play Commander.
func (t Table) Warnings() []string {
	var warnings []string
	for _, chair := range t.Chairs {
		deck := chair.Resolve()
		if problems := deck.ProblemsAt(t.Variant); len(problems) > 0 && (deck.Key == "" || t.Variant != play.Commander) {
			warnings = append(warnings, deck.Name+" is not legal. "+strings.Join(problems, " "))
		}
	}
	return warnings
}
