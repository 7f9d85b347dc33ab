// Package decks holds the decks that come in the box.
package decks

import (
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Deck is a ready-made deck, with what its box says about it.
type Deck struct {
	Key      string // names it on the command line and in files
	Name     string
	Color    mana.Color
	Cards    []*card.Card // one for each copy; copies are neighbours
	Plays    string       // how it plays, in two sentences
	KeyCards []*card.Card // the first is its legend
	Ratings
}

// Ratings describe a deck, each from 1 to 5.
type Ratings struct {
	Speed, Creatures, Spells, Complexity int
}

// Entry is one line of a decklist.
type Entry struct {
	Count int
	Card  *card.Card
}

// Box returns the five decks in the order white, blue, black, red, green.
// They are the caller's to change.
func Box() []Deck {
	decks := slices.Clone(box())
	for i := range decks {
		decks[i].Cards = slices.Clone(decks[i].Cards)
		decks[i].KeyCards = slices.Clone(decks[i].KeyCards)
	}
	return decks
}

// Find finds a deck by its key.
func Find(key string) (Deck, bool) {
	for _, deck := range Box() {
		if deck.Key == key {
			return deck, true
		}
	}
	return Deck{}, false
}

// List counts the deck's cards, in the order in which they first appear.
func (d Deck) List() []Entry {
	var list []Entry
	for _, c := range d.Cards {
		if i := slices.IndexFunc(list, func(e Entry) bool { return e.Card == c }); i >= 0 {
			list[i].Count++
		} else {
			list = append(list, Entry{1, c})
		}
	}
	return list
}

var box = sync.OnceValue(func() []Deck {
	return []Deck{gloriousCombat(), politicalTrickery(), darkSacrifice(), draconicFury(), boundlessElves()}
})

type line struct {
	count int
	name  string
}

func copies(lines []line) []*card.Card {
	var cards []*card.Card
	for _, l := range lines {
		cards = append(cards, slices.Repeat(named(l.name), l.count)...)
	}
	return cards
}

func named(names ...string) []*card.Card {
	cards := make([]*card.Card, len(names))
	for i, name := range names {
		cards[i] = pool.Find(name)
	}
	return cards
}
