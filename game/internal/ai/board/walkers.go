package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Walker is a planeswalker on the battlefield.
type Walker struct {
	Ref     play.Ref
	Profile *worth.Profile
	Loyalty int
	Hurt    int // damage in a combat that is being imagined
}

// Walker finds a planeswalker, or returns nil.
func (b *Board) Walker(ref play.Ref) *Walker {
	for seat := range b.seats {
		walkers := b.Sides[seat].Walkers
		for i := range walkers {
			if walkers[i].Ref == ref {
				return &walkers[i]
			}
		}
	}
	return nil
}

// Wound is what a planeswalker would lose by more damage.
func (b *Board) Wound(w *Walker, damage int) worth.Points {
	left := w.Loyalty - w.Hurt
	return b.Planeswalker(w.Profile, left) - b.Planeswalker(w.Profile, left-damage)
}

// worstWound is the most that a side could lose by an attack on one of its planeswalkers.
func (b *Board) worstWound(side *Side, damage int) (worst worth.Points) {
	for i := range side.Walkers {
		worst = max(worst, b.Wound(&side.Walkers[i], damage))
	}
	return worst
}
