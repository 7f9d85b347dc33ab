package arena

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// PoolDecks returns five two-colour decks that between them hold every card that is not in the box, for trying the AI on those cards.
func PoolDecks() []decks.Deck {
	var boxed []*card.Card
	for _, deck := range decks.Box() {
		boxed = append(boxed, deck.Cards...)
	}
	prices := worth.NewAppraiser(worth.Tuned)
	var all []decks.Deck
	wheel := [...]mana.Color{mana.White, mana.Blue, mana.Black, mana.Green, mana.Red} // neighbours pay for every gold card
	for i, first := range wheel {
		second := wheel[(i+1)%len(wheel)]
		colors := first.Set() | second.Set()
		cards := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool {
			return slices.Contains(boxed, c) || !suits(prices.Profile(c), colors)
		})
		for _, c := range pool.Cards() {
			if c.Supertypes&card.Basic != 0 && suits(prices.Profile(c), colors) {
				const ofEach = 9
				cards = append(cards, slices.Repeat([]*card.Card{c}, ofEach)...)
			}
		}
		deck := decks.New(first.Letter()+second.Letter(), cards, nil)
		deck.Key = strings.ToLower(deck.Name)
		all = append(all, deck)
	}
	return all
}

// suits reports whether lands of some colours can cast a spell, or a land is of use beside them.
func suits(p *worth.Profile, colors mana.Colors) bool {
	if !p.Card.Is(card.Lands) {
		return p.CastableWith(colors) && (p.Card.Colors == 0 || p.Card.Colors&colors != 0)
	}
	return p.Makes()&colors != 0
}
