package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addPayments adds the rarer words for what is paid, and for what becomes of mana.
func (g *english) addPayments() {
	g.addAimedPrices()
	g.addManaOrigins()
	g.addSpending()
	g.addUnspent()
	rule0(g.statement, "starting with you , each player may pay any amount of mana", func(s *scope) ir.Effect {
		each, at := s.variable(), s.site()
		total := s.want(at)
		s.introduce(referent{site: at, deed: "joined", quiet: true})
		pay := ir.Pay{Who: each, Cost: ir.Cost{Mana: mana.Cost{X: 1}}, Tally: total}
		return ir.ForEach{Of: ir.PlayersFromYou, As: each, Do: pay}
	})
	rule0(g.quantity, "the total amount of mana paid this way", func(s *scope) ir.Amount { return s.amountOf("joined") })

	// Only a restatement says this. All choose before any card is seen (101.4).
	rule1(g.statement, "each player chooses whether to take part . those who do discard their hands and draw _ cards",
		g.number, func(s *scope, n amount) ir.Effect {
			each, willing := s.variable(), s.variable()
			join := ir.Let{As: willing, Be: ir.Union{willing, each}}
			ask := ir.May{Who: each, Do: ir.Action{Keyword: ir.TagNamed("discard your hand and draw a new one"), Do: join}}
			hands := ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: willing})
			return ir.Seq{
				ir.ForEach{Of: ir.EachPlayer, As: each, Do: ask},
				ir.Move{What: hands, To: card.Graveyard, Cause: play.ByDiscarding},
				ir.Draw{Who: willing, N: n(s)},
			}
		})

	boast := ir.TagNamed("boast")

	rule1(g.static, "_ can boast twice during each of your turns rather than once", g.single,
		func(s *scope, who group) ir.Grant {
			twice := func(*scope) []ir.Modification { return modifications(ir.Impose{Rule: ir.UsesTwice, Tag: boast}) }
			return s.onlyWhile(ir.YourTurn, s.static(who, twice))
		})
	legendRule := only(g.quote, func(words string) bool { return words == "legend rule" })
	grammar.Rule2(g.standing, "the _ doesn't apply to _", legendRule, g.single, func(_ string, what group) standing {
		return standing{what, func(s *scope) []ir.Modification {
			s.objectsOnly()
			return imposing(ir.SparedByLegendRule)
		}}
	})
	rule1(g.line, "if _ being dealt damage causes a triggered ability of a permanent you control to trigger , "+
		"that ability triggers an additional time .", g.single, func(s *scope, what group) ir.Grant {
		s.require(what.indefinite() && what.class() == permanents, "damage to what")
		rule := ir.Impose{Rule: ir.ExtraOnDamage, Where: s.test(what)}
		return has(ir.Static{Affects: ir.All{Where: ir.YouControl}, Changes: modifications(rule)})
	})
	fixed(g.condition, "you've cast a spell from a graveyard or activated an ability of a card in a graveyard this turn",
		ir.Condition(ir.Compare{A: ir.Sum{fromGraveyard(ir.Moves, card.Stack), fromGraveyard(ir.Activates)}, Is: ir.AtLeast, B: ir.N(1)}))
}

// fromGraveyard counts this turn's events of yours with a card that was in a graveyard.
func fromGraveyard(kind ir.EventKind, to ...card.Zone) ir.Amount {
	return ir.Happened{Event: ir.Pattern{Kind: kind, Player: ir.Yourself, From: ir.In(card.Graveyard), To: ir.In(to...)}}
}

// addAimedPrices adds the lines by which casting a spell depends on its target, or takes more to be done at any time.
func (g *english) addAimedPrices() {
	quickly := func(s *scope, way ir.Way) ir.Grant {
		s.require(!s.granting, "only a card is cast")
		way.From, way.OnTop, way.Flash = card.Hand, true, true
		return has(way)
	}
	rule1(g.line, "you may cast ~ as though it had flash if it targets _ .", g.anyOne(), func(s *scope, what group) ir.Grant {
		return quickly(s, ir.Way{If: ir.Exists{Of: ir.Among{Of: ir.Target(0), Where: s.test(what)}}})
	})
	rule1(g.line, "you may cast ~ as though it had flash by _ in addition to paying its other costs .", g.paying(),
		func(s *scope, c cost) ir.Grant { return quickly(s, ir.Way{Cost: s.fixedPrice(c)}) })
	rule1(g.static, "spells your opponents cast that target ~ cost an additional _ life to cast", g.digits,
		func(_ *scope, n int) ir.Grant {
			theirs := ir.Related{How: ir.ControlledBy, To: ir.EachOpponent}
			return has(ir.Static{Affects: ir.This, Changes: modifications(ir.Impose{Rule: ir.TollsSpells, Where: theirs, N: ir.N(n)})})
		})
}

