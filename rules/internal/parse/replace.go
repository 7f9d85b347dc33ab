package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// replacer is a replacement effect, which may be a static ability or be set up for a while.
type replacer func(*scope) ir.Replacement

// replacing reads an event that is replaced, and then what happens.
func (s *scope) replacement(e event, do effect) ir.Replacement {
	s.on = &ir.Pattern{}
	s.tally = &tally{}
	patterns := e(s)
	s.require(len(patterns) == 1 && (s.tally.atLeast == nil || same[ir.Amount](s.tally.atLeast, ir.N(1))),
		"which event is replaced")
	on, targets := patterns[0], len(s.targets)
	on.Group, s.on, s.tally = ir.EachEvent, &on, nil
	if on.Kind == ir.IsDamaged {
		on.Kind, on.Object, on.Other = ir.Damages, nil, on.Object
		for _, m := range s.mentions {
			if m.sel == ir.Selector(ir.EventObject) && m.depth == s.depth {
				m.sel = ir.EventOther
			}
		}
	}
	if on.Kind == ir.Moves && on.To == ir.In(card.Battlefield) && same(on.Object, ir.Itself) {
		s.hasX = s.face.hasX()
	}
	s.clause++
	r := ir.Replacement{Do: do(s)}
	r.On, s.on = on, nil
	s.require(len(s.targets) == targets, "a target in a replacement")
	return r
}

func (s *scope) replaces(kinds ...ir.EventKind) {
	for _, kind := range kinds {
		if s.on != nil && s.on.Kind == kind {
			return
		}
	}
	s.refuse("that alters no such event")
}

func entering(what group) event {
	return func(s *scope) []ir.Pattern { return one(s.moving(what, place{}, at(card.Battlefield))) }
}

func (g *english) addReplacements() {
	replacers := grammar.New[replacer]()
	rule1(g.replacement, "_", replacers, func(s *scope, r replacer) ir.Grant { return has(r(s)) })
	g.addEntering()
	g.addPrevention(replacers)

	would, results := grammar.New[event](), g.results()
	g.addOtherTokens(results, replacers)
	rule2(would, "_ would _", g.group, beginning(g.happening, func(word string) bool { return word != "create" }),
		func(s *scope, subject group, h happening) []ir.Pattern { return h(s, subject) })
	rule2(would, "one or more _ would be put on _", optionalCounter(g.counter), g.group,
		func(s *scope, kind ir.Counter, on group) []ir.Pattern { return one(s.countersPut(kind, on)) })
	rule2(would, "_ damage would be dealt to _", damageSorts(), g.group,
		func(s *scope, sort ir.Combat, to group) []ir.Pattern {
			p := ir.Pattern{Kind: ir.Damages, Combat: sort}
			p.Other, _ = s.part(to, ir.EventOther, card.Battlefield)
			s.hasAmount()
			return one(p)
		})
	rule2(would, "an effect would put one or more _ on _", optionalCounter(g.counter), g.group,
		func(s *scope, kind ir.Counter, on group) []ir.Pattern {
			p := s.countersPut(kind, on)
			p.Causes = ir.By(play.ByEffect)
			return one(p)
		})
	tokens := func(s *scope, what group, whose ir.Predicate) []ir.Pattern {
		s.require(what.kind != nil && what.kind.token, "only tokens are created")
		p := ir.Pattern{Kind: ir.CreatesTokens, Object: s.test(what), Player: whose}
		s.hasAmount()
		return one(p)
	}
	rule1(would, "an effect would create _ under your control", g.single, func(s *scope, what group) []ir.Pattern {
		return tokens(s, what, ir.Yourself)
	})
	rule2(would, "_ would be created _", g.single, optional("under _ control", g.whose),
		func(s *scope, what, whose group) []ir.Pattern {
			if whose.how == 0 {
				return tokens(s, what, nil)
			}
			return tokens(s, what, s.test(whose))
		})
	rule2(would, "_ would create _", g.players, g.single, func(s *scope, who, what group) []ir.Pattern {
		return tokens(s, what, s.playerIn(who))
	})
	rule0(would, "you would lose the game", func(*scope) []ir.Pattern {
		return one(ir.Pattern{Kind: ir.LosesGame, Player: ir.Yourself})
	})
	rule1(would, "_ would enter and it wasn't cast", g.single, func(s *scope, what group) []ir.Pattern {
		patterns := entering(what)(s)
		patterns[0].Object = ir.Both(patterns[0].Object, not(ir.Tagged(ir.WasCast)))
		return patterns
	})
	limited := grammar.New[event]()
	alias(limited, "_", would)
	rule2(limited, "_ _", would, g.provisos(), func(s *scope, e event, while condition) []ir.Pattern {
		patterns := e(s)
		patterns[0].While = while(s)
		return patterns
	})
	rule2(replacers, "if _ , _", limited, results, (*scope).replacement)
	rule2(g.statement, "if _ this turn , _", would, results, func(s *scope, e event, do effect) ir.Effect {
		return s.shield(func(s *scope) ir.Replacement {
			r := s.replacement(e, do)
			s.require(!same[ir.Effect](r.Do, ir.Divert{To: card.Exiled}) || r.On.From != ir.In(card.Battlefield),
				"a rule says that")
			return r
		}, ir.ThisTurn, false)
	})
	rule2(g.statement, "the next time _ this turn , _", would, results, func(s *scope, e event, do effect) ir.Effect {
		return s.shield(func(s *scope) ir.Replacement { return s.replacement(e, do) }, ir.ThisTurn, true)
	})
	rule2(g.statement, "if _ would leave the battlefield , exile it instead _", g.definite,
		saying("of putting it anywhere else"),
		func(s *scope, what group, _ bool) ir.Effect {
			s.require(!what.standing, "for how long")
			return s.shield(func(s *scope) ir.Replacement {
				on := ir.Pattern{Kind: ir.Moves, Object: s.test(what.loosely()), From: ir.In(card.Battlefield)}
				return ir.Replacement{On: on, Do: ir.Divert{To: card.Exiled}}
			}, ir.Duration{}, true)
		})
}

