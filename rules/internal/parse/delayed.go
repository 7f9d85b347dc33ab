package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has the abilities that an effect sets up for later (603.7).

// addDelayed adds the sentences that set up a trigger.
func (g *english) addDelayed(core *grammar.Phrase[effect]) {
	rule2(core, "_ , _", startingWith(g.moment, "at"), core,
		func(s *scope, when event, do effect) ir.Effect {
			return s.delay(when, do, true, ir.Duration{})
		})
	watching := func(e event) event { return func(s *scope) []ir.Pattern { return s.watch(e) } }
	rule3(core, "_ _ this turn , _", table(map[string]bool{"when": true, "whenever": false}), g.event, core,
		func(s *scope, once bool, e event, do effect) ir.Effect {
			return s.delay(watching(e), do, once, ir.ThisTurn)
		})
	rule2(core, "when you cast your next _ this turn , _", g.kind, core, func(s *scope, k *kind, do effect) ir.Effect {
		e := func(s *scope) []ir.Pattern {
			return one(s.casting(role(ir.You, plural), group{how: some, kind: k}))
		}
		return s.delay(watching(e), do, true, ir.ThisTurn)
	})
	rule1(core, "the next _ you cast this turn can't be countered", g.kind, func(s *scope, k *kind) ir.Effect {
		cast := ir.Pattern{Kind: ir.Casts, Player: ir.Yourself, Object: s.objectTest(k)}
		s.require(k.class == spells && k.place == nil, "only spells are cast")
		shield := ir.Change{What: ir.EventObject, Changes: modifications(ir.Grant{Keywords: ir.Uncounterable})}
		next := ir.Triggered{On: one(cast), Body: ir.Body{Do: shield}, AtOnce: true}
		return ir.Establish{Ability: ir.Ability{Is: next}, For: ir.ThisTurn, Once: true}
	})
	rule1(core, "when you play a card this way , _", core, (*scope).whenPlayed)
	rule2(core, "when you next _ this turn , _", g.happening, core, func(s *scope, h happening, do effect) ir.Effect {
		e := func(s *scope) []ir.Pattern { return h(s, role(ir.You, plural)) }
		return s.delay(watching(e), do, true, ir.ThisTurn)
	})
	rule3(core, "_ , whenever _ , _", g.duration, g.event, core,
		func(s *scope, lasts duration, e event, do effect) ir.Effect {
			return s.delay(watching(e), do, false, lasts(s))
		})
}

// delay sets up a delayed trigger (603.7). Its targets are its maker's, unless it is one that lasts.
func (s *scope) delay(when event, run effect, once bool, lasts ir.Duration) ir.Effect {
	s.delayedIn = s.sentence
	return s.later(func(s *scope) ir.Effect {
		s.borrowsTargets = true
		on := when(s)
		s.borrowsTargets = false
		do := run(s)
		s.borrowsTargets = false
		trigger := ir.Triggered{On: on, Body: ir.Body{Targets: s.targets, Do: do}}
		s.require(len(s.targets) == 0 || !once, "whose target")
		return ir.Establish{Ability: ir.Ability{Is: trigger}, Once: once, For: lasts}
	})
}

// later runs the words of a delayed or reflexive ability, which has targets and an event of its own.
func (s *scope) later(run effect) ir.Effect {
	outer, carried, thatMuch, depth := s.outerTargets, s.carried, s.thatMuch, s.depth
	s.outerTargets, s.targets, s.carried = s.targets, nil, nil
	s.depth++
	if thatMuch != nil {
		s.thatMuch = func(s *scope) ir.Amount {
			n := thatMuch(s)
			if _, lasts := n.(ir.Value); lasts {
				return n
			}
			s.require(s.depth == depth+1, "an amount from too far out")
			v := s.variable()
			s.carried = append(s.carried, ir.Let{As: v, Value: n})
			return ir.Value(v)
		}
	}
	e := run(s)
	e = ir.Sequence(append(s.carried, e)...)
	s.depth--
	s.targets, s.outerTargets, s.carried, s.thatMuch = s.outerTargets, outer, carried, thatMuch
	for _, m := range s.mentions {
		m.lost = m.lost || m.depth > s.depth
	}
	return e
}
