package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addCommander adds the words for the command zone, and for casting from it (903).
func (g *english) addCommander() {
	grammar.Words(g.place, "the command zone", at(card.Command))
	rule0(g.condition, "~ is in the command zone or on the battlefield", func(s *scope) ir.Condition {
		either := ir.In(card.Command, card.Battlefield)
		s.zones |= either
		return ir.Matches{Subject: s.name(s.mention(s.self())), Is: ir.InZone(either)}
	})
	const cast = " you've cast a|your commander from the command zone this game"
	casts := ir.Amount(ir.Total{Stat: ir.CommanderCasts, Of: ir.You})
	fixed(g.each, "time"+cast, casts)
	fixed(g.quantity, "the number of times"+cast, casts)
}