// shield sets up a replacement. The targets in its words are those of the ability that sets it up.
func (s *scope) shield(r replacer, lasts ir.Duration, once bool) ir.Effect {
	return s.later(func(s *scope) ir.Effect {
		s.borrowsTargets = true
		defer func() { s.borrowsTargets = false }()
		return ir.Establish{Ability: ir.Ability{Is: r(s)}, For: lasts, Once: once}
	})
}

// results reads what happens in an event's place.
func (g *english) results() *grammar.Phrase[effect] {
	p, altered := grammar.New[effect](), grammar.New[effect]()
	resize := func(kinds ...ir.EventKind) func(*scope, amount) ir.Effect {
		return func(s *scope, n amount) ir.Effect {
			s.replaces(kinds...)
			return ir.Resize{To: n(s)}
		}
	}
	much := func(noun string) *grammar.Phrase[amount] {
		n, signs := grammar.New[amount](), table(map[string]ir.N{"plus": 1, "minus": -1})
		factors := table(map[string]ir.N{"twice|double": 2, "triple": 3, "three times": 3})
		rule1(n, "_ that [many|much] "+noun, factors, func(_ *scope, by ir.N) ir.Amount {
			return ir.Product{by, ir.EventAmount}
		})
		add := func(s *scope, sign ir.N, more amount) ir.Amount { return ir.Sum{ir.EventAmount, times(sign, more(s))} }
		rule2(n, "that many|much "+noun+" _ _", signs, g.number, add)
		rule2(n, "that many _ _ "+noun, signs, g.number, add)
		return n
	}
	sameRecipient := table(map[string]bool{
		"":                                  true,
		"to that player|creature|permanent": true,
		"to that permanent or player":       true,
		"to that player or permanent":       true,
		"to it|you":                         true,
		"to that creature or player":        true,
	})
	rule2(altered, "it|that [source] deals _ _", much("damage"), sameRecipient, func(s *scope, n amount, _ bool) ir.Effect {
		return resize(ir.Damages)(s, n)
	})
	rule1(altered, "you|they gain _", much("life"), resize(ir.GainsLife))
	rule0(altered, "that player gains no life", func(s *scope) ir.Effect {
		s.replaces(ir.GainsLife)
		s.require(!ir.Contains[ir.ControllerOf](s.on.Player), "who controlled it then")
		return ir.Cancel{}
	})
	rule1(altered, "you|they lose _", much("life"), resize(ir.LosesLife))
	rule1(altered, "it creates _", much("of those tokens"), resize(ir.CreatesTokens))
	rule1(altered, "_ are created", much("of those tokens"), resize(ir.CreatesTokens))
	for _, noun := range []string{"+1/+1 counters", "of those counters", "of each of those kinds of counters"} {
		rule1(altered, "_ are put on it|that [creature|permanent|player]", much(noun), resize(ir.PutsCounters))
		rule1(altered, "[it] put(s) _ on it|that [creature|permanent] [or player]", much(noun), resize(ir.PutsCounters))
	}
	rule1(altered, "create those tokens plus _", g.batch, func(s *scope, more effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		return more(s)
	})
	rule1(altered, "create _", series(beginning(g.batch, func(word string) bool { return word == "that" }), "and"),
		func(s *scope, batches []effect) ir.Effect {
			s.replaces(ir.CreatesTokens)
			return ir.Seq{ir.Cancel{}, ir.Together(runAll(s, batches))}
		})
	rule1(altered, "those tokens plus _ are created", g.batch, func(s *scope, more effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		return as(s, &referent{sel: ir.EventPlayer, class: players, depth: s.depth}, more)
	})
	rule0(altered, "it deals that damage to you", func(s *scope) ir.Effect {
		s.replaces(ir.Damages)
		return ir.Deflect{To: ir.You}
	})
	rule1(altered, "that player skips that draw and _", g.clauses, func(s *scope, c clause) ir.Effect {
		s.replaces(ir.Draws)
		return sequence(ir.Cancel{}, c.run(s))
	})
	rule0(altered, "[that player] skip(s) that draw", func(s *scope) ir.Effect {
		s.replaces(ir.Draws)
		return ir.Cancel{}
	})
	divert := func(s *scope, to destination) ir.Effect {
		s.replaces(ir.Moves)
		m := to(s)
		s.require(m.To != card.Battlefield && m.Depth == 0, "diverted to there")
		return ir.Divert{To: m.To, Place: m.Place}
	}
	moved := table(map[string]bool{"it|~": true, "that card|creature|permanent": true})
	rule1(altered, "exile _", moved, func(s *scope, _ bool) ir.Effect {
		return divert(s, going(ir.Move{To: card.Exiled}))
	})
	rule2(altered, "put|return _ _", moved, g.destinations(), func(s *scope, _ bool, to destination) ir.Effect {
		return divert(s, to)
	})
	rule1(altered, "exile it with a|an _ on it", g.counter, func(s *scope, kind ir.Counter) ir.Effect {
		s.replaces(ir.Moves)
		return ir.Divert{To: card.Exiled, Counter: kind}
	})
	rule1(altered, "_ shuffle it into its owner 's library", saying("reveal ~ and"), func(s *scope, shown bool) ir.Effect {
		shuffle := divert(s, going(ir.Move{To: card.Library, Place: ir.ShuffledIn}))
		if shown {
			return ir.Seq{ir.Reveal{What: ir.This}, shuffle}
		}
		return shuffle
	})
	rule1(altered, "that damage is dealt to _", g.single, func(s *scope, to group) ir.Effect {
		s.replaces(ir.Damages)
		return ir.Deflect{To: s.all(to)}
	})
	rule1(altered, "_", g.clauses, func(s *scope, c clause) ir.Effect {
		s.sentence++
		e := c.run(s)
		s.require(s.on.Kind != ir.Moves && s.on.Kind != ir.PutsCounters && s.on.Kind != ir.CreatesTokens,
			"that instead")
		s.require(s.on.Kind != ir.GainsLife || !ir.Contains[ir.GainLife](e), "more life instead")
		s.require(s.on.Kind != ir.LosesLife, "that instead")
		s.require(s.on.Kind != ir.Damages || !ir.Contains[ir.Damage](e), "other damage instead")
		s.require(!ir.Contains[ir.May](e) && !ir.Contains[ir.Pay](e), "an optional replacement")
		return sequence(ir.Cancel{}, e)
	})
	alias(p, "_ instead", altered)
	alias(p, "instead _", altered)

	optionally := func(s *scope, instead effect) ir.Effect {
		s.replaces(ir.Draws)
		s.require(same(s.on.Player, ir.Yourself), "who may")
		return ir.May{Who: ir.You, Do: instead(s)}
	}
	rule1(p, "you may _ instead", altered, optionally)
	rule1(p, "you may instead _", altered, optionally)

	rule1(p, "they put half that many of each of those kinds of counters on that permanent or player instead _", rounding(),
		func(s *scope, up bool) ir.Effect {
			return resize(ir.PutsCounters)(s, known(ir.Quotient{Of: ir.EventAmount, By: 2, Up: up}))
		})

	prevented := table(map[string]amount{"that damage": constant(ir.Many)})
	alias(prevented, "_ of that damage", g.number)
	rule0(prevented, "all but 1 of that damage", func(*scope) ir.Amount { return ir.Sum{ir.EventAmount, ir.N(-1)} })
	rule1(prevented, "half that damage _", rounding(), func(_ *scope, up bool) ir.Amount {
		return ir.Quotient{Of: ir.EventAmount, By: 2, Up: up}
	})
	also := g.withPrevention()
	alias(also, "and _", g.clauses)
	rule2(p, "prevent _ _", prevented, also, func(s *scope, n amount, also clause) ir.Effect {
		s.replaces(ir.Damages)
		return s.prevent(n, also)
	})
	return p
}

