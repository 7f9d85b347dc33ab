package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Slain is what a seat would gain on this board by the creatures that a spell kills.
func (b *Board) Slain(caster play.Seat, spell *worth.Profile) (gain worth.Points) {
	e := spell.Kills
	if e == nil {
		return 0
	}
	for seat := range b.Alive.All {
		weight := b.lossTo(caster, seat)
		for i := range b.Sides[seat].Units {
			switch u := &b.Sides[seat].Units[i]; {
			case !u.diesTo(e) || weight < 0 && e.Object.Filter.Controller == card.OpponentControls:
			case spell.Sweeps:
				gain += weight * u.Loss
			default:
				gain = max(gain, weight*u.Loss)
			}
		}
	}
	return max(gain, 0)
}

// lossTo is how much one seat gains by each point that another loses.
func (b *Board) lossTo(gainer, loser play.Seat) float64 {
	switch {
	case b.Sides[gainer].Team.Has(loser):
		return -1
	case gainer == b.Me:
		return b.Threat[loser] / b.MeanThreat
	}
	return 1
}

// diesTo reports whether the effect by which a spell kills creatures would kill this one.
func (u *Unit) diesTo(e *card.Effect) bool {
	f := &e.Object.Filter
	switch {
	case f.Keywords != 0 && !u.Lasting.Has(f.Keywords), f.NotColors&u.Profile.Card.Colors != 0,
		f.Colors != 0 && f.Colors&u.Profile.Card.Colors == 0:
		return false
	case e.Verb == card.DealsDamage && e.Amount.Kind == card.Fixed:
		return u.Lasting.Toughness <= e.Amount.N
	case e.Verb == card.Changes && e.Change.Per.Kind == card.Fixed:
		return u.Lasting.Toughness <= -e.Change.Toughness
	}
	return true
}
