package parse

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// clause is one or more verb phrases, with or without their subjects. Its flags keep apart the ways in which a
// list could be read: where English leaves the reach of some words in doubt, there is no reading.
type clause struct {
	run   effect
	lasts duration // the first, if it is timed

	open       bool // it ends with a verb that could take a duration, and has none
	timed      bool // a duration ends it, or one of the verbs joined to its first by "and"
	guarded    bool // likewise "if", "unless", "for each" or a later time
	may        bool // it ends within the reach of a "may"
	imperative bool // it begins with no subject
	// it ends with you as its subject, so that an imperative after it is one more of its verbs
	yours                bool
	long                 bool // it is a list with a conjunction
	fromChange, toChange bool // it begins, or ends, with a list of changes that has no subject of its own
}

// joint is what stands between two clauses.
type joint uint8

const (
	comma joint = iota
	and
	then
)

var joints = map[string]joint{",": comma, "[,] and": and, "[,] [and] then": then}

// join puts two clauses in a row, or gives the zero clause.
func join(a clause, with joint, b clause) clause {
	switch {
	case a.may, with == comma && !b.long, a.yours && b.imperative:
		return clause{}
	case with != then && b.guarded && !a.guarded, a.open && a.toChange && b.fromChange:
		return clause{}
	case with != then && a.open && b.timed:
		if a = sharing(a, b.lasts); a.run == nil {
			return clause{}
		}
	}
	both := b
	both.run = func(s *scope) ir.Effect { return ir.Sequence(a.run(s), b.run(s)) }
	both.imperative, both.long, both.fromChange = a.imperative, true, a.fromChange
	both.lasts = a.lasts
	if a.lasts == nil && with != then {
		both.lasts = b.lasts
	}
	both.timed, both.guarded = a.timed || with != then && b.timed, a.guarded
	return both
}

// sharing gives "gets +1/+1", which is never for good, the duration of the clause after it.
func sharing(c clause, lasts duration) clause {
	if !c.toChange || c.long || lasts == nil {
		return clause{}
	}
	run := c.run
	c.run = func(s *scope) ir.Effect {
		e := s.during(lasts(s), run)
		s.require(ir.Contains[ir.Boost](e) && !ir.Contains[ir.Move](e), "how far the duration reaches")
		return e
	}
	return c
}

// chain is one or more of a clause, joined.
func chain(one *grammar.Phrase[clause]) *grammar.Phrase[clause] {
	p := grammar.New[clause]()
	p.Keep(func(c clause) bool { return c.run != nil })
	alias(p, "_", one)
	grammar.Rule3(p, "_ _ _", one, table(joints), p, join)
	return p
}

var modals = []string{"may", "can", "can't", "must"}

// isThirdPerson reports whether a verb can follow "it" or "that player", and isBaseForm whether "you" or "they".
func isThirdPerson(verb string) bool {
	return strings.HasSuffix(verb, "s") && verb != "amass" || verb == "doesn't" || verb == "isn't" ||
		slices.Contains(modals, verb)
}

func isBaseForm(verb string) bool { return !isThirdPerson(verb) || slices.Contains(modals, verb) }

// verb is a clause of one verb, whose subject must be of a class.
func verb(of class, run effect) clause {
	return clause{run: func(s *scope) ir.Effect {
		actor := s.actor
		if actor == nil {
			actor = s.you()
		}
		s.require(actor.class&of != 0 && (actor.class&^of == 0 || of != players), "the subject cannot do that")
		s.clause++
		if actor.isTarget() {
			s.inPassing(actor)
		}
		s.actorUsed = true
		return as(s, actor, func(s *scope) ir.Effect { return s.step(run) })
	}}
}

