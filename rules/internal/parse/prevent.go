package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// damageWay is one of the things that the words after "damage" say about it.
type damageWay struct {
	to, by *group
	lasts  bool
}

func (g *english) addPrevention(replacers *grammar.Phrase[replacer]) {
	way := table(map[string]damageWay{"this turn": {lasts: true}})
	grammar.Rule1(way, "to _", g.group, func(to group) damageWay { return damageWay{to: &to} })
	grammar.Rule1(way, "by _", g.group, func(by group) damageWay { return damageWay{by: &by} })
	ways := grammar.New[[]damageWay]()
	alias(ways, "that would be dealt _", repeated(way, ""))
	grammar.Rule2(
		ways,
		"[that] _ would deal _",
		g.group,
		optional("_", repeated(way, "")),
		func(by group, rest []damageWay) []damageWay {
			return prepend(damageWay{by: &by}, rest)
		},
	)
	pattern := func(s *scope, sort ir.Combat, all []damageWay, lasting bool) ir.Pattern {
		p, lasts := ir.Pattern{Kind: ir.Damages, Combat: sort}, false
		for _, w := range all {
			s.require(w.to == nil || p.Other == nil, "damage to two")
			s.require(w.by == nil || p.Object == nil, "damage by two")
			switch {
			case w.to != nil:
				p.Other = s.shielded(*w.to)
			case w.by != nil:
				p.Object = s.shielded(*w.by)
			}
			lasts = lasts || w.lasts
		}
		s.require(lasts == lasting, "for how long")
		return p
	}
	all := ir.Prevent{N: ir.Many}
	rule2(
		replacers,
		"prevent all _ damage _",
		damageSorts(),
		ways,
		func(s *scope, sort ir.Combat, w []damageWay) ir.Replacement {
			return ir.Replacement{On: pattern(s, sort, w, false), Do: all}
		},
	)
	rule2(
		g.statement,
		"prevent all _ damage _",
		damageSorts(),
		ways,
		func(s *scope, sort ir.Combat, w []damageWay) ir.Effect {
			return s.shield(
				func(s *scope) ir.Replacement { return ir.Replacement{On: pattern(s, sort, w, true), Do: all} },
				ir.ThisTurn,
				false,
			)
		},
	)
	rule3(g.statement, "prevent the next _ _ damage _", g.number, damageSorts(), ways,
		func(s *scope, n amount, sort ir.Combat, w []damageWay) ir.Effect {
			for _, way := range w {
				s.require(
					way.to == nil || way.to.number == singular && !way.to.each || way.to.standing,
					"a shield for each",
				)
			}
			absorbs := n(s)
			return s.later(func(s *scope) ir.Effect {
				s.borrowsTargets = true
				shield := ir.Replacement{On: pattern(s, sort, w, true), Do: all}
				s.borrowsTargets = false
				return ir.Establish{Ability: ir.Ability{Is: shield}, For: ir.ThisTurn, Absorbs: absorbs}
			})
		})
	rule1(
		g.enduring,
		"prevent all damage that would be dealt to and dealt by _",
		g.single,
		func(s *scope, what group) ir.Effect {
			s.require(s.lasts != nil, "for how long")
			v, lasts := s.variable(), s.duration()
			it := ir.Related{How: ir.Is, To: v}
			shield := func(on ir.Pattern) ir.Effect {
				return ir.Establish{Ability: ir.Ability{Is: ir.Replacement{On: on, Do: all}}, For: lasts}
			}
			return ir.Seq{
				ir.Let{As: v, Be: s.thing(what, permanents)},
				shield(ir.Pattern{Kind: ir.Damages, Other: it}), shield(ir.Pattern{Kind: ir.Damages, Object: it}),
			}
		},
	)
	const bothWays = "prevent all combat damage that would be dealt to and dealt by _"
	untouched := func(s *scope) []ir.Modification {
		s.objectsOnly()
		return imposing(ir.NoCombatDamage)
	}
	grammar.Rule1(g.standing, bothWays, g.single, func(subject group) standing { return standing{subject, untouched} })
	rule3(g.statement, "all _ damage _ is dealt to _ instead", damageSorts(), ways, g.single,
		func(s *scope, sort ir.Combat, w []damageWay, to group) ir.Effect {
			return s.shield(func(s *scope) ir.Replacement {
				return ir.Replacement{On: pattern(s, sort, w, true), Do: ir.Deflect{To: s.all(to)}}
			}, ir.ThisTurn, false)
		})
	rule2(replacers, "all damage that would be dealt to _ is dealt to _ instead", g.group, g.definite,
		func(s *scope, from, to group) ir.Replacement {
			return ir.Replacement{
				On: ir.Pattern{Kind: ir.Damages, Other: s.shielded(from)},
				Do: ir.Deflect{To: s.all(to)},
			}
		})
}

// shielded tests what a shield is for, or against. A source of your choice is left a gap: it could be one that has
// left while its ability waits (609.7a), which no selector finds.
func (s *scope) shielded(p group) ir.Predicate {
	s.require(p.how != some, "a choice of source")
	return orAnything(s.test(p.loosely()))
}
