package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// standing is a subject, and how it is changed.
type standing struct {
	subject group
	changes changes
}

func (g *english) addStatics() {
	one := grammar.New[abilities]()
	stative := notStartingWith(g.changes, "gain", "gains", "become", "becomes")
	rule2(one, "_ [also|each] _", g.group, stative, (*scope).static)
	rule1(one, "it's _", g.becoming, func(s *scope, h shape) ir.Grant {
		it := definitely(objects, singular, func(s *scope) *referent { return s.it(possessive) })
		return s.static(it, func(s *scope) []ir.Modification { return s.become(h, addition{}) })
	})
	rule1(one, "_", g.standing, func(s *scope, st standing) ir.Grant { return s.static(st.subject, st.changes) })
	rule1(one, "you control _", g.definite, func(s *scope, host group) ir.Grant {
		what := s.all(host)
		s.require(what == ir.Selector(ir.Host), "control of what")
		return has(ir.Static{Affects: what, Changes: modifications(ir.Control{By: ir.You})})
	})
	rule1(one, "all cards that aren't on the battlefield , spells , and permanents _", stative,
		func(s *scope, what changes) ir.Grant {
			everywhere := ir.In(card.Battlefield) | offBattlefield
			all := as(s, &referent{sel: ir.All{Zones: everywhere}, class: sources}, what)
			s.require(len(all) == 1 && ir.Contains[ir.Recolor](all), "a static ability beyond the battlefield")
			return has(ir.Static{Affects: ir.All{Zones: everywhere}, Changes: all})
		})
	g.addDefinitions(one)
	g.addTypesElsewhere(stative)

	plain := grammar.New[abilities]()
	alias(plain, "_", one)
	rule2(plain, "_ [,] and _", one, one, func(s *scope, a, b abilities) ir.Grant {
		return merged(s.allGrants([]abilities{a, b}))
	})
	rule2(plain, "_ , where x is _", one, g.quantity, (*scope).abilitiesWithX)
	alias(plain, "_", g.replacement)
	alias(g.static, "_", plain)

	leading, trailing := grammar.New[condition](), grammar.New[condition]()
	for _, p := range []*grammar.Phrase[condition]{leading, trailing} {
		alias(p, "as long as _", g.condition)
		fixed(p, "during your turn", ir.Condition(ir.YourTurn))
		fixed(p, "during turns other than yours", unless(ir.YourTurn))
	}
	rule2(g.static, "as long as _ , _ during your turn", g.condition, one, func(s *scope, c condition, a abilities) ir.Grant {
		holds := c(s)
		return s.onlyWhile(both(holds, ir.YourTurn), a(s))
	})
	provided := grammar.New[condition]()
	alias(provided, "as long as _", g.condition)
	alias(provided, "if _", g.condition)
	rule1(leading, "during your turn , _", provided, func(s *scope, c condition) ir.Condition {
		return both(ir.YourTurn, c(s))
	})
	rule1(trailing, "unless _", g.condition, func(s *scope, c condition) ir.Condition { return unless(c(s)) })
	alias(trailing, "if _", g.condition)
	rule2(g.static, "_ , _", leading, plain, (*scope).abilitiesWhile)
	type conditional struct {
		has   abilities
		holds condition
	}
	conditionals := grammar.New[conditional]()
	grammar.Rule2(conditionals, "_ if _", g.granted, g.condition, func(has abilities, c condition) conditional {
		return conditional{has, c}
	})
	rule2(g.static, "_ has|have _", only(g.single, func(p group) bool { return p.how == every }),
		series(conditionals, "and"),
		func(s *scope, subject group, parts []conditional) (all ir.Grant) {
			for _, part := range parts {
				granted := s.static(subject, func(s *scope) []ir.Modification { return modifications(part.has(s)) })
				narrow, _ := s.eachWhile(granted, part.holds)
				all.Abilities = append(all.Abilities, narrow.Abilities...)
			}
			return all
		})
	limited := grammar.New[abilities]()
	alias(limited, "_", one)
	alias(limited, "_", notStartingWith(g.replacement, "if", "as"))
	rule2(g.static, "_ _", limited, trailing, func(s *scope, a abilities, c condition) ir.Grant {
		granted := a(s)
		if narrow, is := s.eachWhile(granted, c); is {
			return narrow
		}
		holds := c(s)
		s.require(!ir.Includes(holds, ir.DefendingPlayer) || s.canAskDefender(granted), "who defends")
		return s.onlyWhile(holds, granted)
	})
}

// canAskDefender reports whether there is a defending player by the time that some abilities matter.
func (s *scope) canAskDefender(granted ir.Grant) bool {
	can := true
	ir.Walk(granted, func(rule ir.Impose) { can = can && rule.Rule != ir.CannotAttack })
	return can
}

// static is a static ability that changes a subject.
func (s *scope) static(subject group, what changes) ir.Grant {
	var r *referent
	switch subject.how { //nolint:exhaustive // the rest are refused
	case definite:
		r = s.mention(subject.loosely().refer(s))
		s.require(r.sel != nil && r.site == 0, "a static ability of what")
	case every:
		s.require(subject.kind.class == permanents || subject.kind.class == players,
			"a static ability beyond the battlefield")
		r = s.ofKind(subject, s.all(subject))
		r.each = true
	case joined:
		if subject.class()&players == 0 {
			// One ability, so that what fits two of the nouns is changed only once.
			s.require(!slices.ContainsFunc(subject.parts, func(p group) bool {
				return !p.isDefinite() && (p.how != every || p.kind.class != permanents)
			}), "a static ability of what")
			r = s.introduce(referent{sel: ir.All{Where: s.test(subject)}, class: permanents, plural: true, each: true})
			break
		}
		var parts []abilities
		for _, part := range subject.parts {
			parts = append(parts, func(s *scope) ir.Grant { return s.static(part, what) })
		}
		return s.allGrants(parts)
	default:
		s.refuse("a static ability of some")
		return ir.Grant{}
	}
	all := as(s, r, func(s *scope) []ir.Modification { return about(s, s.subject(), what) })
	s.require(s.before == nil, "a choice in a static ability")
	return has(ir.Static{Affects: r.sel, Changes: all})
}

