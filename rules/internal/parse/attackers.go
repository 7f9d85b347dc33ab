package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// yourSide is you and your planeswalkers, as those whom a creature can attack.
var yourSide = ir.Union{ir.You, ir.All{Where: ir.And{ir.HasType(card.Planeswalkers), ir.YouControl}}}

// theirSide is the same for your opponents.
var theirSide = ir.Union{ir.EachOpponent, ir.All{
	Where: ir.And{ir.HasType(card.Planeswalkers), ir.Related{How: ir.ControlledBy, To: ir.EachOpponent}},
}}

// addAttackingPlayers adds the events that come once for each player who attacks, of whom a team has several.
func (g *english) addAttackingPlayers() {
	const side = "you and/or [one or more] planeswalkers you control"
	happens(g.happening, "attacks "+side, func(s *scope, who group) ir.Pattern {
		p := s.eachAttacking(who)
		p.Other = ir.Related{How: ir.Is, To: yourSide}
		return p
	})
	grammar.Rule2(g.happening, "attacks _ with _", only(g.players, group.isDefinite), g.single,
		func(whom, with group) happening {
			return func(s *scope, who group) []ir.Pattern { return one(s.eachAttackingWith(who, with, s.all(whom))) }
		})
	grammar.Words(g.definite, "that attacking player", definitely(players, singular, func(s *scope) *referent {
		s.require(s.triggeredBy(ir.Attacks) && s.depth == 0 && s.trigger[0].Group == ir.OncePerController, "who attacks")
		return &referent{sel: ir.EventController, class: players}
	}))
	happens(g.happening, "attack(s) one of your opponents or a planeswalker they control",
		func(s *scope, who group) ir.Pattern {
			p := ir.Pattern{Kind: ir.Attacks, Object: s.thingIn(who), Other: ir.Related{How: ir.Is, To: theirSide}}
			if who.extent.orMore {
				p.Group = ir.OncePerPlayer
			}
			return p
		})
	happens(g.happening, "deal combat damage to one or more players", func(s *scope, who group) ir.Pattern {
		s.require(who.extent.orMore, "once for what")
		p := ir.Pattern{Kind: ir.Damages, Combat: ir.CombatDamage, Other: ir.IsPlayer, Group: ir.Once}
		p.Object = s.thingIn(who)
		s.hasAmount()
		return p
	})
	happens(g.happening, "attack you and aren't blocked", func(s *scope, who group) ir.Pattern {
		s.require(who.extent.orMore && who.kind.someones && !s.tally.past, "whose creatures")
		test := ir.Both(s.thingIn(who), ir.Related{How: ir.Attacking, To: ir.You})
		s.introduce(referent{sel: ir.EventController, class: players})
		return ir.Pattern{Kind: ir.GoesUnblocked, Object: test, Group: ir.OncePerController}
	})
	rule0(g.condition, "two or more of those creatures are attacking "+side, func(s *scope) ir.Condition {
		s.require(s.triggeredBy(ir.Attacks) && s.depth == 0 && s.trigger[0].Group == ir.OncePerController &&
			s.trigger[0].Other == nil && same(s.trigger[0].Object, opposingCreature), "which creatures")
		enough := func(of ir.Selector) ir.Condition {
			aimed := ir.Among{Of: of, Where: ir.Related{How: ir.Attacking, To: yourSide}}
			return ir.Compare{A: ir.Count{Of: aimed}, Is: ir.AtLeast, B: ir.N(2)}
		}
		// As the first of them sets the ability off, the event has yet to gather the rest.
		triggering := ir.Compare{A: ir.Count{Of: ir.EventObject}, Is: ir.Equal, B: ir.N(1)}
		theirs := ir.All{Where: ir.Related{How: ir.ControlledBy, To: ir.EventController}}
		return ir.AnyOf{enough(ir.EventObject), ir.AllOf{triggering, enough(theirs)}}
	})
	fixed(g.state, "attacking the player with the most life or tied for most life",
		ir.Predicate(ir.Related{How: ir.Attacking, To: ir.Among{Of: ir.EachPlayer, Where: leading}}))
	rule1(g.each, "_ you attacked with this turn", g.kind, func(s *scope, k *kind) ir.Amount {
		attacker := ir.Both(s.test(group{how: some, kind: k}), ir.YouControl)
		return ir.Happened{Event: ir.Pattern{Kind: ir.Attacks, Object: attacker}, Distinct: true}
	})
	rule0(g.condition, "you're the defending player", func(s *scope) ir.Condition {
		s.require(s.triggeredBy(ir.Attacks) && s.depth == 0 && s.trigger[0].Group == ir.EachEvent, "against what")
		return ir.Matches{Subject: ir.EventPlayer, Is: ir.Yourself}
	})
}

var (
	isCandidate      ir.Predicate = ir.Related{How: ir.Is, To: ir.Candidate}
	opposingCreature              = ir.Both(anyCreature, ir.Related{How: ir.ControlledBy, To: ir.EachOpponent})
)

// eachAttacking reads "an opponent attacks" (508.3d).
func (s *scope) eachAttacking(who group) ir.Pattern {
	s.require(who.class() == players && who.how == some && who.indefinite() && !s.tally.past, "who attacks")
	p := ir.Pattern{Kind: ir.Attacks, Object: s.related(ir.ControlledBy, who), Group: ir.OncePerController}
	s.introduce(referent{sel: ir.EventController, class: players})
	return p
}

// eachAttackingWith reads "a player attacks with three or more creatures" (508.3c). A nil whom is anyone.
func (s *scope) eachAttackingWith(who, with group, whom ir.Selector) ir.Pattern {
	p, attacking := s.eachAttacking(who), ir.Predicate(ir.IsAttacking)
	if whom != nil {
		p.Other, attacking = ir.Related{How: ir.Is, To: whom}, ir.Related{How: ir.Attacking, To: whom}
	}
	if with.bare {
		with.how, with.bare, with.extent = some, false, extent{min: constant(1), orMore: true}
	}
	test := s.thingIn(with)
	p.Object = ir.Both(test, p.Object)
	s.require(s.tally.atLeast != nil, "with how many")
	if n := s.tally.atLeast; !isExactly(n, 1) {
		theirs := ir.Both(test, attacking, ir.Related{How: ir.ControlledBy, To: ir.EventController})
		p.While = ir.Compare{A: ir.Count{Of: ir.All{Where: theirs}}, Is: ir.AtLeast, B: n}
	}
	s.tally.atLeast = nil // the pattern has seen to it
	return p
}
