// Package decksheet describes a deck on screen, for every screen that shows one.
package decksheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Section is one kind of card in a deck, cheapest first.
type Section struct {
	Name    string
	Cards   int
	Entries []decks.Entry
}

// Sections sorts cards into creatures, other spells and lands.
func Sections(cards []*card.Card) []Section {
	parts := []Section{{Name: "Creatures"}, {Name: "Other spells"}, {Name: "Lands"}}
	list := decks.Deck{Cards: cards}.List()
	slices.SortFunc(list, func(a, b decks.Entry) int { return ByCost(a.Card, b.Card) })
	for _, e := range list {
		part := &parts[1]
		if e.Card.Is(card.Creatures) {
			part = &parts[0]
		} else if e.Card.Is(card.Lands) {
			part = &parts[2]
		}
		part.Cards, part.Entries = part.Cards+e.Count, append(part.Entries, e)
	}
	return parts
}

// LedSections are Sections, after one for a deck's commanders and one for its cards that are not known.
func LedSections(cards, commanders []*card.Card) []Section {
	var unknown, rest []*card.Card
	led := slices.Clone(commanders)
	for _, c := range cards {
		if i := slices.Index(led, c); i >= 0 {
			led[i] = nil
		} else if decks.IsUnknown(c) {
			unknown = append(unknown, c)
		} else {
			rest = append(rest, c)
		}
	}
	return append([]Section{SectionOf("Commander", commanders), SectionOf("Not known", unknown)}, Sections(rest)...)
}

// SectionOf lists some cards as they come.
func SectionOf(name string, cards []*card.Card) Section {
	return Section{name, len(cards), decks.Deck{Cards: cards}.List()}
}

// Automatic counts the cards that are, and says so in a few words.
func Automatic(cards []*card.Card) (count int, words string) {
	for _, c := range cards {
		if len(c.Gaps) == 0 {
			count++
		}
	}
	if count == len(cards) {
		return count, "Every card is automatic."
	}
	return count, fmt.Sprintf("%d of %d cards are automatic.", count, len(cards))
}

// ByCost orders cards by mana value, and then by name.
func ByCost(a, b *card.Card) int {
	return cmp.Or(cmp.Compare(a.Cost.Value(), b.Cost.Value()), cmp.Compare(a.Name, b.Name))
}

// Row is a line of a decklist: a heading, or else an entry.
type Row struct {
	Heading string
	decks.Entry
}

// Rows lays sections out as a list, without the empty ones.
func Rows(sections []Section) []Row {
	var rows []Row
	for _, part := range sections {
		if part.Cards > 0 {
			rows = append(rows, Row{Heading: fmt.Sprintf("%s (%d)", part.Name, part.Cards)})
		}
		for _, e := range part.Entries {
			rows = append(rows, Row{Entry: e})
		}
	}
	return rows
}

// Symbols are the mana symbols of a deck's colours.
func Symbols(deck decks.Deck) string { return SymbolsOf(deck.Colors()) }

// SymbolsOf are the mana symbols of some colours.
func SymbolsOf(colors mana.Colors) string {
	symbols := ""
	for color := range colors.All {
		symbols += "{" + color.Letter() + "}"
	}
	return cmp.Or(symbols, "{C}")
}

// Card is a node that shows a card.
func Card(r scene.Rect, c *card.Card, form scene.Form) scene.Node {
	return scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Face: cardface.Of(c), Form: form}}
}

// Cover is the picture that stands for a deck.
func Cover(r scene.Rect, deck decks.Deck) scene.Node {
	if len(deck.Commanders) > 0 && !decks.IsUnknown(deck.Commanders[0]) {
		return Card(r, deck.Commanders[0], scene.Picture)
	}
	if len(deck.KeyCards) == 0 {
		return scene.Node{Kind: scene.KindPanel, Rect: r}
	}
	return Card(r, deck.KeyCards[0], scene.Picture)
}
