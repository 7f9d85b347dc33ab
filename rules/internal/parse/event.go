package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Triggers, replacements and the turn's history all speak of events, in whatever tense.
type (
	event     func(*scope) []ir.Pattern
	happening func(s *scope, subject group) []ir.Pattern // an event's verb phrase
)

// tally is what an event's words say of how many things take part.
type tally struct {
	past    bool      // it is history, so its nouns name nothing
	atLeast ir.Amount // "one or more", or nil
}

func (s *scope) countEvents(e extent) {
	if s.tally == nil || !e.orMore || s.tally.atLeast != nil {
		s.refuse("a number, where any one will do")
		return
	}
	s.tally.atLeast = e.min(s)
}

// part reads a group that takes part in an event in some role, by which later words then name it.
func (s *scope) part(p group, as ir.Role, zone card.Zone) (ir.Predicate, *referent) {
	if p.loose != nil {
		p = p.loosely()
		p.self = p.refer(s).isSelf()
	}
	s.require(p.from == nil, "a zone, where any will do")
	test := s.testChosen(p)
	if p.class() == cards {
		test = ir.Both(test, not(ir.IsToken), not(ir.IsCopy))
	}
	r := &referent{sel: as, class: p.class(), plural: p.extent.orMore, zone: zone}
	switch {
	case s.tally.past:
	case p.self:
		r = s.mention(s.self())
	case same(test, ir.Yourself):
	case p.how == definite:
		named := p.refer(s)
		r.class, r.types = named.class, named.types
		r = s.introduce(*r)
	case p.how == targeted:
	case p.kind != nil:
		p.each, p.number = false, singular
		if r.plural {
			p.number = plural
		}
		r = s.ofKind(p, as)
		r.zone = zone
	default:
		r.class &^= cards | spells
		if r.class == 0 ||
			slices.ContainsFunc(p.parts, func(p group) bool { return p.kind != nil && p.kind.class == spells }) {
			r.class = p.class()
		}
		r = s.introduce(*r)
	}
	if r.plural && !s.tally.past {
		s.thatMuch = func(*scope) ir.Amount { return ir.Count{Of: as} }
	}
	return test, r
}

// thingIn is part for the event's object.
func (s *scope) thingIn(p group) ir.Predicate {
	s.require(p.class()&objects != 0, "a player cannot do that")
	zone := card.Battlefield
	if p.class() == spells {
		zone = card.Stack
	}
	test, _ := s.part(p, ir.EventObject, zone)
	return test
}

// playerIn is part for the event's player.
func (s *scope) playerIn(p group) ir.Predicate {
	s.require(p.class()&players != 0, "only a player can do that")
	test, _ := s.part(p, ir.EventPlayer, card.Battlefield)
	if test == ir.Predicate(ir.IsPlayer) {
		return nil
	}
	return test
}

// pair reads an event's two parts. The subject is named last, because "it" is likelier to mean that.
func (s *scope) pair(p ir.Pattern, subject, other group) ir.Pattern {
	var second *referent
	p.Other, second = s.part(other, ir.EventOther, card.Battlefield)
	if other.class() == players && second.sel == ir.Selector(ir.EventOther) {
		second.sel = ir.EventPlayer
	}
	p.Object = s.thingIn(subject)
	if !s.tally.past && other.class()&permanents != 0 && other.class()&players == 0 && !other.self {
		first := s.recall(func(m mention) bool { return m.class&objects != 0 })
		first.rivalled = true
		if !other.isDefinite() && (subject.isDefinite() || len(first.subtypes) > 0 || first.class == sources) {
			first.yieldsTo = second
		}
	}
	return p
}

// hasAmount lets "that much" mean the event's amount.
func (s *scope) hasAmount() {
	if !s.tally.past {
		s.thatMuch = func(*scope) ir.Amount { return ir.EventAmount }
	}
}

// moving reads a zone change.
func (s *scope) moving(what group, from, to place) ir.Pattern {
	p := ir.Pattern{Kind: ir.Moves, From: from.zones, To: to.zones}
	battlefield := ir.In(card.Battlefield)
	if what.class() == permanents && p.From == 0 && p.To != battlefield {
		p.From = battlefield
	}
	s.require(what.class()&objects != 0, "a player cannot move")
	owned := ir.Both(s.owned(&from), s.owned(&to))
	test, r := s.part(what, ir.EventObject, to.zone())
	p.Object = ir.Both(test, owned)
	if s.tally.past {
		return p
	}
	if what.how == targeted { // "that card" is what the target becomes
		r.types = what.kind.types
		r = s.introduce(*r)
	}
	if to.whose != nil && to.whose.how == some {
		s.introduce(referent{of: r, owner: true, class: players, implied: true})
	}
	if what.self && !p.LooksBack() && p.To != battlefield && s.on == nil {
		s.require(p.To != 0, "from which zone it triggers")
		s.zones |= p.To
	}
	if p.To != battlefield {
		r.moved, r.zone = true, to.zone()
	}
	return p
}

func one(p ir.Pattern) []ir.Pattern { return []ir.Pattern{p} }