// timed is a verb that can take a duration, with one or with nil.
func timed(run effect, lasts duration) clause {
	if lasts == nil {
		c := verb(players|objects, run)
		c.open = true
		return c
	}
	c := verb(players|objects, func(s *scope) ir.Effect { return s.during(lasts(s), run) })
	c.timed, c.lasts = true, lasts
	return c
}
func (g *english) addClauses() {
	bare := grammar.New[clause]()
	grammar.Rule1(bare, "_", g.action, func(e effect) clause { return verb(players, e) })
	grammar.Rule1(bare, "_", g.behavior, func(e effect) clause { return verb(objects, e) })
	changing := grammar.New[effect]()
	rule1(changing, "_", g.changes, (*scope).change)
	for _, p := range []*grammar.Phrase[effect]{g.lasting, changing} {
		grammar.Rule2(bare, "_ _", p, optional("_", g.duration), func(e effect, lasts duration) clause {
			c := timed(e, lasts)
			c.fromChange, c.toChange = p == changing, p == changing
			return c
		})
	}
	// "Has" with no duration is a static ability, or a part of a token's definition.
	verbs := grammar.New[clause]()
	alias(verbs, "_", beginning(bare, func(word string) bool { return !isStative(word) }))
	grammar.Rule1(verbs, "_", beginning(bare, isStative), func(c clause) clause {
		if run := c.run; c.open {
			c.run = func(s *scope) ir.Effect {
				s.require(s.lasts != nil || s.actor == nil || s.actor.deed != "created", "a token's own abilities")
				s.require(s.lasts != nil || s.actor != nil && !s.actor.isSelf() || s.granting,
					"a fact, not an instruction")
				return run(s)
			}
		}
		return c
	})

	base, third := grammar.New[clause](), grammar.New[clause]()
	bases, thirds := chain(base), chain(third)
	alias(g.predicates, "_", thirds)
	guardedVerbs := g.guard(verbs)
	optionals := g.optionals(bases)
	for p, form := range map[*grammar.Phrase[clause]]func(string) bool{base: isBaseForm, third: isThirdPerson} {
		alias(p, "[also] _", beginning(guardedVerbs, form))
		alias(p, "_", optionals)
	}

	whole := grammar.New[clause]()
	grammar.Rule1(whole, "_", notStartingWith(bases, modals...),
		func(c clause) clause {
			c.imperative, c.yours = true, true
			run := c.run
			c.run = func(s *scope) ir.Effect { return as(s, s.you(), run) }
			return c
		})
	subjectOf := func(subject group, c clause) clause {
		run := c.run
		c.run = func(s *scope) ir.Effect { return s.with(subject, run) }
		c.fromChange = false
		c.yours, c.long = subject.class()&players != 0 && subject.number == plural, false
		return c
	}
	numbered := func(n number) *grammar.Phrase[group] {
		return only(g.group, func(p group) bool { return p.number&n != 0 })
	}
	grammar.Rule2(whole, "_ _", numbered(singular), thirds, subjectOf)
	grammar.Rule2(whole, "_ [each|both] _", numbered(plural), bases, subjectOf)

	statements := grammar.New[clause]()
	grammar.Rule1(statements, "_", g.statement, func(e effect) clause { return verb(players, e) })
	grammar.Rule2(statements, "_ _", g.enduring, optional("_", g.duration), timed)
	alias(whole, "_", g.guard(statements))
	rule1(g.enduring, "_", g.standing, func(s *scope, st standing) ir.Effect {
		s.require(s.lasts != nil, "for how long")
		return s.with(st.subject, func(s *scope) ir.Effect { return s.change(st.changes) })
	})

	g.addVolunteering(whole, bases)
	g.clauses.Keep(func(c clause) bool { return c.run != nil })
	alias(g.clauses, "_", chain(whole))
	grammar.Rule3(g.clauses, "_ , then if _ , _", whole, g.condition, g.clauses,
		func(a clause, holds condition, b clause) clause {
			run := b.run
			b.run, b.imperative = func(s *scope) ir.Effect { return s.onlyIf(holds, run) }, false
			return join(a, then, b)
		})
}

// addVolunteering adds "any player may", whose verbs are bases.
func (g *english) addVolunteering(whole, bases *grammar.Phrase[clause]) {
	anyone := table(map[string]ir.Role{"any player": ir.EachPlayer, "any opponent": ir.EachOpponent})
	offers := grammar.New[effect]()
	rule1(offers, "_", notStartingWith(bases, "have"),
		func(s *scope, c clause) ir.Effect {
			return ir.May{Who: s.one(), Do: c.run(s)}
		})
	rule2(offers, "have _ _", g.group, bases, func(s *scope, subject group, c clause) ir.Effect {
		return ir.May{Who: s.one(), Do: s.with(subject, c.run)}
	})
	rule1(offers, "_", startingWith(g.payment, "pay"),
		func(s *scope, price cost) ir.Effect {
			return ir.Pay{Who: s.one(), Cost: price(s)}
		})
	grammar.Rule2(whole, "_ may _", anyone, offers, func(who ir.Role, offer effect) clause {
		return clause{may: true, run: func(s *scope) ir.Effect { return s.volunteers(who, offer) }}
	})
}

func isStative(word string) bool {
	return slices.Contains([]string{"has", "have", "is", "are", "isn't"}, word)
}

