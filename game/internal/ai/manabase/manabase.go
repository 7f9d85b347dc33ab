// Package manabase works out what lands a deck needs.
package manabase

import (
	"math"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Makes is the colours of mana that a land makes.
func Makes(c *card.Card) (colors mana.Colors) {
	for i := range c.Abilities {
		if a := &c.Abilities[i]; c.Is(card.Lands) && a.IsMana() {
			colors |= a.Effects[0].Colors
		}
	}
	return colors & mana.AnyColor
}

// IsBasic reports whether a card is a basic land.
func IsBasic(c *card.Card) bool { return c.Supertypes&card.Basic != 0 }

// Basic is the basic land of a colour.
func Basic(color mana.Color) *card.Card { return basics()[color] }

var basics = sync.OnceValue(func() (lands [mana.Colorless]*card.Card) {
	for _, c := range pool.Cards() {
		if IsBasic(c) {
			lands[Makes(c).First()] = c
		}
	}
	return lands
})

// Needs are what a deck's spells ask of its lands, and the lands that it has.
type Needs struct {
	Spells int
	Pips   mana.Pool // a hybrid symbol counts for whichever of its colours the deck leans to
	Lands  mana.Pool // that make each colour

	cost int
}

// NeedsOf reads a deck's cards.
func NeedsOf(cards []*card.Card) (n Needs) {
	var hybrids []mana.Colors
	for _, c := range cards {
		for color := range Makes(c).All {
			n.Lands[color]++
		}
		if !c.Is(card.Lands) {
			n.Spells, n.cost = n.Spells+1, n.cost+c.Cost.Value()
			for color, pips := range c.Cost.Pips {
				n.Pips[color] += int32(pips)
			}
			hybrids = slices.AppendSeq(hybrids, c.Cost.Hybrid.All)
		}
	}
	for _, colors := range hybrids {
		best := colors.First()
		for color := range colors.All {
			if n.Pips[color] > n.Pips[best] {
				best = color
			}
		}
		// Any two mana pay a symbol of one colour, so that is no reason to add the colour.
		if colors.Len() > 1 || n.Pips[best] > 0 || n.Pips.Total() == 0 {
			n.Pips[best]++
		}
	}
	return n
}

// AverageCost is the mean mana value of the spells.
func (n Needs) AverageCost() float64 { return float64(n.cost) / float64(n.Spells) }

// landCount is 24 in 60 for spells that cost three on average, and two more for
// each mana above that. It bends a little to make a deck of exactly its minimum.
func (n Needs) landCount(minimum int) int {
	share := min(max(18+2*n.AverageCost(), 20), 27) / 60
	usual, room := int(math.Round(share*float64(minimum))), minimum-n.Spells
	switch bend := minimum / 20; {
	case room > usual+bend:
		return usual
	case room >= usual-bend:
		return room
	}
	return int(math.Round(float64(n.Spells) * share / (1 - share)))
}

// WithLands is a deck's cards with as many lands as its spells need, the basic ones chosen afresh.
func WithLands(deck decks.Deck) []*card.Card {
	n := NeedsOf(deck.Cards)
	return Fill(deck.Cards, min(n.Spells+n.landCount(deck.Minimum()), decks.Largest-len(deck.Sideboard)))
}

// Fill brings cards to a number with basic lands chosen afresh, in step with their mana symbols and their other lands.
func Fill(cards []*card.Card, size int) []*card.Card {
	cards = slices.DeleteFunc(slices.Clone(cards), IsBasic)
	n := NeedsOf(cards)
	// A splash needs more than its share of lands to be cast at all.
	claim := func(color mana.Color) float64 {
		if n.Pips[color] == 0 {
			return 0
		}
		return (float64(n.Pips[color]) + float64(n.Pips.Total())/10) / (float64(n.Lands[color]) + 0.5)
	}
	for len(cards) < size {
		best := mana.White
		for color := range mana.Colorless {
			if claim(color) > claim(best) {
				best = color
			}
		}
		n.Lands[best]++
		cards = append(cards, Basic(best))
	}
	return cards
}
