package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has the verbs for counters.

func (g *english) addCounterVerbs() {
	put := grammar.New[effect]()
	rule2(put, "_ on _", list(g.counters, "and"), g.group, (*scope).putCounters)
	rule3(put, "a number of _ on _ equal to _", g.counter, g.group, g.quantity,
		func(s *scope, kind ir.Counter, on group, n amount) ir.Effect {
			return s.putCounters([]counters{{kind, n}}, on)
		})
	rule3(put, "a number of _ equal to _ on _", g.counter, g.quantity, g.group,
		func(s *scope, kind ir.Counter, n amount, on group) ir.Effect {
			return s.putCounters([]counters{{kind, known(n(s))}}, on)
		})
	rule1(g.action, "put(s) _", list(put, "and"), func(s *scope, puts []effect) ir.Effect {
		s.require(len(puts) == 1 || s.per == nil, "which counters are for each")
		return ir.Sequence(runAll(s, puts)...)
	})
	rule2(g.action, "put(s) [your choice of] _ on _", series(g.counters, "or"), g.single,
		func(s *scope, sets []counters, on group) ir.Effect {
			_, sel := s.settled(asPermanent(on))
			s.require(on.number == singular && !on.each, "one choice for several")
			choice := ir.OneOf{Who: s.one()}
			for _, set := range sets {
				choice.Labels = append(choice.Labels, set.kind.String())
				choice.Options = append(choice.Options, ir.PutCounters{On: sel, Kind: set.kind, N: set.n(s)})
			}
			return choice
		})
	rule3(g.action, "move any number of _ from _ onto _", g.counter, g.single, g.single,
		func(s *scope, kind ir.Counter, from, onto group) ir.Effect {
			if onto.how == every {
				return s.spreadCounters(kind, from, onto)
			}
			n := s.variable()
			e, source := s.moveCounters(counters{kind, known(ir.Value(n))}, from, onto)
			return ir.Sequence(ir.ChooseNumber{Who: s.one(), Min: ir.N(0), Max: ir.Counters{Kind: kind, On: source}, As: n},
				e)
		})
	rule2(g.action, "remove up to _ from _", g.removable(), g.single, func(s *scope, c counters, from group) ir.Effect {
		_, sel := s.settled(from.loosely())
		n := s.variable()
		s.require(from.number == singular, "one choice for several")
		remove := s.measured("removed", ir.Value(n), ir.RemoveCounters{From: sel, Kind: c.kind, N: ir.Value(n)})
		return ir.Sequence(ir.ChooseNumber{Who: s.one(), Min: ir.N(0), Max: c.n(s), As: n}, remove)
	})
	rule2(g.action, "distribute(s) _ among _", g.counters, g.single, func(s *scope, c counters, among group) ir.Effect {
		if among.how == some {
			return s.distribute(c, nil, among)
		}
		return ir.PutCounters{On: s.divide(c.n, among), Kind: c.kind, N: ir.Share}
	})
	rule2(g.action, "double(s) the number of _ on _", g.counter, g.group,
		func(s *scope, kind ir.Counter, on group) ir.Effect {
			return ir.PutCounters{On: s.object(on), Kind: kind, N: ir.Counters{Kind: kind, On: ir.Affected}}
		})
	g.addPlayerCounters()
	rule3(g.action, "move _ from _ onto _", g.counters, g.single, g.single,
		func(s *scope, c counters, from, onto group) ir.Effect {
			e, _ := s.moveCounters(c, from, onto)
			return e
		})
	g.addAnyCounterVerbs()
	rule3(g.action, "distribute _ among _ and _", g.counters, g.definite, g.single,
		func(s *scope, c counters, first, among group) ir.Effect {
			return s.distribute(c, s.thing(first, permanents), among)
		})
	rule2(g.action, "remove(s) _ from _", g.removable(), g.group, func(s *scope, c counters, from group) ir.Effect {
		s.actorUsed = true
		if from.how == some && s.sentence > 0 { // nobody can choose what is impossible (608.2d)
			held := ever(ir.Counters{Kind: c.kind, On: ir.Candidate})
			from = from.passing(always(held))
		}
		r, sel := s.pick(from.loosely())
		remove := ir.RemoveCounters{From: sel, Kind: c.kind, N: s.scaled(r, c.n)}
		if isExactly(remove.N, ir.Many) {
			s.thatMuch = nil
		} else if c.kind == ir.AnyCounter {
			s.require(!r.several(), "counters of any kind from several")
		}
		return s.measured("removed", remove.N, remove)
	})
}

