package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addCombatRules adds what a creature must or can do in combat, beyond the usual, to the rules for objects.
func (g *english) addCombatRules(rules *grammar.Phrase[changes]) {
	notYou := ir.Impose{Rule: ir.MustAttackPlayer, Where: ir.AnOpponent}
	duties := table(map[string]changes{})
	fixed(duties, "attack(s)", imposing(ir.MustAttack))
	fixed(duties, "block(s)", imposing(ir.MustBlock))
	fixed(duties, "attack(s) or block(s)", imposing(ir.MustAttack, ir.MustBlock))
	fixed(duties, "must be blocked", imposing(ir.MustBeBlocked))
	defenders := only(g.definite, func(p group) bool { return p.self || p.class() == players && !p.they })
	rule1(duties, "attack(s) _", defenders, func(s *scope, whom group) []ir.Modification {
		return modifications(ir.Impose{Rule: ir.MustAttackPlayer, Where: s.attackable(whom)})
	})
	rule2(g.statement, "during _ next turn , creatures that player controls attack _ if able", g.whose, defenders,
		func(s *scope, whose, whom group) ir.Effect {
			s.require(whose.how == targeted && whose.class() == players, "whose turn")
			who, rule := s.object(whose), ir.Impose{Rule: ir.SendsAttackers, Where: s.attackable(whom)}
			return ir.Change{What: who, Changes: modifications(rule), For: ir.Duration{Until: ir.DuringNextTurn}}
		})
	one := only(g.single, func(p group) bool { return (p.isDefinite() || p.how == targeted) && p.number == singular })
	rule1(duties, "block(s) _", one, func(s *scope, attacker group) []ir.Modification {
		s.require(attacker.class()&permanents != 0, "only a creature is blocked")
		return modifications(ir.Impose{Rule: ir.MustBlock, Where: s.related(ir.Is, attacker)})
	})
	alias(rules, "_ each combat if able", duties)
	fixed(rules, "must be blocked if able", imposing(ir.MustBeBlocked))
	fixed(rules, "attack(s) a player other than you if able", modifications(notYou))
	spans := table(map[string]ir.Until{
		"[each combat] this turn": ir.EndOfTurn, "this combat": ir.EndOfCombat, "that combat": ir.DuringAddedCombat,
		"during its controller 's next turn":         ir.DuringNextTurn,
		"during its controller 's next combat phase": ir.DuringNextCombat,
	})
	fixed(g.duration, "that combat", ir.Duration{Until: ir.DuringAddedCombat})
	fixed(rules, "can't be blocked unless all creatures defending player controls block it", imposing(ir.NeedsAllBlockers))
	rule2(g.behavior, "_ _ if able", duties, spans, func(s *scope, duty changes, until ir.Until) ir.Effect {
		return s.during(ir.Duration{Until: until}, func(s *scope) ir.Effect { return s.change(duty) })
	})

	fixed(rules, "assign(s) no combat damage", imposing(ir.AssignsNothing))
	fixed(rules, "can block any number of creatures", modifications(ir.Impose{Rule: ir.ExtraBlocks, N: ir.Many}))
	rule1(rules, "can block [up to] _ additional creature(s) [each combat]", g.count,
		func(s *scope, n amount) []ir.Modification {
			return modifications(ir.Impose{Rule: ir.ExtraBlocks, N: n(s)})
		})
	bans := table(map[string]bool{"if": true, "unless": false})
	rule2(rules, "can't attack _ defending player _", bans, g.playerClaim,
		func(s *scope, banned bool, says claim) []ir.Modification {
			holds := says(s, ir.Candidate)
			if !banned {
				holds = unless(holds)
			}
			return modifications(ir.Impose{Rule: ir.CannotAttack, Where: ir.Such{That: holds}})
		})
	g.addAttackTaxes()
	g.addDirecting()
	rule1(g.action, "reselect which player or permanent _ is attacking", g.single, (*scope).reaim)
}

// attackable admits the player, or the planeswalker with the ability, that a creature must attack.
func (s *scope) attackable(whom group) ir.Predicate {
	s.require(!whom.self || s.face.card.Types&card.Planeswalkers != 0 && !s.granting, "that cannot be attacked")
	return s.related(ir.Is, whom)
}