// with runs verbs with a subject.
func (s *scope) with(subject group, verbs effect) ir.Effect {
	return s.step(func(s *scope) ir.Effect {
		s.clause++
		subject = asPermanent(subject.loosely())
		actor := s.actor
		s.actor = nil
		r, sel := s.settled(subject)
		s.actor = actor
		if r.site != 0 && same(sel, r.sel) {
			// It is in no variable unless later words ask, so its own verbs name it directly.
			if _, direct := sel.(ir.Var); !direct {
				r.inPlace = true
				defer func() { r.inPlace = false }()
			}
		}
		r.described = subject.how == every && subject.kind.among == nil
		defer func() { r.described = false }()
		return as(s, r, verbs)
	})
}

// guard lets a verb be followed by what limits, multiplies or delays it.
func (g *english) guard(verbs *grammar.Phrase[clause]) *grammar.Phrase[clause] {
	p, counted := grammar.New[clause](), grammar.New[clause]()
	wrap := func(c clause, run effect) clause { return clause{run: run, guarded: true, timed: c.timed} }
	counted.Keep(func(c clause) bool { return c.run != nil })
	alias(counted, "_", verbs)
	grammar.Rule2(counted, "_ for each _", verbs, g.each, func(c clause, per amount) clause {
		if c.open && c.toChange {
			return clause{} // the change itself reads that
		}
		return wrap(c, func(s *scope) ir.Effect { return s.forEach(per, c.run) })
	})
	alias(p, "_", counted)
	grammar.Rule2(p, "_ if _", counted, g.condition, func(c clause, holds condition) clause {
		return wrap(c, func(s *scope) ir.Effect {
			f := s.fork(ifFork)
			e := c.run(s)
			s.require(s.lasts == nil || !givesLeave(e), "whether the condition lasts as the leave does")
			return ir.If{Holds: s.guarding(e, holds), Then: e, Else: s.branches[f.site][1]}
		})
	})
	grammar.Rule2(p, "_ unless _", counted, g.condition, func(c clause, holds condition) clause {
		return wrap(c, func(s *scope) ir.Effect {
			e := c.run(s)
			return ir.If{Holds: unless(s.guarding(e, holds)), Then: e}
		})
	})
	grammar.Rule3(p, "_ unless _ _", counted, g.players, list(g.payment, "or"),
		func(c clause, payer group, prices []cost) clause {
			return wrap(c, func(s *scope) ir.Effect {
				e := c.run(s)
				s.require(payer.isDefinite() || payer.how == targeted, "who pays")
				r, _ := s.pick(payer)
				return as(s, r, func(s *scope) ir.Effect { return s.pay(prices, e) })
			})
		})
	grammar.Rule4(p, "_ unless _ has _ _", counted, g.players, g.definite, beginning(g.behavior, isBaseForm),
		func(c clause, payer, agent group, does effect) clause {
			return wrap(c, func(s *scope) ir.Effect {
				e := c.run(s)
				r, who := s.pick(payer)
				s.require(!r.several() && payer.how != some, "who pays")
				return ir.May{Who: who, Do: s.with(agent, verb(objects, does).run), Else: e}
			})
		})
	grammar.Rule2(p, "_ _", counted, g.moment, func(c clause, when event) clause {
		return wrap(c, func(s *scope) ir.Effect {
			// A target named before "at end of combat" is chosen now.
			return s.delay(when, func(s *scope) ir.Effect {
				s.borrowsTargets = true
				return c.run(s)
			}, true, ir.Duration{})
		})
	})
	return p
}

func givesLeave(e ir.Effect) (gives bool) {
	ir.Walk(e, func(rule ir.Rule) { gives = gives || rule == ir.MayPlayFrom })
	return gives || ir.Contains[ir.Allow](e)
}

// guarding runs a condition that follows its verb in the text, but is tested before it.
func (s *scope) guarding(e ir.Effect, c condition) ir.Condition {
	holds := c(s)
	s.require(e != nil && !needs(holds, e), "a condition on what its verb has yet to do")
	return holds
}

// forEach has a verb take in a count, or else be done that many times.
func (s *scope) forEach(per amount, run effect) ir.Effect {
	s.require(s.per == nil, `"for each" twice`)
	s.per = per
	targets := len(s.targets)
	e := run(s)
	if s.per == nil {
		return e
	}
	s.per = nil
	_, copies := e.(ir.CopySpell)
	_, acts := e.(ir.Action)
	s.require(copies || acts && targets == len(s.targets), `nothing takes "for each"`)
	return ir.Repeat{Times: per(s), Do: e}
}