// aimedLimits adds the last sentences of an activated ability that say more of its cost.
func (g *english) aimedLimits(last *grammar.Phrase[[]limit]) {
	grammar.Words(last, "spend only mana of the chosen color to activate this ability .", []limit{
		func(s *scope, a *ir.Activated) {
			s.chosenMana()
			s.require(a.Cost.Mana == mana.Cost{Generic: a.Cost.Mana.Generic}, "only generic mana can be so paid")
			a.Cost.OnlyChosen = true
		},
	})
	grammar.Words(last, "x is the mana value of the exiled card .", []limit{func(s *scope, a *ir.Activated) {
		s.require(a.Cost.Mana == mana.Cost{X: 1} && !ir.Contains[ir.Move](a.Cost), "a known X among other mana")
		exiled := s.linked().sel
		a.Cost.Mana, a.Cost.Times = mana.Cost{Generic: 1}, ir.Total{Stat: ir.ManaValue, Of: exiled}
		a.If, s.hasX = both(a.If, ir.Exists{Of: exiled}), false
	}})
	aims := only(g.single, func(p group) bool { return p.how == some && p.class() == permanents })
	grammar.Rule2(last, "this ability costs _ less to activate if it targets _ .", g.generic(), aims,
		func(n ir.N, what group) []limit {
			return []limit{func(s *scope, a *ir.Activated) {
				count, _ := runIf(s, what.extent.min).(ir.N)
				s.require(what.indefinite() || count == 2 && !what.extent.orMore, "which target")
				aimed := ir.Among{Of: ir.Target(max(count-1, 0)), Where: s.objectTest(what.kind)}
				a.Less = ir.Either{If: ir.Exists{Of: aimed}, Then: n, Else: ir.N(0)}
			}}
		})
}

// checkAim refuses a discount that reads one target, unless that is the last and any other must be like it.
func (s *scope) checkAim(a ir.Activated) {
	ir.Walk(a.Less, func(aimed ir.Among) {
		slot, isTarget := aimed.Of.(ir.Target)
		specs := a.Body.Targets
		single := !slices.ContainsFunc(specs, func(spec ir.TargetSpec) bool { return spec.Min != nil || spec.Max != nil })
		fits := single && len(specs) == int(slot)+1
		s.require(!isTarget || fits && (slot == 0 || same(specs[0].Objects, aimed.Where)), "which target")
	})
}

