package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// replacer is a replacement effect, which may be a static ability or be set up for a while.
type replacer func(*scope) ir.Replacement

// replacement reads an event that is replaced, and then what happens.
func (s *scope) replacement(e event, do effect) ir.Replacement {
	s.on = &ir.Pattern{}
	s.tally = &tally{}
	patterns := e(s)
	s.require(len(patterns) == 1 && (s.tally.atLeast == nil || isExactly(s.tally.atLeast, 1)),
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

func (s *scope) replaces(kind ir.EventKind) {
	s.require(s.on != nil && s.on.Kind == kind, "that alters no such event")
}

func (g *english) addReplacements() {
	replacers := grammar.New[replacer]()
	rule1(g.replacement, "_", replacers, func(s *scope, r replacer) ir.Grant { return has(r(s)) })
	g.addEntering()
	g.addPrevention(replacers)

	would, results := grammar.New[event](), g.results()
	g.addOtherTokens(results, replacers)
	rule2(would, "_ would _", g.group, notStartingWith(g.happening, "create"),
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
	g.addResizings(altered)
	rule0(altered, "it deals that damage to you", func(s *scope) ir.Effect {
		s.replaces(ir.Damages)
		return ir.Deflect{To: ir.You}
	})
	rule1(altered, "that player skips that draw and _", g.clauses, func(s *scope, c clause) ir.Effect {
		s.replaces(ir.Draws)
		return ir.Sequence(ir.Cancel{}, c.run(s))
	})
	rule0(altered, "[that player] skip(s) that draw", func(s *scope) ir.Effect {
		s.replaces(ir.Draws)
		return ir.Cancel{}
	})
	g.addDiversions(altered)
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
		return ir.Sequence(ir.Cancel{}, e)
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

	g.addPreventingResults(p)
	return p
}

// addResizings adds more or less of what would happen.
func (g *english) addResizings(altered *grammar.Phrase[effect]) {
	sameRecipient := table(map[string]bool{
		"":                                  true,
		"to that player|creature|permanent": true,
		"to that permanent or player":       true,
		"to that player or permanent":       true,
		"to it|you":                         true,
		"to that creature or player":        true,
	})
	rule2(altered, "it|that [source] deals _ _", g.much("damage"), sameRecipient, func(s *scope, n amount, _ bool) ir.Effect {
		return resize(ir.Damages)(s, n)
	})
	rule1(altered, "you|they gain _", g.much("life"), resize(ir.GainsLife))
	rule0(altered, "that player gains no life", func(s *scope) ir.Effect {
		s.replaces(ir.GainsLife)
		s.require(!ir.Contains[ir.ControllerOf](s.on.Player), "who controlled it then")
		return ir.Cancel{}
	})
	rule1(altered, "you|they lose _", g.much("life"), resize(ir.LosesLife))
	rule1(altered, "it creates _", g.much("of those tokens"), resize(ir.CreatesTokens))
	rule1(altered, "_ are created", g.much("of those tokens"), resize(ir.CreatesTokens))
	for _, noun := range []string{"+1/+1 counters", "of those counters", "of each of those kinds of counters"} {
		rule1(altered, "_ are put on it|that [creature|permanent|player]", g.much(noun), resize(ir.PutsCounters))
		rule1(altered, "[it] put(s) _ on it|that [creature|permanent] [or player]", g.much(noun), resize(ir.PutsCounters))
	}
	rule1(altered, "create those tokens plus _", g.batch, func(s *scope, more effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		return more(s)
	})
	rule1(altered, "create _", series(startingWith(g.batch, "that"), "and"),
		func(s *scope, batches []effect) ir.Effect {
			s.replaces(ir.CreatesTokens)
			return ir.Seq{ir.Cancel{}, ir.Together(runAll(s, batches))}
		})
	rule1(altered, "those tokens plus _ are created", g.batch, func(s *scope, more effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		return as(s, &referent{sel: ir.EventPlayer, class: players, depth: s.depth}, more)
	})
}

// addDiversions adds sending a card somewhere else.
func (g *english) addDiversions(altered *grammar.Phrase[effect]) {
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
}

// addPreventingResults adds preventing the damage that would be dealt.
func (g *english) addPreventingResults(p *grammar.Phrase[effect]) {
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
}

// resize changes the amount of an event of one kind.
func resize(kind ir.EventKind) func(*scope, amount) ir.Effect {
	return func(s *scope, n amount) ir.Effect {
		s.replaces(kind)
		return ir.Resize{To: n(s)}
	}
}

// much reads an event's amount, changed: "twice that much life".
func (g *english) much(noun string) *grammar.Phrase[amount] {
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

// addOtherTokens adds creating one sort of token in place of another.
func (g *english) addOtherTokens(results *grammar.Phrase[effect], replacers *grammar.Phrase[replacer]) {
	asMany := startingWith(g.batch, "that")
	rule1(results, "_ are created instead", asMany, func(s *scope, batch effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		return ir.Seq{ir.Cancel{}, as(s, &referent{sel: ir.EventPlayer, class: players, depth: s.depth}, batch)}
	})
	rule2(results, "you may instead create _ or _", asMany, asMany, func(s *scope, a, b effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		s.require(same(s.on.Player, ir.Yourself), "who may")
		choice := ir.OneOf{Who: ir.You, Options: []ir.Effect{a(s), b(s)}}
		ir.Walk(choice, func(token *ir.Card) { choice.Labels = append(choice.Labels, token.Name) })
		return ir.May{Who: ir.You, Do: ir.Seq{ir.Cancel{}, choice}}
	})
	rule1(replacers, "the first time you would create one or more tokens during each of your turns , you may instead "+
		"choose _ and create that many tokens that are copies of that creature", only(g.single, group.indefinite),
		func(s *scope, what group) ir.Replacement {
			earlier := ir.Happened{Event: ir.Pattern{Kind: ir.Moves, Player: ir.Yourself, Causes: ir.By(play.ByCreating)}}
			first := both(ir.YourTurn, ir.Compare{A: earlier, Is: ir.Equal, B: ir.N(0)})
			original := s.variable()
			return ir.Replacement{
				On: ir.Pattern{Kind: ir.CreatesTokens, Player: ir.Yourself, While: first},
				Do: ir.May{Who: ir.You, Do: ir.Seq{
					ir.Let{As: original, Be: ir.Chosen{By: ir.You, From: s.anyOf(what)}},
					ir.Cancel{},
					ir.Create{Who: ir.You, N: ir.EventAmount, CopyOf: original},
				}},
			}
		})
}
