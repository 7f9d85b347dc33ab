package winchester

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Drafter picks piles and builds decks by reading the cards' definitions. It is for one goroutine at a time.
type Drafter struct {
	appraiser *worth.Appraiser
}

// NewDrafter returns a drafter that has read no card yet.
func NewDrafter() *Drafter { return &Drafter{worth.NewAppraiser(worth.Tuned)} }

// rating is what a spell adds to a deck of forty, over a land that is not needed.
func (d *Drafter) rating(c *card.Card) worth.Points {
	const (
		perMana   = 0.75
		forLate   = 0.5 // each mana above five, since the game may be over by then
		body      = 1.2 // a deck of few cards wins by its creatures
		answer    = 1.0
		noBoard   = -1.5 // what neither makes nor kills a creature
		ceiling   = 14   // one answer deals with the best card too
		anyAction = 1.0
	)
	p := d.appraiser.Profile(c)
	rating := anyAction + p.Promise - perMana*float64(p.Cost) - forLate*float64(max(p.Cost-5, 0))
	switch {
	case c.Is(card.Creatures | card.Planeswalkers):
		rating += body
	case p.Roles&worth.Removal != 0:
		rating += answer
	default:
		rating += noBoard
	}
	return min(max(rating, 0), ceiling)
}

type rated struct {
	*worth.Profile
	rating worth.Points
}

// ranked lists a pool's spells, best first.
func (d *Drafter) ranked(cards []packs.Card) []rated {
	var spells []rated
	for _, c := range cards {
		if !c.Is(card.Lands) {
			spells = append(spells, rated{d.appraiser.Profile(c.Card), d.rating(c.Card)})
		}
	}
	slices.SortStableFunc(spells, func(a, b rated) int { return cmp.Compare(b.rating, a.rating) })
	return spells
}