// happens adds a verb with no holes.
func happens(p *grammar.Phrase[happening], template string, mean func(*scope, group) ir.Pattern) {
	grammar.Words(p, template, func(s *scope, subject group) []ir.Pattern { return one(mean(s, subject)) })
}

// happensTo adds a verb with one hole.
func happensTo[A any](
	p *grammar.Phrase[happening], template string, pA *grammar.Phrase[A], mean func(*scope, group, A) ir.Pattern,
) {
	grammar.Rule1(p, template, pA, func(a A) happening {
		return func(s *scope, subject group) []ir.Pattern { return one(mean(s, subject, a)) }
	})
}

func (g *english) addEvents() {
	g.addZoneEvents()
	g.addCombatEvents()
	g.addPlayerEvents()
	g.addAttackingPlayers()
	g.addOutcomes()

	plain := grammar.New[event]()
	rule2(plain, "_ _", g.group, list(g.happening, "or"), (*scope).happen)
	rule1(plain, "you're dealt _ damage", damageSorts(), func(s *scope, sort ir.Combat) []ir.Pattern {
		return one(s.damaged(role(ir.You, plural), sort))
	})
	rule2(plain, "one or more _ are put on _", optionalCounter(g.counter), g.group,
		func(s *scope, kind ir.Counter, on group) []ir.Pattern { return one(s.countersPut(kind, on)) })
	rule3(plain, "the _ _ is put on _", ordinals(), g.counter, g.definite,
		func(s *scope, n int, kind ir.Counter, on group) []ir.Pattern {
			p := s.countersPut(kind, on)
			p.Reaches = n
			s.require(kind != ir.Lore, "a chapter")
			return one(p)
		})
	rule2(plain, "a|an _ is put on _", g.counter, g.group, (*scope).eachCounterPut)
	rule2(plain, "you put a|an _ on _", g.counter, g.group, func(s *scope, kind ir.Counter, on group) []ir.Pattern {
		patterns := s.eachCounterPut(kind, on)
		patterns[0].Player = ir.Yourself
		return patterns
	})
	alias(g.event, "_", plain)
	rule2(g.event, "_ _", plain, g.provisos(), func(s *scope, e event, while condition) []ir.Pattern {
		patterns, holds := e(s), while(s)
		s.require(len(patterns) == 1, "which event the condition is for")
		patterns[0].While = both(patterns[0].While, holds)
		return patterns
	})
	turns := table(map[string]ir.Condition{"each turn": nil, "during each of your turns": ir.YourTurn})
	rule2(g.event, "_ for the first time _", plain, turns, func(s *scope, e event, while ir.Condition) []ir.Pattern {
		patterns := e(s)

		s.require(len(patterns) == 1, "the first of which")
		p := &patterns[0]
		if p.Object == nil && p.Player != nil || same(p.Object, ir.Itself) {
			p.Nth, p.While = 1, both(p.While, while)
			return patterns
		}
		s.require(s.tally.atLeast != nil && p.While == nil && p.Kind != ir.Damages, "the first for whom")
		earlier := *p
		earlier.Group = ir.EachEvent
		p.While = both(ir.Compare{A: ir.Happened{Event: earlier}, Is: ir.AtMost, B: ir.N(1)}, while)
		return patterns
	})

	simple := grammar.New[event]()
	rule1(simple, "when|whenever _", g.event, (*scope).watch)
	rule2(simple, "when|whenever _ [,] or _", plain, repeated(plain, "[,] or"),
		func(s *scope, first event, rest []event) []ir.Pattern {
			patterns := s.watch(first)
			for _, e := range rest {
				patterns = append(patterns, s.watch(e)...)
			}
			return patterns
		})
	g.addSteps(simple)
	alias(g.trigger, "_", simple)
	rule2(g.trigger, "_ and|or _", simple, simple, func(s *scope, a, b event) []ir.Pattern {
		return append(a(s), b(s)...)
	})
}

// provisos are the conditions that follow an event or an instruction and say when.
func (g *english) provisos() *grammar.Phrase[condition] {
	p := table(map[string]condition{})
	alias(p, "while _", g.condition)
	fixed(p, "during your turn", ir.Condition(ir.YourTurn))
	fixed(p, "during an|each opponent 's turn", unless(ir.YourTurn))
	fixed(p, "during the declare attackers step", during(play.DeclareAttackers))
	fixed(p, "during combat", duringCombat)
	fixed(p, "during your main phase", both(ir.YourTurn, during(play.Main1, play.Main2)))
	return p
}

var duringCombat = during(play.BeginCombat, play.DeclareAttackers, play.DeclareBlockers, play.FirstStrikeDamage,
	play.CombatDamage, play.EndCombat)

