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
	grammar.Rule2(ways, "[that] _ would deal _", g.group, optional("_", repeated(way, "")),
		func(by group, rest []damageWay) []damageWay {
			return prepend(damageWay{by: &by}, rest)
		})
	pattern := func(s *scope, sort ir.Combat, all []damageWay, lasting bool) ir.Pattern {
		p, lasts := ir.Pattern{Kind: ir.Damages, Combat: sort}, false
		for _, w := range all {
			s.require(w.to == nil || p.Other == nil, "damage to two")
			s.require(w.by == nil || p.Object == nil, "damage by two")
			switch {
			case w.to != nil:
				p.Other = s.shielded(*w.to)
			case w.by != nil:
				p.Object = s.shielded(asSource(*w.by))
			}
			lasts = lasts || w.lasts
		}
		s.require(lasts == lasting, "for how long")
		return p
	}
	all := ir.Prevent{N: ir.Many}
	rule2(replacers, "prevent all _ damage _", damageSorts(), ways,
		func(s *scope, sort ir.Combat, w []damageWay) ir.Replacement {
			return ir.Replacement{On: pattern(s, sort, w, false), Do: all}
		})
	also := g.withPrevention()
	shield := func(s *scope, sort ir.Combat, w []damageWay, also clause) ir.Replacement {
		return ir.Replacement{On: pattern(s, sort, w, true), Do: s.prevent(constant(ir.Many), also)}
	}
	rule3(g.statement, "prevent all _ damage _ _", damageSorts(), ways, also,
		func(s *scope, sort ir.Combat, w []damageWay, also clause) ir.Effect {
			return s.shield(func(s *scope) ir.Replacement { return shield(s, sort, w, also) }, ir.ThisTurn, false)
		})
	next := func(s *scope, n amount, sort ir.Combat, w []damageWay, also clause) ir.Effect {
		absorbs := n(s)
		return s.later(func(s *scope) ir.Effect {
			s.borrowsTargets = true
			defer func() { s.borrowsTargets = false }()
			return ir.Establish{Ability: ir.Ability{Is: shield(s, sort, w, also)}, For: ir.ThisTurn, Absorbs: absorbs}
		})
	}
	rule4(g.statement, "prevent the next _ _ damage _ _", g.number, damageSorts(), ways, also,
		func(s *scope, n amount, sort ir.Combat, w []damageWay, also clause) ir.Effect {
			for _, way := range w {
				s.require(way.to == nil || way.to.number == singular && !way.to.each || way.to.standing, "a shield for each")
			}
			return next(s, n, sort, w, also)
		})
	rule2(g.statement, "prevent the next _ damage that would be dealt this turn to _ , divided as you choose",
		g.number, only(g.single, group.isTargeted), func(s *scope, n amount, to group) ir.Effect {
			total, index := n(s), len(s.targets)
			e := next(s, known(ir.Share), ir.AnyDamage, []damageWay{{to: &to, lasts: true}}, clause{})
			s.targets[index].Divided = total
			return e
		})
	rule1(g.enduring, "prevent all damage that would be dealt to and dealt by _", g.single,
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
		})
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

// withPrevention reads a sentence after a prevention that is a part of it (615.5), or nothing.
func (g *english) withPrevention() *grammar.Phrase[clause] {
	p := optional(". _", g.clauses)
	prevented := func(s *scope) ir.Amount { return s.amountOf("prevented") }
	grammar.Rule1(p, ". for each 1 damage prevented this way , _", g.clauses, func(c clause) clause {
		return clause{run: func(s *scope) ir.Effect { return s.forEach(prevented, c.run) }}
	})
	grammar.Rule1(p, ". if damage is prevented this way , _", g.clauses, func(c clause) clause {
		return clause{run: func(s *scope) ir.Effect {
			s.thatMuch = prevented
			return ir.If{Holds: nonzero(prevented(s)), Then: c.run(s)}
		}}
	})
	bySource := grammar.New[effect]()
	rule2(bySource, ". if damage from _ is prevented this way , _", only(g.single, group.indefinite), g.clauses,
		func(s *scope, source group, c clause) ir.Effect {
			s.require(source.class() == sources, "damage from what")
			fits := ir.Matches{Subject: ir.EventObject, Is: s.test(source)}
			s.introduce(referent{sel: ir.EventObject, class: sources, types: source.kind.types})
			s.clause++
			s.thatMuch = prevented
			return ir.If{Holds: both(nonzero(prevented(s)), fits), Then: c.run(s)}
		})
	grammar.Rule1(p, "_", repeated(bySource, ""), func(all []effect) clause {
		return clause{run: func(s *scope) ir.Effect { return ir.Sequence(runAll(s, all)...) }}
	})
	return p
}

// prevent prevents some of the damage that is being replaced. What goes with that happens once for all the damage
// that is dealt at once, unless it depends on the amount.
func (s *scope) prevent(n amount, also clause) ir.Effect {
	if also.run == nil {
		return ir.Prevent{N: n(s)}
	}
	s.sentence++
	at := s.site()
	s.introduce(referent{site: at, deed: "prevented", quiet: true})
	prevent, more := s.bind(at, ir.Prevent{N: n(s)}), also.run(s)
	s.require(s.depth == 0 || s.variables[at] != 0, "now, or with the prevention")
	eachSource := s.on != nil && s.on.Object != nil // "if a creature would deal damage" is about each in turn
	if s.variables[at] == 0 && !eachSource && !ir.Contains[ir.Figure](more) && !namesEvent(more) {
		more = ir.If{Holds: ir.FirstOfBatch, Then: more}
	}
	return ir.Sequence(prevent, more)
}

// shielded tests what a shield is for, or against.
func (s *scope) shielded(p group) ir.Predicate {
	s.require(p.how != some || p.chosen, "a shield for some")
	return orAnything(s.testChosen(p.loosely()))
}

// testChosen is test for a group that may be a source "of your choice". That is chosen as the shield is set up, and
// must still fit its words when it deals damage (609.7).
func (s *scope) testChosen(p group) ir.Predicate {
	test := s.test(p)
	if !p.chosen {
		return test
	}
	s.require(s.borrowsTargets && p.indefinite() && (p.class() == sources || p.class() == permanents), "a choice of source")
	var options ir.Selector = ir.All{Where: test}
	if p.class() == sources {
		options = ir.Among{Of: ir.Sources, Where: test}
	}
	source := s.variable()
	s.carried = append(s.carried, ir.Let{As: source, Be: ir.Chosen{By: ir.You, From: options}})
	return ir.Both(test, ir.Related{How: ir.IsSource, To: source})
}