// abilitiesWithX runs abilities whose X is defined after them.
func (s *scope) abilitiesWithX(a abilities, is amount) ir.Grant {
	granted, first := whereX(s, a, is)
	s.require(first == nil, "X in two abilities")
	return granted
}

// abilitiesWhile runs a condition, and then the abilities that depend on it.
func (s *scope) abilitiesWhile(c condition, a abilities) ir.Grant {
	holds := c(s)
	return s.onlyWhile(holds, a(s))
}

// onlyWhile makes static and replacement abilities depend on a condition.
func (s *scope) onlyWhile(holds ir.Condition, granted ir.Grant) ir.Grant {
	s.require(granted.Keywords == 0, "a keyword on a condition")
	granted.Abilities = slices.Clone(granted.Abilities)
	for i := range granted.Abilities {
		switch is := granted.Abilities[i].Is.(type) { //nolint:gochecksumtype // the rest are refused
		case ir.Static:
			s.require(!is.Defining, "a definition on a condition")
			is.If = both(is.If, holds)
			granted.Abilities[i].Is = is
		case ir.Replacement:
			is.On.While = both(is.On.While, holds)
			granted.Abilities[i].Is = is
		default:
			s.refuse("that cannot depend on a condition")
		}
	}
	return granted
}

// addDefinitions adds the abilities that define power and toughness (604.3).
func (g *english) addDefinitions(into *grammar.Phrase[abilities]) {
	define := func(s *scope, power, toughness amount) ir.Grant {
		s.mention(s.self())
		z := ir.SetSize{Power: runIf(s, power)}
		s.thatMuch = known(z.Power)
		z.Toughness = runIf(s, toughness)
		return has(ir.Static{Affects: ir.This, Changes: modifications(z), Defining: true})
	}
	rule1(into, "~ 's power and toughness are each equal to _", g.quantity, func(s *scope, n amount) ir.Grant {
		return define(s, n, n)
	})
	rule2(into, "~ 's power is equal to _ _", g.quantity, optional("and its toughness is equal to _", g.quantity),
		define)
	rule1(into, "~ 's toughness is equal to _", g.quantity, func(s *scope, n amount) ir.Grant {
		return define(s, nil, n)
	})
}

// defineColors marks an ability that only says what colours or creature types its card is as working everywhere.
func defineColors(a *ir.Ability, types card.Types) {
	static, is := a.Is.(ir.Static)
	if !is || static.Affects != ir.Selector(ir.This) || static.If != nil || len(static.Changes) != 1 {
		return
	}
	switch m := static.Changes[0].(type) { //nolint:gochecksumtype // no others define colours
	case ir.Recolor:
		static.Defining = !m.Chosen
	case ir.Retype:
		static.Defining = !m.AddChosen && m.Add == 0 && m.Remove == 0 && types != 0
	}
	a.Is = static
}

// eachWhile reads "each creature gets +0/+2 as long as it's untapped", whose condition is tested of each in turn.
func (s *scope) eachWhile(granted ir.Grant, c condition) (narrow ir.Grant, is bool) {
	if len(granted.Abilities) != 1 {
		return narrow, false
	}
	static, _ := granted.Abilities[0].Is.(ir.Static)
	all, isClass := static.Affects.(ir.All)
	if !isClass {
		return narrow, false
	}
	each := s.introduce(referent{sel: ir.Candidate, class: permanents})
	known := len(s.mentions)
	holds := c(s)
	if slices.ContainsFunc(s.mentions[known:], func(m mention) bool { return m.referent == each }) {
		if plain, is := holds.(ir.Matches); is && plain.Subject == ir.Selector(ir.Candidate) {
			all.Where = ir.Both(all.Where, plain.Is)
		} else {
			all.Where = ir.Both(all.Where, ir.Such{That: holds})
		}
		static.Affects = all
		return has(static), true
	}
	s.require(!ir.Includes(holds, ir.DefendingPlayer), "who defends")
	return s.onlyWhile(holds, granted), true
}

// merged makes one static ability of two that are about the same thing, so that "all other abilities" spares both.
func merged(granted ir.Grant) ir.Grant {
	if len(granted.Abilities) != 2 {
		return granted
	}
	a, isStatic := granted.Abilities[0].Is.(ir.Static)
	b, _ := granted.Abilities[1].Is.(ir.Static)
	if !isStatic || a.Defining || b.Defining || !same(a.Affects, b.Affects) || !same(a.If, b.If) {
		return granted
	}
	a.Changes = lossesFirst(slices.Concat(a.Changes, b.Changes))
	return has(a)
}

// withoutDefinitions has the abilities that an effect grants define nothing (604.3a), so they apply by timestamp.
func withoutDefinitions(changes []ir.Modification) []ir.Modification {
	changes = slices.Clone(changes)
	for i, change := range changes {
		if grant, is := change.(ir.Grant); is {
			grant.Abilities = slices.Clone(grant.Abilities)
			for j := range grant.Abilities {
				if static, is := grant.Abilities[j].Is.(ir.Static); is {
					static.Defining = false
					grant.Abilities[j].Is = static
				}
			}
			changes[i] = grant
		}
	}
	return changes
}