func (s *scope) onlyIf(holds condition, run effect) ir.Effect {
	c := holds(s)
	return ir.If{Holds: c, Then: run(s)}
}

// optionals are the verbs that begin with "may".
func (g *english) optionals(verbs *grammar.Phrase[clause]) *grammar.Phrase[clause] {
	p := grammar.New[clause]()
	may := func(run effect) clause {
		c := verb(players, func(s *scope) ir.Effect {
			who, f := s.one(), s.fork(mayFork)
			f.offers = true
			do := run(s)
			if do == nil {
				s.doubt = "nothing to choose"
			}
			return offerOf(who, do, s.branches[f.site])
		})
		c.may = true
		return c
	}
	grammar.Rule1(p, "may _",
		notStartingWith(verbs, "have", "may", "pay"),
		func(c clause) clause {
			return may(c.run)
		})
	grammar.Rule2(p, "may have _ _", g.group, verbs, func(subject group, c clause) clause {
		return may(func(s *scope) ir.Effect { return s.with(subject, c.run) })
	})
	grammar.Rule1(p, "may have your life total become _", g.quantity, func(n amount) clause {
		return may(func(s *scope) ir.Effect { return ir.SetLife{Who: ir.You, N: n(s)} })
	})
	pay := func(prices []cost) clause {
		c := verb(players, func(s *scope) ir.Effect { return s.pay(prices, nil) })
		c.may = true
		return c
	}
	prices := startingWith(g.payment, "pay", "waterbend", "collect")
	grammar.Rule1(p, "may _", prices, func(price cost) clause { return pay([]cost{price}) })
	// Nobody has to make the mana for a payment that they are told to make (118.3c).
	grammar.Rule1(p, "pay _", g.mana, func(price mana.Cost) clause {
		return pay([]cost{func(s *scope) ir.Cost {
			s.require(s.face.says("}. If you don't, "), "a payment that nothing follows from")
			return s.manaCost(price)
		}})
	})
	grammar.Rule1(p, "may _", series(g.payment, "or"), pay)
	return p
}

// offerOf is a "may", with what follows if it is taken and if it is not. In "you may do this if it is so", it is not
// taken if it is not so, and "otherwise" covers declining too.
func offerOf(who ir.Selector, do ir.Effect, branches [2]ir.Effect) ir.Effect {
	if unless, is := do.(ir.Pay); is && unless.Then == nil && branches[0] == nil && branches[1] == nil {
		unless.Else = ir.May{Who: who, Do: unless.Else} // whoever might pay chooses first (118.12a)
		return unless
	}
	guarded, is := do.(ir.If)
	if !is || guarded.Else == nil && branches[0] == nil && branches[1] == nil {
		return ir.May{Who: who, Do: ir.Sequence(do, branches[0]), Else: branches[1]}
	}
	guarded.Else = ir.Sequence(guarded.Else, branches[1])
	guarded.Then = ir.May{Who: who, Do: ir.Sequence(guarded.Then, branches[0]), Else: guarded.Else}
	return guarded
}

// pay lets the subject pay any one of some costs, or else has something happen.
func (s *scope) pay(prices []cost, unpaid ir.Effect) ir.Effect {
	who, costs, f := s.one(), runAll(s, prices), s.fork(mayFork)
	e := ir.Sequence(unpaid, s.branches[f.site][1])
	for _, price := range slices.Backward(costs) {
		e = ir.Pay{Who: who, Cost: price, Then: s.branches[f.site][0], Else: e}
	}
	return e
}

// volunteers makes an offer to each of some players in turn, and notes whether any took it up.
func (s *scope) volunteers(who ir.Role, offer effect) ir.Effect {
	each, at := s.variable(), s.site()
	taken := ir.Let{As: s.want(at), Value: ir.N(1)}
	r := s.introduce(referent{sel: each, class: players})
	e := as(s, r, func(s *scope) ir.Effect { return s.step(offer) })
	switch choice := e.(type) { //nolint:gochecksumtype // the rest are refused
	case ir.May:
		choice.Do = ir.Sequence(choice.Do, taken)
		e = choice
	case ir.Pay:
		choice.Then = taken
		e = choice
	default:
		s.refuse("what is offered")
	}
	r.lost = true
	s.introduce(referent{site: at, deed: "volunteered", quiet: true})
	return ir.ForEach{Of: who, As: each, Do: e}
}
