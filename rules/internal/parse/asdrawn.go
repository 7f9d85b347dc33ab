package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addRevealedDraws adds revealing the turn's first card as it is drawn, and the abilities that this triggers.
func (g *english) addRevealedDraws() {
	riders := grammar.New[effect]()
	rule2(riders, "whenever you reveal _ this way , _", only(g.single, group.indefinite), g.paragraph,
		func(s *scope, what group, then []sentence) ir.Effect {
			s.require(what.class() == cards, "what is revealed")
			fits := ir.Matches{Subject: ir.EventObject, Is: s.test(what)}
			return ir.If{Holds: fits, Then: s.later(func(s *scope) ir.Effect { return ir.Reflex{Body: s.body(then)} })}
		})
	turns := table(map[string]ir.Condition{"each turn": nil, "on each of your turns": ir.YourTurn})
	rule3(g.line, "_ reveal the first card you draw _ [as you draw it] . _", saying("you may"), turns, repeated(riders, ""),
		func(s *scope, optional bool, when ir.Condition, then []effect) ir.Grant {
			do := ir.Sequence(prepend[ir.Effect](ir.Reveal{What: ir.EventObject}, runAll(s, then))...)
			if optional {
				do = ir.May{Who: ir.You, Do: do}
			}
			drawn := ir.Pattern{Kind: ir.Draws, Player: ir.Yourself, While: when, Nth: 1}
			return has(ir.Triggered{On: one(drawn), Body: ir.Body{Do: do}, AtOnce: true})
		})
}