func (g *english) addEntering() {
	ways := beginning(g.arrival, func(word string) bool { return word == "tapped" || word == "with" })
	arrive := func(how arrival) effect {
		return func(s *scope) ir.Effect {
			var a ir.Arrival
			how(s, &a)
			return ir.Arrive{Arrival: a}
		}
	}
	waysIn := table(map[string]arrival{"untapped": func(_ *scope, a *ir.Arrival) { a.Untapped = true }})
	alias(waysIn, "_", ways)
	plain := grammar.New[abilities]()
	rule2(plain, "_ enter(s) _", g.group, waysIn, func(s *scope, what group, how arrival) ir.Grant {
		if what.how == joined {
			what.how = alternatives
		}
		if what.kind != nil {
			what.number = singular
		}
		return has(s.replacement(entering(what), arrive(how)))
	})
	alias(g.replacement, "_", plain)
	rule2(g.replacement, "_ , where x is _", plain, g.quantity, func(s *scope, a abilities, is amount) ir.Grant {
		granted, first := whereX(s, a, is)
		s.require(first == nil, "X in two abilities")
		return granted
	})
	rule2(g.replacement, "if _ , _", g.condition, plain, func(s *scope, c condition, a abilities) ir.Grant {
		holds := c(s)
		return s.onlyWhile(holds, a(s))
	})
	rule3(g.replacement, "if _ , _ and with _", g.condition, plain, g.granted,
		func(s *scope, c condition, a, more abilities) ir.Grant {
			holds := c(s)
			s.require(isPaidFor(holds), "abilities for as long as what")
			granted := a(s)
			gains := ir.Change{What: ir.This, Changes: modifications(more(s))} // which is no part of its text
			entry, is := granted.Abilities[0].Is.(ir.Replacement)
			s.require(is && len(granted.Abilities) == 1 && same(entry.On.Object, ir.Itself), "what enters with them")
			entry.Do = sequence(entry.Do, gains)
			granted.Abilities[0].Is = entry
			return s.onlyWhile(holds, granted)
		})
	this := definitely(sources, singular, (*scope).self)
	this.self = true
	rule1(g.asEnters, "as ~|it enters , _", g.paragraph, func(s *scope, sentences []sentence) ir.Grant {
		return has(s.replacement(entering(this), func(s *scope) ir.Effect { return s.paragraph(sentences) }))
	})
	for _, subject := range []string{"it|they", "that|the creature|token|permanent", "those|the creatures|tokens"} {
		rule1(g.statement, subject+" enter(s) _", ways, func(s *scope, how arrival) ir.Effect {
			s.require(s.on == nil && s.offered[arrives] == s.sentence-1, "nothing is entering")
			return s.ride(arrives, cargo{how: how})
		})
	}
	rule1(g.statement, "it|~ enters _", ways, func(s *scope, how arrival) ir.Effect {
		s.require(s.on != nil && s.on.To == ir.In(card.Battlefield), "nothing is entering")
		s.mention(s.self())
		return arrive(how)(s)
	})
	g.addEnteringCopies(entering(this))
	g.addAnchorWords()
	g.addOddEntries(plain, entering(this))
	rule1(g.replacement, "if ~ would enter , you may _ instead . if you do , put ~ onto the battlefield . "+
		"if you don't , put it into its owner 's graveyard", g.action, func(s *scope, price effect) ir.Grant {
		return has(s.replacement(entering(this), func(s *scope) ir.Effect {
			s.sentence++
			return ir.May{Who: ir.You, Do: as(s, s.you(), verb(players, price).run), Else: ir.Divert{To: card.Graveyard}}
		}))
	})
}

// anyOne reads "a creature" and "any creature".
func (g *english) anyOne() *grammar.Phrase[group] {
	p := only(g.single, func(p group) bool { return p.how == some && p.indefinite() })
	grammar.Rule1(p, "any _", g.kind, func(k *kind) group { return counting(some, extent{number: singular}, k) })
	return p
}
