package policy

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// followUp is what the plays that the last trial made possible would add to it:
// a ritual, a discount, a copy of the next spell, Equipment, a planeswalker or half of a lethal burn is worth little alone.
func (p *Policy) followUp(spent int) (gain worth.Points, opened bool) {
	d := p.trial.Decision()
	if p.depth > 0 || p.beginner || d.Question != play.Priority || d.Seat != p.decision.Seat || !p.opensUp(spent) {
		return 0, false
	}
	return p.playsAfterTrial(), true
}

func (p *Policy) playsAfterTrial() worth.Points {
	next := p.deeper
	next.game, next.decision = &p.trial, p.trial.Decision()
	next.began = next.Effort()
	next.answer.Reset()
	return next.choosePlay()
}

// restOfTurn is what the seat's mana would yet buy in its main phase after a trial of paying, or of not paying.
func (p *Policy) restOfTurn() worth.Points {
	d, turn := p.trial.Decision(), p.trial.Turn()
	if p.decision.Question != play.Pay || p.depth > 0 || !p.isOutlined() ||
		d.Question != play.Priority || d.Seat != p.decision.Seat || !p.trial.Side(d.Seat).Has(turn.Active) || !turn.Step.IsMain() {
		return 0
	}
	return p.playsAfterTrial()
}

func (p *Policy) opensUp(spent int) bool {
	before, after := p.here.Mine(), p.there.Mine()
	prepares := p.source.Discounts || p.use.Primes || p.source.Card.HasSubtype(card.EquipmentType)
	makesMana := after.Open > before.Open || after.Floating > before.Floating
	if makesMana || len(after.Walkers) > len(before.Walkers) || prepares && p.answer.Play.Action == play.Cast && before.Open > spent {
		return true
	}
	for seat := range p.there.Opponents().All {
		if life := p.there.Sides[seat].Life; life < p.here.Sides[seat].Life && life <= after.Burn() {
			return true
		}
	}
	return false
}
