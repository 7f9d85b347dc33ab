package policy

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// desire is how much the seat wants a card in its hand. An answer is wanted for what it would answer now, and a
// little for what may come.
func (p *Policy) desire(side *board.Side, profile *worth.Profile) worth.Points {
	const present = 0.6
	want := p.here.Desire(side, profile)
	if profile.Promise <= 0 || side.Lands < 2 { // the board says nothing yet
		return want
	}
	now, answers := p.answered(profile)
	if !answers {
		return want
	}
	return want * (1 - present + present*now/profile.Promise)
}

// answered is what a spell that kills creatures would gain on this board.
func (p *Policy) answered(profile *worth.Profile) (gain worth.Points, kills bool) {
	e := profile.Kills
	if e == nil {
		return 0, false
	}
	for seat := range p.here.Alive.All {
		weight := p.here.Threat[seat] / p.here.MeanThreat
		if seat == p.here.Me {
			weight = -1
		}
		for i := range p.here.Sides[seat].Units {
			switch u := &p.here.Sides[seat].Units[i]; {
			case !wouldKill(e, u) || weight < 0 && e.Object.Filter.Controller == card.OpponentControls:
			case profile.Sweeps:
				gain += weight * u.Loss
			default:
				gain = max(gain, weight*u.Loss)
			}
		}
	}
	return max(gain, 0), true
}

func wouldKill(e *card.Effect, u *board.Unit) bool {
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
