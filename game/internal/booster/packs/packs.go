// Package packs opens seeded boosters from the whole pool.
package packs

import (
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Size is the number of cards in a pack.
const Size = 15

const (
	uncommons   = 3
	commons     = Size - uncommons - 2 // the rare and the land make up the rest
	mythicOneIn = 8
	foilOneIn   = 3
)

// Open opens one pack: a rare or mythic rare, three uncommons, ten commons and a land, in that order and all
// different. In one pack of three the last common gives way to a foil, which may be a copy of any card.
func Open(luck *Luck) []Card {
	from := sheets()
	top := card.Rare
	if luck.IntN(mythicOneIn) == 0 {
		top = card.Mythic
	}
	cards := slices.Concat(
		pick(luck, from.byRarity[top], 1),
		pick(luck, from.byRarity[card.Uncommon], uncommons),
		pick(luck, from.byRarity[card.Common], commons),
		pick(luck, from.lands, 1),
	)
	if luck.IntN(foilOneIn) == 0 {
		// The foil is any card of a second pack, so foils are as rare as their cards.
		cards[Size-2] = Card{Open(luck)[luck.IntN(Size)].Card, true}
	}
	return cards
}

// Shuffled opens packs and shuffles them together.
func Shuffled(luck *Luck, packs int) []Card {
	cards := make([]Card, 0, packs*Size)
	for range packs {
		cards = append(cards, Open(luck)...)
	}
	Shuffle(luck, cards)
	return cards
}

// pick takes n different cards of a sheet.
func pick(luck *Luck, sheet []*card.Card, n int) []Card {
	picked := make([]Card, 0, n)
	for len(picked) < n {
		if c := (Card{Card: sheet[luck.IntN(len(sheet))]}); !slices.Contains(picked, c) {
			picked = append(picked, c)
		}
	}
	return picked
}

// printRun is the pool, sorted by the slots that its cards can fill.
type printRun struct {
	byRarity [card.Mythic + 1][]*card.Card
	lands    []*card.Card // the common ones
}

var sheets = sync.OnceValue(func() (run printRun) {
	for _, c := range pool.Cards() {
		if c.Is(card.Lands) && c.Rarity == card.Common {
			run.lands = append(run.lands, c)
		} else {
			run.byRarity[c.Rarity] = append(run.byRarity[c.Rarity], c)
		}
	}
	return run
})
