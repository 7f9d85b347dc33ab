// Package manabase works out what lands a deck needs.
package manabase

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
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

var (
	addsMana   = regexp.MustCompile(`[Aa]dd [^.]*`)
	fetchesOne = regexp.MustCompile(`[Ss]earch your library for [^.]*? card`)
)

// gives is the colours that a land makes or fetches. An imported one goes by its words, which may be played by hand.
func gives(c *card.Card) mana.Colors {
	if c.Printed == nil || !c.Is(card.Lands) {
		return Makes(c)
	}
	words := c.Printed.Faces[0].TypeLine + fetchesOne.FindString(c.Text)
	for line := range strings.Lines(c.Text) {
		if !strings.Contains(line, "Spend this mana only") {
			words += strings.Join(addsMana.FindAllString(line, -1), " ")
		}
	}
	if strings.Contains(words, "any color") {
		return mana.AnyColor
	}
	var colors mana.Colors
	for color := range mana.AnyColor.All {
		if strings.Contains(words, "{"+color.Letter()+"}") || strings.Contains(words, Basic(color).Name) {
			colors |= color.Set()
		}
	}
	return colors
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

	cost    int
	demands []demand
}

// NeedsOf reads a deck's cards.
func NeedsOf(cards []*card.Card) (n Needs) {
	var spells []*card.Card
	for _, c := range cards {
		for color := range gives(c).All {
			n.Lands[color]++
		}
		if !c.Is(card.Lands) && !decks.IsUnknown(c) {
			n.Spells, n.cost = n.Spells+1, n.cost+c.Cost.Value()
			for color, pips := range c.Cost.Pips {
				n.Pips[color] += int32(pips)
			}
			spells = append(spells, c)
		}
	}
	for _, c := range spells {
		pips := n.settleHybrids(c.Cost)
		for color := range mana.Colorless {
			if pips[color] > 0 {
				n.demands = append(n.demands, demand{color, int(pips[color]), c.Cost.Value()})
			}
		}
	}
	return n
}

// settleHybrids counts a cost's hybrid symbols towards the deck's colours, and returns all of its coloured symbols.
func (n *Needs) settleHybrids(cost mana.Cost) [mana.Colorless + 1]uint8 {
	for colors := range cost.Hybrid.All {
		best := colors.First()
		for color := range colors.All {
			if n.Pips[color] > n.Pips[best] {
				best = color
			}
		}
		// Any two mana pay a symbol of one colour, so that is no reason to add the colour.
		if colors.Len() > 1 || n.Pips[best] > 0 || n.Pips.Total() == 0 {
			n.Pips[best]++
			cost.Pips[best]++
		}
	}
	return cost.Pips
}

// AverageCost is the mean mana value of the spells.
func (n Needs) AverageCost() float64 { return float64(n.cost) / float64(n.Spells) }

// landCount is 24 in 60 for spells that cost three on average, and two more for
// each mana above that. It bends a little to make a deck of exactly its minimum.
// A commander is always to hand, and comes with mana rocks, so its deck takes a few less.
func (n Needs) landCount(deck decks.Deck) int {
	minimum, share := deck.Size(), min(max(18+2*n.AverageCost(), 20), 27)/60
	if deck.BuiltFor() == decks.Commander {
		share -= 0.03
	}
	usual, room := int(math.Round(share*float64(minimum))), minimum-n.Spells
	switch bend := minimum / 20; {
	case room > usual+bend:
		return usual
	case room >= usual-bend:
		return room
	}
	return int(math.Round(float64(n.Spells) * share / (1 - share)))
}

// WithLands is a deck's cards with as many lands as its spells need, the basic ones chosen afresh. If it has
// snow-covered lands it gets those, and a colourless commander gets Wastes, if find knows them.
func WithLands(deck decks.Deck, find func(name string) *card.Card) []*card.Card {
	n, unknown := NeedsOf(deck.Cards), len(deck.Cards)-len(deck.Known().Cards)
	n.Spells += unknown // most cards are
	size := min(n.Spells+n.landCount(deck), decks.Largest-len(deck.All())+len(deck.Cards))
	cards := Fill(deck.Cards, size)
	snowy := slices.ContainsFunc(deck.Cards, func(c *card.Card) bool {
		return IsBasic(c) && strings.HasPrefix(c.Name, "Snow")
	})
	colorless := len(deck.Commanders) > 0 && deck.Identity() == 0
	for i, c := range cards {
		if IsBasic(c) && colorless {
			cards[i] = cmp.Or(find("Wastes"), c)
		} else if IsBasic(c) && snowy {
			cards[i] = cmp.Or(find("Snow-Covered "+c.Name), c)
		}
	}
	return cards
}

// Fill brings cards to a number with basic lands chosen afresh. They give the spells their best chances of being
// cast on time, given the other lands.
func Fill(cards []*card.Card, size int) []*card.Card {
	cards = slices.DeleteFunc(slices.Clone(cards), IsBasic)
	n := NeedsOf(cards)
	usable := cmp.Or(n.colors(), decks.Identity(cards...), mana.White.Set())
	for color, count := range n.basicsFor(usable, max(size-len(cards), 0), size-n.Spells) {
		cards = append(cards, slices.Repeat([]*card.Card{Basic(mana.Color(color))}, count)...)
	}
	return cards
}

func (n Needs) colors() (colors mana.Colors) {
	for _, d := range n.demands {
		colors |= d.color.Set()
	}
	return colors
}
