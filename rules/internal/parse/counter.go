package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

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
