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
	fixed(g.adjective, "commander", ir.Predicate(ir.IsCommander))
	g.addCommanderVerbs()

	const cast = " you've cast a|your commander from the command zone this game"
	casts := ir.Amount(ir.Total{Stat: ir.CommanderCasts, Of: ir.You})
	fixed(g.each, "time"+cast, casts)
	fixed(g.quantity, "the number of times"+cast, casts)
}

// addCommanderVerbs adds what is done to "your commander" there. With two, you choose one (702.124e).
func (g *english) addCommanderVerbs() {
	waiting := ir.Every(card.Command, ir.IsCommander, ir.YouOwn)
	fixed(g.action, "put your commander into your hand from the command zone",
		ir.Effect(ir.Move{What: ir.Chosen{By: ir.You, From: waiting}, To: card.Hand}))
	fixed(g.action, "may cast your commander from the command zone without paying its mana cost",
		ir.Effect(ir.Cast{Who: ir.You, What: waiting, Free: true}))
}
