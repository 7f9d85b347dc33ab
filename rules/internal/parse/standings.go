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
	grammar.Words(g.definite, "that player or that permanent 's controller",
		definitely(players, singular, func(s *scope) *referent {
			return &referent{of: s.that(&kind{class: players | permanents}, singular), class: players}
		}))
}
