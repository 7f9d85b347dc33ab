package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addBans adds more of the rules for players: mostly what they cannot do.
func (g *english) addBans(rules *grammar.Phrase[changes]) {
	inHand := ir.InZone(ir.In(card.Hand))
	for words, bans := range map[string][]ir.Modification{
		"can't play lands":                        imposing(ir.CannotPlayLands),
		"can't cast additional spells":            imposing(ir.CannotCast),
		"can't draw cards":                        {ir.Impose{Rule: ir.DrawLimit, N: ir.N(0)}},
		"can't draw more than one card each turn": {ir.Impose{Rule: ir.DrawLimit, N: ir.N(1)}},
		"can't cast spells from anywhere other than their|your hand(s)": {ir.Impose{Rule: ir.CannotCast, Where: not(inHand)}},
		"can't play lands or cast spells from their|your hand(s)": {
			ir.Impose{Rule: ir.CannotPlayLands, Where: inHand}, ir.Impose{Rule: ir.CannotCast, Where: inHand},
		},
	} {
		fixed(rules, words, bans)
	}
	classes := only(g.single, func(p group) bool { return p.bare && p.class() == permanents })
	rule2(rules, "can't _ activate abilities of _", saying("cast spells or"), classes,
		func(s *scope, casting bool, of group) []ir.Modification {
			bans := modifications(ir.Impose{Rule: ir.CannotUse, Where: ir.Both(s.test(of), onBattlefield)})
			if casting {
				return append(imposing(ir.CannotCast), bans...)
			}
			return bans
		})

	you := role(ir.You, plural)
	g.addYourRule("untap _ during each other player 's untap step", ir.UntapsEveryTurn, func(s *scope, what group) ir.Predicate {
		test := s.test(what)
		s.require(what.self || same(test, ir.YouControl) || asks(test, ir.YouControl), "whose permanents untap")
		return test
	})
	g.addYourRule("combat damage that would be dealt by _ can't be prevented", ir.CombatUnpreventable, (*scope).test)
	everyOne := func(who group) group {
		if who.indefinite() {
			who.how = every
		}
		return who
	}
	grammar.Rule1(g.standing, "if _ would begin an extra turn , that player skips that turn instead", g.players,
		func(who group) standing {
			return standing{everyOne(who), func(*scope) []ir.Modification { return imposing(ir.SkipsExtraTurns) }}
		})
	grammar.Rule2(g.standing, "if _ would search a library , that player searches the top _ cards of that library instead",
		g.players, g.numeral, func(who group, n int) standing {
			return standing{everyOne(who), func(*scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.SearchesTop, N: ir.N(n)})
			}}
		})
	grammar.Words(g.standing, "your life total can't change", standing{you, func(s *scope) []ir.Modification {
		s.playersOnly()
		return imposing(ir.LifeLocked)
	}})
}

// addYourRule adds a rule for you that is about the objects in its template's hole.
func (g *english) addYourRule(template string, rule ir.Rule, test func(*scope, group) ir.Predicate) {
	grammar.Rule1(g.standing, template, g.group, func(what group) standing {
		return standing{role(ir.You, plural), func(s *scope) []ir.Modification {
			s.playersOnly()
			s.require(what.class()&players == 0 && what.how != targeted, "a rule about what")
			return modifications(ir.Impose{Rule: rule, Where: test(s, what)})
		}}
	})
}
