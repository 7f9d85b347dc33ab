// Package winchester is the rules of Winchester Draft, and an AI that drafts and builds.
//
// Start at Draft, which an Event holds with the decks that are built from it. The AI is Drafter: rating.go rates cards,
// pick.go picks a pile and build.go builds a deck.
package winchester

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

// The size of a draft.
const (
	Players   = 2
	packCount = 6
	Piles     = 4
)

// Draft is a draft in progress. Only its stack is hidden.
type Draft struct {
	Stack []packs.Card          `json:"stack"` // the top is last
	Piles [Piles][]packs.Card   `json:"piles"`
	Pools [Players][]packs.Card `json:"pools"`
	Turn  int                   `json:"turn"`
}

// New opens the packs, takes out their basic lands, starts the piles and picks who drafts first.
func New(luck *packs.Luck) Draft {
	d := Draft{Stack: slices.DeleteFunc(packs.Shuffled(luck, packCount), packs.Card.IsBasic), Turn: luck.IntN(Players)}
	d.addToPiles()
	return d
}

func (d *Draft) addToPiles() {
	for i := range min(Piles, len(d.Stack)) {
		d.Piles[i] = append(d.Piles[i], packs.Draw(&d.Stack))
	}
}

// Open lists the piles that can be taken.
func (d *Draft) Open() (piles []int) {
	for i, pile := range d.Piles {
		if len(pile) > 0 {
			piles = append(piles, i)
		}
	}
	return piles
}

// Done reports whether every card has been drafted.
func (d *Draft) Done() bool { return len(d.Open()) == 0 }

// Take gives an open pile to the player whose turn it is, and adds a card to each pile while the stack lasts.
func (d *Draft) Take(pile int) {
	d.Pools[d.Turn], d.Piles[pile] = append(d.Pools[d.Turn], d.Piles[pile]...), nil
	d.addToPiles()
	d.Turn = 1 - d.Turn
}

// Validate refuses what no draft could have come to.
func (d *Draft) Validate() error {
	all := slices.Concat(d.Stack, slices.Concat(d.Piles[:]...), d.Pools[0], d.Pools[1])
	const fewest = packCount * (packs.Size - 2) // the land and the foil may both be basic
	switch {
	case packs.Whole(all) != nil:
		return packs.Whole(all)
	case len(all) < fewest || len(all) > packCount*packs.Size || slices.ContainsFunc(all, packs.Card.IsBasic):
		return errors.New("its cards are not those of six packs")
	case d.Turn < 0 || d.Turn >= Players:
		return errors.New("it is nobody's turn")
	case len(d.Stack) > 0 && len(d.Open()) < Piles:
		return errors.New("a pile is missing")
	}
	return nil
}
