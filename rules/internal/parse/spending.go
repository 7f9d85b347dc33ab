package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has what becomes of mana: where it came from, what it does as it is spent, and what is left unspent.

func (g *english) addManaUses() {
	g.addManaOrigins()
	g.addSpending()
	g.addSpentMana()
	g.addUnspent()
	rule0(g.statement, "starting with you , each player may pay any amount of mana", func(s *scope) ir.Effect {
		each, at := s.variable(), s.site()
		total := s.want(at)
		s.introduce(referent{site: at, deed: "joined", quiet: true})
		pay := ir.Pay{Who: each, Cost: ir.Cost{Mana: mana.Cost{X: 1}}, Tally: total}
		return ir.ForEach{Of: ir.PlayersFromYou, As: each, Do: pay}
	})
	rule0(g.quantity, "the total amount of mana paid this way", func(s *scope) ir.Amount { return s.amountOf("joined") })
}

// addManaOrigins adds the words about where mana comes from.
func (g *english) addManaOrigins() {
	spent := func(s *scope, source typeWord, spell group) ir.Amount {
		return ir.Spent{Colors: anyMana, From: source.subtype, On: s.all(spell.loosely())}
	}
	rule2(g.each, "mana from a|an _ [that was] spent to cast _", g.subtype, g.definite, spent)
	rule2(g.condition, "mana from a|an _ was spent to cast _", g.subtype, g.definite,
		func(s *scope, source typeWord, spell group) ir.Condition {
			return nonzero(spent(s, source, spell))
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

	factors := table(map[string]ir.N{"twice": 2, "three times": 3})
	grammar.Rule1(g.standing, "if you tap a permanent for mana , it produces _ as much of that mana instead", factors,
		func(by ir.N) standing {
			return standing{role(ir.You, plural), func(*scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.ManaMultiplied, N: by})
			}}
		})
}

const addedTag = "this ability added mana"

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

// addSpentMana adds the mana abilities whose mana does something as it is spent (106.6).
func (g *english) addSpentMana() {
	spell := grammar.New[group]()
	alias(spell, "_", only(g.single, func(p group) bool { return p.indefinite() && p.class() == spells }))
	grammar.Words(spell, "your commander", yourCommander(spells))
	grammar.Rule1(spell, "_ that shares a creature type with your commander", only(g.single, group.indefinite), func(p group) group {
		return p.passing(always(ir.Related{How: ir.SharesCreatureType, To: ir.Commanders}))
	})
	for _, words := range []string{"when that mana is spent", "when you spend this mana"} {
		rule4(g.line, "_ : _ . "+words+" to cast _ , _", g.cost, g.action, spell, g.body,
			func(s *scope, price cost, adds effect, what group, do body) ir.Grant {
				return s.spentMana(price, adds, what, func(s *scope) ir.Triggered { return ir.Triggered{Body: do(s)} })
			})
	}
	rule4(g.line, "_ : _ . if you spend this mana to cast your commander , it enters with a number of additional _ on it equal to _ .",
		g.cost, g.action, g.counter, g.quantity, func(s *scope, price cost, adds effect, kind ir.Counter, n amount) ir.Grant {
			return s.spentMana(price, adds, yourCommander(spells), func(s *scope) ir.Triggered {
				return s.entersWith(kind, n(s))
			})
		})
}

func (s *scope) spentMana(price cost, adds effect, what group, then func(*scope) ir.Triggered) ir.Grant {
	paid := price(s)
	add, isMana := s.step(adds).(ir.AddMana)
	s.require(isMana && what.class() == spells && s.zones == 0, "what is spent")
	on := s.watch(func(s *scope) []ir.Pattern { return one(s.casting(role(ir.You, plural), what)) })
	s.trigger = on
	trigger := then(s)
	trigger.On = on
	add.WhenSpent = &ir.Ability{Is: trigger}
	return has(ir.Activated{Cost: paid, Body: ir.Body{Do: add}})
}

// entersWith has the spell that sets off a trigger enter with some counters, which are counted at once.
func (s *scope) entersWith(kind ir.Counter, n ir.Amount) ir.Triggered {
	spell, count := s.variable(), s.variable()
	arrive := ir.Replacement{
		On: ir.Entering(ir.Related{How: ir.Is, To: spell}),
		Do: ir.Arrive{Arrival: ir.Arrival{Counters: []ir.CounterSet{{Kind: kind, N: ir.Value(count)}}}},
	}
	return ir.Triggered{AtOnce: true, Body: ir.Body{Do: ir.Seq{
		ir.Let{As: spell, Be: ir.EventObject}, ir.Let{As: count, Value: n},
		ir.Establish{Ability: ir.Ability{Is: arrive}, Once: true, For: ir.ThisTurn},
	}}}
}