func (s *scope) reaim(attacker group) ir.Effect {
	r, what := s.settled(attacker)
	s.require(r.class == permanents && !r.several(), "which attacker")
	foes := ir.Among{Of: ir.EachPlayer, Where: ir.Related{How: ir.OpponentOf, To: ir.ControllerOf{Of: what}}}
	walkers := ir.All{Where: ir.And{ir.HasType(card.Planeswalkers), ir.Related{How: ir.ControlledBy, To: foes}}}
	return ir.Reaim{What: what, At: ir.Chosen{By: s.one(), From: ir.Union{foes, walkers}}}
}

// addDirecting adds choosing other players' attackers and blockers.
func (g *english) addDirecting() {
	choosing := func(rule ir.Rule, whose ir.Predicate, lasts ir.Duration) ir.Effect {
		return ir.Change{What: ir.You, Changes: modifications(ir.Impose{Rule: rule, Where: whose}), For: lasts}
	}
	spans := table(map[string]ir.Duration{"this turn": ir.ThisTurn, "this combat": {Until: ir.EndOfCombat}})
	rule1(g.statement, "you choose which creatures attack _", spans, func(_ *scope, lasts ir.Duration) ir.Effect {
		return choosing(ir.ChoosesAttackers, nil, lasts)
	})
	rule1(g.statement, "you choose which creatures block _ and how those creatures block", spans,
		func(_ *scope, lasts ir.Duration) ir.Effect { return choosing(ir.ChoosesBlockers, nil, lasts) })
	theirs := ir.All{Where: ir.And{anyCreature, ir.Related{How: ir.ControlledBy, To: ir.EachOpponent}}}
	compelled := ir.Ability{Is: ir.Static{Affects: theirs, Changes: imposing(ir.MustBlock)}}
	fixed(g.statement, "creatures your opponents control block this turn if able , and you choose how those creatures block",
		ir.Sequence(ir.Establish{Ability: compelled, For: ir.ThisTurn}, choosing(ir.ChoosesBlockers, ir.AnOpponent, ir.ThisTurn)))
}

func (g *english) addAttackTaxes() {
	prices := grammar.New[amount]()
	grammar.Rule1(prices, "_", g.generic(), constant)
	rule0(prices, "{x}", (*scope).valueOfX)
	type tax struct {
		on   ir.Role
		rule ir.Rule
	}
	taxes := table(map[string]tax{
		"you":                              {ir.You, ir.AttackTax},
		"you or planeswalkers you control": {ir.You, ir.SideTax},
		"":                                 {ir.EachPlayer, ir.SideTax},
	})
	attackers := table(map[string]bool{
		"of those creatures": true, "creature they control that's attacking you": true,
		"attacking creature they control": true,
	})
	grammar.Rule3(g.standing, "creatures can't attack _ unless their controller pays _ for each _",
		taxes, prices, attackers, func(t tax, n amount, _ bool) standing {
			return standing{role(t.on, plural), func(s *scope) []ir.Modification {
				s.playersOnly()
				s.require(t.rule != ir.SideTax || s.lasts == nil || s.lasts.Until != ir.YourNextTurn, "an effect says that")
				return modifications(ir.Impose{Rule: t.rule, N: n(s)})
			}}
		})
	rule1(g.statement, "until your next turn , creatures can't attack you or planeswalkers you "+
		"control unless their controller pays _ for each of those creatures",
		g.generic(), func(_ *scope, n ir.N) ir.Effect { return ir.TaxAttacks{N: int(n)} })
}

// attackingTogether has a trigger on one or more attackers wait for at least n of them.
func (s *scope) attackingTogether(p *ir.Pattern, n ir.Amount) {
	s.require(p.Kind == ir.Attacks && p.While == nil, "a trigger on several")
	var attacking ir.Predicate = ir.IsAttacking
	if p.Other != nil {
		s.require(p.Group == ir.OncePerPlayer && !ir.Contains[ir.HasType](p.Other), "whom several attack")
		attacking = ir.Related{How: ir.Attacking, To: ir.EventOther}
	}
	p.While = ir.Compare{A: ir.Count{Of: ir.All{Where: ir.Both(p.Object, attacking)}}, Is: ir.AtLeast, B: n}
}