// addPlayerCounters adds the counters that a player gets or pays.
func (g *english) addPlayerCounters() {
	gotten := grammar.New[counters]()
	alias(gotten, "_", g.counters)
	grammar.Rule2(gotten, "a number of _ equal to _", g.counter, g.quantity, func(kind ir.Counter, n amount) counters {
		return counters{kind, n}
	})
	grammar.Rule1(gotten, "_", g.energy(), func(n amount) counters { return counters{ir.Energy, n} })
	rule1(g.action, "get(s) _", gotten, func(s *scope, c counters) ir.Effect {
		return ir.PutCounters{On: s.who(), Kind: c.kind, N: s.scaled(s.subject(), c.n)}
	})

	rule0(g.action, "may pay any amount of {e}", func(s *scope) ir.Effect {
		who, at := s.one(), s.site()
		n := s.want(at)
		s.introduce(referent{site: at, deed: "paid", quiet: true})
		s.thatMuch = known(ir.Value(n))
		return ir.Seq{
			ir.ChooseNumber{Who: who, Min: ir.N(0), Max: ir.Counters{Kind: ir.Energy, On: who}, As: n},
			ir.RemoveCounters{From: who, Kind: ir.Energy, N: ir.Value(n)},
		}
	})
}

func (s *scope) putCounters(sets []counters, on group) ir.Effect {
	s.actorUsed = true
	per := s.per
	s.per = nil
	r, sel := s.pick(asPermanent(on))
	s.per = per
	s.require(r.class&objects != 0 && (per == nil || len(sets) == 1), "counters cannot go there")
	var by ir.Selector
	if who := s.who(); who != ir.Selector(ir.You) {
		by = who
	}
	var all []ir.Effect
	for _, set := range sets {
		all = append(all, ir.PutCounters{On: sel, Kind: set.kind, N: s.scaled(r, set.n), By: by})
	}
	s.require(len(sets) == 1 || on.how != some, "one choice for two kinds")
	if len(all) > 1 {
		return ir.Together(all)
	}
	return ir.Sequence(all...)
}

// moveCounters moves counters from one permanent to another, if that is there to take them (122.5).
func (s *scope) moveCounters(c counters, from, onto group) (ir.Effect, ir.Selector) {
	_, source := s.settled(from.loosely())
	_, other := s.settled(onto)
	moved := s.variable()
	s.require(onto.number == singular && from.number == singular, "counters moved among several")
	apart := ir.Both(onBattlefield, not(ir.Related{How: ir.Is, To: source}))
	return ir.If{Holds: ir.Matches{Subject: other, Is: apart}, Then: ir.Seq{
		ir.Bind{As: moved, Do: ir.RemoveCounters{From: source, Kind: c.kind, N: c.n(s)}},
		ir.PutCounters{On: other, Kind: c.kind, N: ir.Value(moved)},
	}}, source
}

// addAnyCounterVerbs adds the verbs for counters whose kinds the words do not give.
func (g *english) addAnyCounterVerbs() {
	alike := func(s *scope, like ir.Selector, on group) ir.Effect {
		s.actorUsed = true
		return ir.PutCounters{On: s.thing(on, permanents), N: ir.N(1), Like: like}
	}
	rule1(g.action, "put its counters on _", g.group, func(s *scope, on group) ir.Effect {
		return alike(s, s.name(s.it(possessive)), on)
	})
	rule1(g.action, "put those counters on _", g.group, func(s *scope, on group) ir.Effect {
		s.require(s.triggeredBy(ir.Moves) && s.depth == 0 && s.face.says("if it had counters on it"), "which counters")
		return alike(s, ir.EventObject, on)
	})
	rule1(g.action, "double the number of each kind of counter on _", g.group, func(s *scope, on group) ir.Effect {
		return alike(s, ir.Affected, on)
	})
	rule3(g.action, "move _ counter(s) from _ onto _", table(map[string]ir.N{"a": 1, "all": ir.Many}), g.single, g.single,
		func(s *scope, n ir.N, from, onto group) ir.Effect {
			_, source := s.settled(from.loosely())
			_, other := s.settled(onto)
			s.require(onto.number == singular && from.number == singular, "counters moved among several")
			var move ir.Effect = ir.RemoveCounters{From: source, N: n, Onto: other}
			if n == ir.Many {
				move = ir.Seq{ir.PutCounters{On: other, N: ir.N(1), Like: source}, ir.RemoveCounters{From: source, N: n}}
			}
			apart := ir.Both(onBattlefield, not(ir.Related{How: ir.Is, To: source}))
			there := ir.AllOf{ir.Matches{Subject: source, Is: onBattlefield}, ir.Matches{Subject: other, Is: apart}}
			return ir.If{Holds: there, Then: move}
		})
}

// removable reads the counters that can be removed: some or all, of one kind or of any.
func (g *english) removable() *grammar.Phrase[counters] {
	p := grammar.New[counters]()
	alias(p, "_", g.counters)
	grammar.Rule1(p, "_ counter(s)", g.count, func(n amount) counters { return counters{ir.AnyCounter, n} })
	grammar.Rule1(p, "all _", optionalCounter(g.counter), func(kind ir.Counter) counters {
		return counters{kind, constant(ir.Many)}
	})
	return p
}
