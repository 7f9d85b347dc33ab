package winchester

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Pick is the pile that most improves the deck that the player to move is heading for, counting
// also what it would have given the opponent. Of the stack it reads only the size.
func (d *Drafter) Pick(draft *Draft) int {
	const spite = 0.7
	gain := func(player, pile int) worth.Points {
		held := draft.Pools[player]
		left := len(draft.Stack)
		return d.prospects(slices.Concat(held, draft.Piles[pile]), left) - d.prospects(held, left)
	}
	best, most := 0, math.Inf(-1)
	for _, pile := range draft.Open() {
		if value := gain(draft.Turn, pile) + spite*gain(1-draft.Turn, pile); value > most {
			best, most = pile, value
		}
	}
	return best
}

// prospects is a soft maximum over the pool's best decks of two colours.
// The more cards are to come, the more the weaker pairs count.
func (d *Drafter) prospects(cards []packs.Card, toCome int) worth.Points {
	softness := 2 + float64(toCome)/8
	spells, sum := d.ranked(cards), 0.0
	for colors := range mana.AnyColor + 1 {
		if colors.Len() != 2 {
			continue
		}
		strength, room := 0.0, spellsInADeck
		for _, spell := range spells {
			if room > 0 && spell.CastableWith(colors) {
				strength, room = strength+spell.rating, room-1
			}
		}
		sum += math.Exp(strength / softness)
	}
	return softness * math.Log(sum)
}