// addManaOrigins adds the words about where mana comes from.
func (g *english) addManaOrigins() {
	spent := func(s *scope, source typeWord, spell group) ir.Amount {
		return ir.Spent{Colors: anyMana, From: source.subtype, On: s.all(spell.loosely())}
	}
	rule2(g.each, "mana from a|an _ [that was] spent to cast _", g.subtype, g.definite, spent)
	rule2(g.condition, "mana from a|an _ was spent to cast _", g.subtype, g.definite,
		func(s *scope, source typeWord, spell group) ir.Condition {
			return ir.Compare{A: spent(s, source, spell), Is: ir.AtLeast, B: ir.N(1)}
		})
	fixed(g.line, "whenever you tap a permanent for {c} , add an additional {c} .", yourRules(ir.Impose{Rule: ir.MoreWhenTapped, Colors: mana.Colorless.Set()}))
	rule1(g.line, "whenever _ is tapped for mana of the chosen color , its controller adds an additional one mana of that color .",
		g.single, func(s *scope, what group) ir.Grant {
			s.chosenMana()
			s.require(what.indefinite() && what.class() == permanents, "what is tapped")
			return has(ir.Static{Affects: ir.EachPlayer, Changes: modifications(ir.Impose{Rule: ir.MoreWhenTapped, Where: s.test(what)})})
		})
	snow := func(s *scope, spell group) ir.Amount {
		return ir.Spent{Colors: anyMana, Snow: true, On: s.all(spell.loosely())}
	}
	rule1(g.each, "{s} spent to cast _", g.definite, snow)
	rule1(g.quantity, "the amount of {s} spent to cast _", g.definite, snow)
	rule0(g.line, "whenever a land 's ability causes you to add one or more mana of the chosen color , "+
		"add an additional one mana of that color .", func(s *scope) ir.Grant {
		s.chosenMana()
		return yourRules(ir.Impose{Rule: ir.MoreOfChosen, Where: ir.HasType(card.Lands)})
	})
	rule0(g.condition, "you haven't added mana with this ability this turn", func(s *scope) ir.Condition {
		s.require(!s.granting, "which ability")
		s.addings = true
		return ir.Compare{A: timesNoted(addedTag), Is: ir.Equal, B: ir.N(0)}
	})

	// Only a restatement says this, of a mana ability: nothing can tell whether that exerts before it adds.
	fixed(g.statement, "~ is exerted", ir.Effect(ir.Action{Keyword: keyword.Exerted, Do: keyword.Exert()}))
}

const addedTag = "this ability added mana"

var anyMana = mana.AnyColor | mana.Colorless.Set()

// addSpending adds what mana does to a spell that it pays for.
func (g *english) addSpending() {
	gains := func(has ir.Keywords, lasts ir.Duration) ir.Effect {
		return ir.Change{What: ir.EventObject, Changes: modifications(ir.Grant{Keywords: has}), For: lasts}
	}
	gifts, haste := grammar.New[effect](), ir.KeywordsOf(card.Haste)
	fixed(gifts, "it gains haste until end of turn", gains(haste, ir.ThisTurn))
	fixed(gifts, "it gains haste", gains(haste, ir.Duration{}))
	fixed(gifts, "that spell can't be countered", gains(ir.Uncounterable, ir.Duration{}))
	rule1(gifts, "that creature enters with an additional _ on it", g.counter, func(_ *scope, kind ir.Counter) ir.Effect {
		const spell ir.Var = keyword.FirstVar
		with := ir.Arrive{Arrival: ir.Arrival{Counters: []ir.CounterSet{{Kind: kind, N: ir.N(1)}}}}
		enters := ir.Ability{Is: ir.Replacement{On: ir.Entering(ir.Related{How: ir.Is, To: spell}), Do: with}}
		return ir.Seq{ir.Let{As: spell, Be: ir.EventObject}, ir.Establish{Ability: enters, For: ir.ThisTurn, Once: true}}
	})
	sorts := only(g.single, func(p group) bool { return p.class() == spells && p.indefinite() })
	for _, verb := range []string{"on", "to cast"} {
		rule2(g.statement, "if that|this mana is spent "+verb+" _ , _", sorts, gifts, func(s *scope, what group, gift effect) ir.Effect {
			return s.ride(manaGives, cargo{granted: func(s *scope) ir.Grant {
				cast := ir.Pattern{Kind: ir.Casts, Object: s.test(what)}
				return has(ir.Triggered{On: one(cast), Body: ir.Body{Do: gift(s)}, AtOnce: true})
			}})
		})
	}
}

// addUnspent adds the rules for mana that would be lost.
func (g *english) addUnspent() {
	const lose = "don't lose unspent _ mana as steps and phases end"
	colors := table(map[string]mana.Colors{"": anyMana})
	grammar.Rule1(colors, "_", g.color, mana.Color.Set)
	for words, who := range map[string]ir.Selector{"you ": ir.You, "players ": ir.EachPlayer} {
		rule1(g.static, words+lose, colors, func(_ *scope, kept mana.Colors) ir.Grant {
			return has(ir.Static{Affects: who, Changes: modifications(ir.Impose{Rule: ir.KeepsMana, Colors: kept})})
		})
	}
	fixed(g.static, "if you would lose unspent mana , that mana becomes colorless instead",
		yourRules(ir.Impose{Rule: ir.ManaTurns, Colors: mana.Colorless.Set()}))
}
