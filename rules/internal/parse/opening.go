package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addOpenings adds what a card does from an opening hand (103.6).
func (g *english) addOpenings() {
	opening := func(s *scope, holds ir.Condition, do ir.Effect) ir.Grant {
		s.require(!s.granting && len(s.targets) == 0, "that cannot be done before the game")
		offer := ir.If{Holds: holds, Then: ir.May{Who: ir.You, Do: do}}
		t := ir.Triggered{On: one(ir.Beginning(play.Opening, nil)), Body: ir.Body{Do: offer}, AtOnce: true}
		if holds == nil {
			t.Body.Do = offer.Then
		}
		return ir.Grant{Abilities: []ir.Ability{{Is: t, Zones: ir.In(card.Hand)}}}
	}
	seats := table(map[string]ir.Condition{"": nil, "and you're not the starting player": unless(ir.YourTurn)})
	rule3(g.line, "if ~ is in your opening hand _ , you may begin the game with it|~|him|her on the battlefield _ . _",
		seats, g.arrival, optional("if you do , _", g.paragraph),
		func(s *scope, holds ir.Condition, how arrival, then []sentence) ir.Grant {
			enter := ir.Move{What: ir.This, To: card.Battlefield}
			how(s, &enter.Arrival)
			return opening(s, holds, ir.Sequence(enter, s.paragraph(then)))
		})
	rule1(g.line, "you may reveal ~ from your opening hand . if you do , _", g.paragraph,
		func(s *scope, then []sentence) ir.Grant {
			s.opening = true
			do := s.paragraph(then)
			_, delayed := do.(ir.Establish)
			s.require(delayed, "that cannot be done before the game")
			return opening(s, nil, ir.Seq{ir.Reveal{What: ir.This}, do})
		})
	for words, first := range map[string]ir.Pattern{
		"the first upkeep":                  ir.Beginning(play.Upkeep, nil),
		"your first upkeep":                 ir.Beginning(play.Upkeep, ir.Yourself),
		"your first main phase of the game": ir.Beginning(play.Main1, ir.Yourself),
	} {
		rule0(g.moment, "at the beginning of "+words, func(s *scope) []ir.Pattern {
			s.require(s.opening, "the first since when")
			return one(first)
		})
	}
}
