// Package decks holds the decks that come in the box, their halves, the themed decks, and the rules for building
// one's own.
//
// Start at Deck. legality.go has the usual rules for building one, and formats.go and commander.go the others. Those
// go by what is printed on a card, which Facts gives for built-in and imported cards alike.
//
// Cards are told apart by their addresses, so each way to get one gives the same pointer for the same card.
package decks

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Deck is a deck, with what its box says about it. A player's own has no Key, Plays or Ratings.
type Deck struct {
	Key       string // names it on the command line and in files
	Name      string
	Color     mana.Color   // the main one
	Cards     []*card.Card // one for each copy; copies are neighbours
	Sideboard []*card.Card
	Draft     bool         // it is built under the rules for a draft or a sealed pool
	Plays     string       // how it plays, in two sentences
	KeyCards  []*card.Card // the first stands for it
	Ratings

	Format     card.Format  // one of Formats that its owner builds it for, or empty
	Commanders []*card.Card // they are in Cards too
	Planes     []*card.Card // its planar deck, phenomena included
	Schemes    []*card.Card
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
func Box() []Deck { return cloned(box()) }

// Themed returns the three-colour decks for the Ring and for the initiative, which
// have no halves. They are the caller's to change.
func Themed() []Deck { return cloned(themed()) }

func cloned(decks []Deck) []Deck {
	decks = slices.Clone(decks)
	for i := range decks {
		decks[i].Cards = slices.Clone(decks[i].Cards)
		decks[i].KeyCards = slices.Clone(decks[i].KeyCards)
	}
	return decks
}

// Find finds a deck by its key: a colour, "ring", "initiative", or two colours or halves joined by a plus sign.
func Find(key string) (Deck, bool) {
	if first, second, mixed := strings.Cut(key, "+"); mixed {
		return mix(strings.TrimSpace(first), strings.TrimSpace(second))
	}
	for _, decks := range [...][]Deck{box(), themed()} {
		if i := slices.IndexFunc(decks, func(deck Deck) bool { return deck.Key == key }); i >= 0 {
			return cloned(decks[i : i+1])[0], true
		}
	}
	return Deck{}, false
}

// New makes a deck of one's own, and picks its main colour and up to four key cards.
func New(name string, cards, sideboard []*card.Card) Deck {
	const keyCards = 4
	deck := Deck{Name: name, Color: mana.Colorless, Cards: grouped(cards), Sideboard: grouped(sideboard)}
	var spells [mana.Colorless + 1]int
	for _, c := range deck.Cards {
		for color := range c.Colors.All {
			spells[color]++
			if spells[color] > spells[deck.Color] {
				deck.Color = color
			}
		}
	}
	list := slices.DeleteFunc(deck.List(), func(e Entry) bool { return IsUnknown(e.Card) })
	slices.SortStableFunc(list, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(b.Card.Rarity, a.Card.Rarity), cmp.Compare(b.Card.Cost.Value(), a.Card.Cost.Value()))
	})
	for _, e := range list[:min(len(list), keyCards)] {
		deck.KeyCards = append(deck.KeyCards, e.Card)
	}
	return deck
}

// With is New for a deck that changes its cards and keeps the rest. A commander that is gone commands no more.
func (d Deck) With(cards, sideboard []*card.Card) Deck {
	deck := New(d.Name, cards, sideboard)
	deck.Draft, deck.Format, deck.Planes, deck.Schemes = d.Draft, d.Format, d.Planes, d.Schemes
	for _, c := range d.Commanders {
		if slices.Contains(cards, c) {
			deck.Commanders = append(deck.Commanders, c)
		}
	}
	return deck
}

// All are the cards of the deck, its sideboard, its planes and its schemes.
func (d Deck) All() []*card.Card { return slices.Concat(d.Cards, d.Sideboard, d.Planes, d.Schemes) }

// Known is a deck of one's own without its unknown cards.
func (d Deck) Known() Deck {
	known := func(cards []*card.Card) []*card.Card { return slices.DeleteFunc(slices.Clone(cards), IsUnknown) }
	return d.With(known(d.Cards), known(d.Sideboard))
}

// Colors are those of the deck's cards.
func (d Deck) Colors() mana.Colors {
	var colors mana.Colors
	for _, c := range d.Cards {
		colors |= c.Colors
	}
	return colors
}

// grouped puts copies side by side.
func grouped(cards []*card.Card) []*card.Card {
	var all []*card.Card
	for _, e := range (Deck{Cards: cards}).List() {
		all = append(all, slices.Repeat([]*card.Card{e.Card}, e.Count)...)
	}
	return all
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

var themed = sync.OnceValue(func() []Deck { return []Deck{heavyBurden(), deepDelvers()} })

// line is a line of a built-in decklist.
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
