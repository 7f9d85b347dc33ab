package decks

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// theme is what one half of a box deck is about.
type theme struct {
	name, plays string
	keyCards    []string
}

// split divides a box deck: the first half takes these lines, and the second the rest.
// No half has more than two of a spell, so that any two halves make a legal deck.
type split struct {
	first, second theme
	taken         []line
}

// Halves returns the 30-card halves of the box's decks, two for each in the
// order of Box. Find joins any two, as in "soldiers+dragons".
func Halves() []Deck {
	var halves []Deck
	for _, deck := range box() {
		s := splits[deck.Color]
		taken, rest := copies(s.taken), slices.Clone(deck.Cards)
		for _, c := range taken {
			i := slices.Index(rest, c)
			rest = slices.Delete(rest, i, i+1)
		}
		halves = append(halves, s.first.half(deck, taken), s.second.half(deck, rest))
	}
	return halves
}

func (t theme) half(of Deck, cards []*card.Card) Deck {
	return Deck{
		Key: strings.ToLower(t.name), Name: t.name, Color: of.Color, Cards: cards,
		Plays: t.plays, KeyCards: named(t.keyCards...), Ratings: of.Ratings,
	}
}

// mix joins two halves. A colour stands for its first half, or for its second if the first is taken.
func mix(firstKey, secondKey string) (Deck, bool) {
	halves := Halves()
	find := func(key, taken string) int {
		return slices.IndexFunc(halves, func(h Deck) bool {
			return h.Key == key || h.Color.String() == key && h.Key != taken
		})
	}
	i := find(firstKey, secondKey)
	if i < 0 {
		return Deck{}, false
	}
	j := find(secondKey, halves[i].Key)
	if j < 0 {
		return Deck{}, false
	}
	return joined(halves[i], halves[j]), true
}

func joined(a, b Deck) Deck {
	mean := func(x, y int) int { return (x + y + 1) / 2 }
	deck := Deck{
		Key: a.Key + "+" + b.Key, Name: a.Name + " and " + b.Name, Color: a.Color,
		Cards: grouped(slices.Concat(a.Cards, b.Cards)), Plays: a.Plays, KeyCards: a.KeyCards,
		Ratings: Ratings{
			mean(a.Speed, b.Speed), mean(a.Creatures, b.Creatures), mean(a.Spells, b.Spells),
			mean(a.Complexity, b.Complexity),
		},
	}
	if a.Key == b.Key {
		deck.Name = "Double " + a.Name
		return deck
	}
	deck.Plays += " " + b.Plays
	deck.KeyCards = slices.Concat(a.KeyCards, b.KeyCards)
	return deck
}
