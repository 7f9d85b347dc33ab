package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// leading admits the players who have the most life.
var leading = such(candidates(ir.Life), ir.AtLeast, ir.Extreme{Value: candidates(ir.Life), Of: ir.EachPlayer})

// addStandings adds what tells players apart by what they have.
func (g *english) addStandings() {
	grammar.Words(g.modifier, "with the most life or tied for most life", modifier{of: players, test: always(leading)})
	grammar.Rule1(g.modifier, "with _ card(s) in hand", g.howMany(), func(b bound) modifier {
		return modifier{of: players, test: func(s *scope) ir.Predicate {
			hand := ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: ir.Candidate})
			return ir.Such{That: s.within(ir.Count{Of: hand}, b)}
		}}
	})
	simple := only(g.kind, func(k *kind) bool { return k.class == permanents && !k.modified })
	rule1(g.quantity, "the greatest number of _ an opponent controls", simple, func(s *scope, k *kind) ir.Amount {
		return ir.Extreme{Value: s.countOf(k, ir.Related{How: ir.ControlledBy, To: ir.Candidate}), Of: ir.EachOpponent}
	})
	g.addHalfLife()
}

// addHalfLife adds a player's having less than half the life that they began with.
func (g *english) addHalfLife() {
	const low = "life total is less than half their starting life total"
	isLow := func(_ *scope, who ir.Selector) ir.Condition {
		twice := ir.Product{ir.N(2), ir.Total{Stat: ir.Life, Of: who}}
		return ir.Compare{A: twice, Is: ir.Below, B: ir.Total{Stat: ir.FirstLife, Of: who}}
	}
	rule1(g.condition, "_ 's "+low, g.players, func(s *scope, who group) ir.Condition { return s.holds(who, isLow) })
	grammar.Words(g.modifier, "whose "+low, modifier{of: players, test: func(s *scope) ir.Predicate {
		return ir.Such{That: isLow(s, ir.Candidate)}
	}})
}