func (s *scope) happen(subject group, verbs []happening) []ir.Pattern {
	s.require(subject.how != joined || s.tally.past, "an event of two things")
	var patterns []ir.Pattern
	var atLeast ir.Amount
	for _, verb := range verbs {
		s.tally.atLeast = nil
		patterns = append(patterns, verb(s, subject)...)
		if n := len(patterns); len(verbs) > 1 && n > 1 {
			// In "blocks or becomes blocked by a creature", both verbs have the object.
			s.require(patterns[n-2].Kind != ir.Blocks || patterns[n-1].Kind != ir.IsBlockedBy ||
				(patterns[n-2].Other == nil) == (patterns[n-1].Other == nil), "an object of one verb only")
		}
		s.require(len(verbs) == 1 || len(patterns) < 2 || same(atLeast, s.tally.atLeast), "events counted in two ways")
		atLeast = s.tally.atLeast
	}
	return patterns
}

// watch reads the event that triggers an ability.
func (s *scope) watch(e event) []ir.Pattern {
	outer := s.tally
	s.tally = &tally{}
	patterns := e(s)
	if n := s.tally.atLeast; n != nil {
		for i, p := range patterns {
			if !isExactly(n, 1) {
				s.attackingTogether(&patterns[i], n)
			}
			patterns[i].Group = ir.Once
			if p.Kind == ir.Damages && p.Other != nil && p.Group == ir.EachEvent {
				patterns[i].Group = ir.OncePerOther
			} else if p.Kind == ir.Damages && p.Other != nil || p.Group == ir.OncePerPlayer || p.Group == ir.OncePerController {
				patterns[i].Group = p.Group
			}
		}
	}
	s.tally = outer
	s.clause++
	return patterns
}

var attackers = ir.Count{Of: ir.All{Where: ir.IsAttacking}}

func damageSorts() *grammar.Phrase[ir.Combat] {
	return table(map[string]ir.Combat{"": ir.AnyDamage, "combat": ir.CombatDamage, "noncombat": ir.NoncombatDamage})
}

func ordinals() *grammar.Phrase[int] {
	return table(map[string]int{"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "seventh": 7,
		"tenth": 10, "twelfth": 12})
}

func (g *english) addSteps(triggers *grammar.Phrase[event]) {
	steps := table(map[string]ir.Steps{
		"upkeep(s) [step]":              ir.StepsOf(play.Upkeep),
		"draw step(s)":                  ir.StepsOf(play.Draw),
		"end step(s)":                   ir.StepsOf(play.End),
		"first|precombat main phase(s)": ir.StepsOf(play.Main1),
		"postcombat main phase(s)":      ir.StepsOf(play.Main2),
		"main phase(s)":                 ir.StepsOf(play.Main1, play.Main2),
		"combat":                        ir.StepsOf(play.BeginCombat),
		"cleanup step":                  ir.StepsOf(play.Cleanup),
	})
	begins := func(s *scope, steps ir.Steps, whose group) []ir.Pattern {
		p, earlier := ir.Pattern{Kind: ir.BeginsStep, Steps: steps}, len(s.mentions)
		outer := s.tally
		s.tally = &tally{}
		if whose.how != 0 {
			s.require(s.face.card.Types != card.Schemes || !s.face.says("your opponents' "), "what a team does together")
			p.Player = s.playerIn(whose)
		}
		for _, m := range s.mentions[earlier:] { // "that creature" is the host of the moment, though the Aura then moves
			if m.sel == ir.Selector(ir.Host) && m.class&permanents != 0 {
				m.sel = ir.EventObject
			}
		}
		s.tally = outer
		s.clause++
		return one(p)
	}
	const start = "at the beginning of "
	rule2(triggers, start+"[each of] _ _", g.whose, steps, func(s *scope, whose group, in ir.Steps) []ir.Pattern {
		return begins(s, in, whose)
	})
	rule1(triggers, start+"each|the _", steps, func(s *scope, in ir.Steps) []ir.Pattern {
		return begins(s, in, group{})
	})
	rule1(triggers, start+"_ second main phase", g.whose, func(s *scope, whose group) []ir.Pattern {
		second := begins(s, ir.StepsOf(play.Main2), whose)
		second[0].Nth = 1 // a turn may have a third (505.1b)
		return second
	})
	rule2(triggers, start+"the _ of _", steps, g.players, begins)
	rule1(triggers, start+"combat on _ turn", g.whose, func(s *scope, whose group) []ir.Pattern {
		return begins(s, ir.StepsOf(play.BeginCombat), whose)
	})
	endOfCombat := func(s *scope) []ir.Pattern { return begins(s, ir.StepsOf(play.EndCombat), group{}) }
	rule0(triggers, "at end of combat", endOfCombat)

	rule0(g.moment, "when ~ leaves the battlefield", func(*scope) []ir.Pattern {
		return one(ir.Pattern{Kind: ir.Moves, Object: ir.Itself, From: ir.In(card.Battlefield)})
	})
	rule0(g.moment, "at [the] end of combat", endOfCombat)
	rule1(g.moment, start+"the next _", steps, func(s *scope, in ir.Steps) []ir.Pattern {
		return begins(s, in, group{})
	})
	rule0(g.moment, start+"the next turn 's upkeep", func(s *scope) []ir.Pattern {
		return begins(s, ir.StepsOf(play.Upkeep), group{})
	})
	rule2(g.moment, start+"_ next _", g.whose, steps, func(s *scope, whose group, in ir.Steps) []ir.Pattern {
		return begins(s, in, whose)
	})
}
