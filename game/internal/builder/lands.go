package builder

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/catalog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func isBasic(c *card.Card) bool { return slices.Contains(catalog.BasicLands[:], c.Name) }

// needs are what a deck's spells ask of its lands, and the lands that it has.
type needs struct {
	spells, cost int
	pips, basics mana.Pool
}

func needsOf(cards []*card.Card) (n needs) {
	for _, c := range cards {
		if isBasic(c) {
			n.basics[slices.Index(catalog.BasicLands[:], c.Name)]++
		} else if !c.Is(card.Lands) {
			n.spells, n.cost = n.spells+1, n.cost+c.Cost.Value()
			for color, pips := range c.Cost.Pips {
				n.pips[color] += int32(pips)
			}
		}
	}
	return n
}

func (n needs) averageCost() float64 { return float64(n.cost) / float64(n.spells) }

// landCount is 24 in 60 for spells that cost three on average, and two more for
// each mana above that. It bends a little to make a deck of exactly its minimum.
func (n needs) landCount(minimum int) int {
	share := min(max(18+2*n.averageCost(), 20), 27) / 60
	usual, room := int(math.Round(share*float64(minimum))), minimum-n.spells
	switch bend := minimum / 20; {
	case room > usual+bend:
		return usual
	case room >= usual-bend:
		return room
	}
	return int(math.Round(float64(n.spells) * share / (1 - share)))
}

// withLands is a deck's cards with its basic lands chosen afresh, in step with its mana symbols.
func withLands(deck decks.Deck) []*card.Card {
	n := needsOf(deck.Cards)
	cards := slices.DeleteFunc(slices.Clone(deck.Cards), isBasic)
	wanted := min(n.spells+n.landCount(deck.Minimum()), decks.Largest-len(deck.Sideboard))
	var lands mana.Pool
	// A splash needs more than its share of lands to be cast at all.
	claim := func(color mana.Color) float64 {
		if n.pips[color] == 0 {
			return 0
		}
		return (float64(n.pips[color]) + float64(n.pips.Total())/10) / (float64(lands[color]) + 0.5)
	}
	for len(cards) < wanted {
		best := mana.White
		for color := range mana.Colorless {
			if claim(color) > claim(best) {
				best = color
			}
		}
		lands[best]++
		cards = append(cards, pool.Find(catalog.BasicLands[best]))
	}
	return cards
}
