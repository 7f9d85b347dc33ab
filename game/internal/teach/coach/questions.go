package coach

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var byQuestion = map[play.Question][]topic{
	play.Mulligan: {theGoal, keepOrNot}, play.PutBack: {putBack},
	play.Attackers: {attacking}, play.Blockers: {blocking},
	play.AssignDamage: {dividing}, play.Scry: {scrying}, play.OrderTriggers: {ordering},
	play.ToCommandZone: {commanderChoice},
}

// Asked lists new tips on the question that is before the learner. Priority comes often, so it gets one at a time.
func (m Moment) Asked() []Tip {
	var tips []Tip
	r, d := reader{names: m.Names}, m.View.Decision
	add := func(about *card.Card, topics ...topic) {
		for _, t := range topics {
			tip := r.tip(t, play.Event{Seat: m.Seat, Card: about})
			tip.Private = d.Question == play.Priority
			if !slices.Contains(m.Told, string(t)) && (!tip.Private || len(tips) == 0) {
				tips = append(tips, tip)
			}
		}
	}
	if d.Question == play.Mulligan {
		add(nil, m.introduction()...)
	}
	add(d.Card, byQuestion[d.Question]...)
	add(nil, when(d.Question == play.Discard && d.Card == nil, downToSeven)...)
	if d.Question != play.Priority {
		return tips
	}
	turn, own := m.View.Turn, m.View.Players[m.Seat]
	land, spell := m.playable(play.PlayLand), m.playable(play.Cast)
	add(nil, when(own.Mana.Total() > 0, floatingMana)...)
	if !hasTurn(&m.View, m.Seat) || !turn.Step.IsMain() || len(m.View.Stack) > 0 {
		add(spell, when(spell != nil, yourPriority)...)
		return tips
	}
	add(land, when(land != nil, playALand)...)
	add(spell, when(spell != nil && land == nil, castASpell)...)
	add(nil, when(turn.Step == play.Main2, secondMain)...)
	add(nil, when(turn.Number > len(m.Names) && len(own.Hand) > len(m.Plays), askWhy)...)
	if i := slices.IndexFunc(m.View.Battlefield, resized); i >= 0 {
		add(m.View.Battlefield[i].Card, boosted)
	}
	return tips
}

// playable is the first card in the learner's hand that can be played in some way, or nil.
func (m Moment) playable(action play.Action) *card.Card {
	for _, o := range m.View.Players[m.Seat].Hand {
		if slices.ContainsFunc(m.Plays, func(p play.Play) bool { return p.Action == action && p.Object == o.Ref }) {
			return o.Card
		}
	}
	return nil
}

func resized(o play.Object) bool {
	return o.Card.Is(card.Creatures) && (o.Power != o.Card.Power || o.Toughness != o.Card.Toughness)
}
