package parse

import "github.com/kitchentable-game/kitchentable/rules/internal/ir"

// addReins adds the words for controlling another player (723).
func (g *english) addReins() {
	controls := func(s *scope, whom group) ir.Effect {
		r, sel := s.settled(whom)
		s.require(!r.plural, "whose next turn")
		return ir.Decree{Who: sel, That: ir.YieldsNextTurn}
	}
	for _, verb := range []string{"control", "gain control of"} {
		for _, whose := range []string{"that player 's", "their"} {
			rule1(g.statement, "you "+verb+" _ during "+whose+" next turn", g.players, controls)
		}
	}
	rule0(g.statement, "after that turn , that player takes an extra turn", func(s *scope) ir.Effect {
		s.require(s.face.says("during that player's next turn. After that turn,"), "after which turn")
		return ir.Decree{Who: s.nameOne(s.thatPlayer()), That: ir.TakesTurnAfterNext}
	})
}
