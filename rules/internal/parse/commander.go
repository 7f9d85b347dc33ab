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
	g.addYourCommander()

	const cast = " you've cast a|your commander from the command zone this game"
	casts := ir.Amount(ir.Total{Stat: ir.CommanderCasts, Of: ir.You})
	fixed(g.each, "time"+cast, casts)
	fixed(g.quantity, "the number of times"+cast, casts)
	rule0(g.quantity, "the number of times it's been cast from the command zone this game", func(s *scope) ir.Amount {
		return ir.Total{Stat: ir.CommanderCasts, Of: s.name(s.it(possessive))}
	})
	colors := ir.Amount(ir.Variety{Trait: ir.Identities, Among: ir.Commanders})
	rule0(g.quantity, "the number of colors in your commanders 's color identity", func(s *scope) ir.Amount {
		s.require(s.face.says("you have a commander"), "a number that is undefined without a commander") // 903.4f
		return colors
	})
	fixed(g.condition, "you have a commander", ir.Condition(ir.Exists{Of: ir.Commanders}))
	greatest := func(among ir.Selector) ir.Amount {
		return ir.Extreme{Value: ir.Total{Stat: ir.ManaValue, Of: ir.Candidate}, Of: among}
	}
	fixed(g.quantity, "the greatest mana value among your commanders", greatest(ir.Commanders))
	rule1(g.quantity, "the greatest mana value of a commander _ own on the battlefield or in the command zone",
		g.players, func(s *scope, owner group) ir.Amount {
			theirs := ir.Both(ir.IsCommander, s.related(ir.OwnedBy, owner))
			return greatest(ir.All{Zones: ir.In(card.Battlefield, card.Command), Where: theirs})
		})
	rule1(g.quantity, "_ plus the number of times they've cast a commander from the command zone this game", g.number,
		func(s *scope, n amount) ir.Amount {
			return ir.Sum{n(s), ir.Total{Stat: ir.CommanderCasts, Of: s.name(s.thatPlayer())}}
		})
}

// addCommanderVerbs adds what is done to "your commander" there. With two, you choose one (702.124e).
func (g *english) addCommanderVerbs() {
	waiting := ir.Every(card.Command, ir.IsCommander, ir.YouOwn)
	fixed(g.action, "put your commander into your hand from the command zone",
		ir.Effect(ir.Move{What: ir.Chosen{By: ir.You, From: waiting}, To: card.Hand}))
	fixed(g.action, "may cast your commander from the command zone without paying its mana cost",
		ir.Effect(ir.Cast{Who: ir.You, What: waiting, Free: true}))
}

// yourCommander is either of yours, as something that an event or a test is about. It is no noun phrase like the
// rest, since an effect on it would have to ask which of two is meant.
func yourCommander(as class) group {
	return group{how: some, number: singular, kind: &kind{class: as, objects: []predicate{always(ir.Both(ir.IsCommander, ir.YouOwn))}}}
}

func (g *english) addYourCommander() {
	rule1(g.event, "your commander _", list(g.happening, "or"), func(s *scope, verbs []happening) []ir.Pattern {
		return s.happen(yourCommander(permanents), verbs)
	})
	happens(g.happening, "cast(s) your commander", func(s *scope, who group) ir.Pattern {
		return s.casting(who, yourCommander(spells))
	})
	rule0(g.statement, "spend this mana only to cast your commander", func(s *scope) ir.Effect {
		return s.ride(manaForSpells, cargo{test: func(s *scope) ir.Predicate { return s.test(yourCommander(spells)) }})
	})
}
