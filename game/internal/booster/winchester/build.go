package winchester

import (
	"cmp"
	"math"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

const (
	deckSize      = 40
	spellsInADeck = 23
)

// Build is the best deck of forty that the drafter sees in a pool, with the rest as its sideboard.
func (d *Drafter) Build(drafted []packs.Card) decks.Deck {
	return d.BuildWithin(drafted, mana.AnyColor.Len())
}

// BuildWithin is Build with a limit to the number of colours.
func (d *Drafter) BuildWithin(drafted []packs.Card, mostColors int) decks.Deck {
	spells := d.ranked(drafted)
	var best []*card.Card
	most := math.Inf(-1)
	for colors := mana.Colors(1); colors <= mana.AnyColor; colors++ {
		if cards, strength := choose(spells, colors); strength > most && colors.Len() <= mostColors {
			best, most = cards, strength
		}
	}
	used := manabase.NeedsOf(best).Pips
	for _, c := range drafted {
		if c.Is(card.Lands) && fixes(c.Card, used) {
			best = append(best, c.Card)
		}
	}
	return deckOf(manabase.Fill(best[:min(len(best), deckSize)], deckSize), packs.Plain(drafted))
}

// fixes reports whether a land is better than a basic one: it offers two of the deck's colours. One that makes no mana
// is taken to fetch any.
func fixes(land *card.Card, pips mana.Pool) bool {
	useful := 0
	for color := range cmp.Or(manabase.Makes(land), mana.AnyColor).All {
		if pips[color] > 0 {
			useful++
		}
	}
	return useful >= 2
}

// choose takes the best spells of some colours, with an eye to the curve, and says how strong a deck they make.
func choose(spells []rated, colors mana.Colors) (cards []*card.Card, strength worth.Points) {
	const (
		dear, mostDear = 6, 4
		slot           = 1.0  // any spell is better than one land too many
		strain         = 0.17 // the share of its strength that a deck loses to each colour after the second
	)
	dearOnes := 0
	for _, spell := range spells {
		isDear := spell.Cost >= dear
		if len(cards) == spellsInADeck || !spell.CastableWith(colors) || isDear && dearOnes == mostDear {
			continue
		}
		cards, strength = append(cards, spell.Card), strength+spell.rating+slot
		if isDear {
			dearOnes++
		}
	}
	return cards, strength * (1 - strain*float64(max(colors.Len()-2, 0)))
}
