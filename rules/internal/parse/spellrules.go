package parse

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has the rules for the spells that a player casts, and for what spells and abilities cost.

// spellRule is a rule for spells that does not yet say which.
type spellRule func(*scope) ir.Impose

func (g *english) addSpellRules() {
	// Other rules read the usual ones of a whole class of spells from anywhere.
	rare, all := g.rareSpellRules(), grammar.New[spellRule]()
	alias(all, "_", rare)
	for _, name := range []string{"convoke", "delve", "improvise"} {
		fixed(all, "has|have "+name, ir.Impose{Rule: ir.CastsWith, Tag: ir.TagNamed(name)})
	}
	rule1(all, "cost(s) _ less to cast", g.generic(), func(_ *scope, n ir.N) ir.Impose {
		return ir.Impose{Rule: ir.SpellsCost, N: -n}
	})
	g.addClassesOfSpells(rare, all)

	single := only(g.kind, func(k *kind) bool { return k.class == spells && k.is(singular) })
	turns := table(map[string]ir.Condition{"each turn": nil, "during each of your turns": ir.YourTurn})
	rule4(g.static, "the first _ you cast _ _ _", single, saying("from exile"), turns, all, (*scope).firstSpell)

	next := grammar.New[spellRule]()
	alias(next, "_", all)
	fixed(next, "can be cast as though it had flash", ir.Impose{Rule: ir.CastsWithFlash})
	rule2(g.statement, "the next _ you cast this turn _", single, next, (*scope).nextSpell)
	rule1(g.statement, "rather than pay the mana cost of the next _ you cast this turn , "+
		"you may pay life equal to that spell 's mana value", single, func(s *scope, k *kind) ir.Effect {
		return s.nextSpell(k, func(*scope) ir.Impose {
			return ir.Impose{Rule: ir.CastsOnTerms, Terms: &ir.Terms{Way: ir.Way{From: card.Hand}, ForLife: true}}
		})
	})
	g.addColoredCosts()
	g.addAbilityCosts()
}

// rareSpellRules reads the keywords that only a rule can give to spells.
func (g *english) rareSpellRules() *grammar.Phrase[spellRule] {
	p := grammar.New[spellRule]()
	triggers := func(meaning []ir.Ability) ir.Impose {
		return ir.Impose{Rule: ir.SpellsTrigger, Terms: &ir.Terms{Paid: &meaning[0]}}
	}
	for name, meaning := range map[string]func() []ir.Ability{
		"cascade": keyword.Cascade, "demonstrate": keyword.Demonstrate, "storm": keyword.Storm,
	} {
		rule0(p, "has|have "+name, func(*scope) ir.Impose { return triggers(meaning()) })
	}
	rule1(p, "has|have ripple _", g.digits, func(_ *scope, n int) ir.Impose { return triggers(keyword.Ripple(ir.N(n))) })
	rule1(p, "has|have affinity for _", g.kind, func(s *scope, k *kind) ir.Impose {
		s.require(k.is(plural), "affinity for what")
		yours := ir.All{Where: ir.Both(s.permanentTest(k), ir.YouControl)}
		return ir.Impose{Rule: ir.SpellsCost, N: ir.Minus(ir.Count{Of: yours})}
	})
	for name, meaning := range map[string]func(ir.Cost) []ir.Ability{
		"freerunning": keyword.Freerunning, "prowl": keyword.Prowl, "web-slinging": keyword.WebSlinging,
	} {
		rule1(p, "has|have "+name+" _", g.mana, func(s *scope, m mana.Cost) ir.Impose {
			s.require(m.X == 0, "nothing sets X")
			return castsBy(meaning(ir.Cost{Mana: m})[0], nil)
		})
	}
	return p
}

// addClassesOfSpells adds the rules for all the spells of some kind that you cast, perhaps from some zones.
func (g *english) addClassesOfSpells(rare, all *grammar.Phrase[spellRule]) {
	type origin struct {
		zones ir.Zones
		test  ir.Predicate
	}
	origins := table(map[string]origin{
		"from exile":          {zones: ir.In(card.Exiled)},
		"from your graveyard": {ir.In(card.Graveyard), ir.YouOwn},

		"from anywhere other than your hand": {zones: ir.In(card.Library, card.Graveyard, card.Exiled, card.Command)},
	})
	classes := only(g.group, isEverySpell)
	more := optional("_", only(g.modifier, func(m modifier) bool { return m.test != nil && m.rank != trailer }))
	mean := func(s *scope, what group, from origin, m modifier, rule spellRule) ir.Grant {
		imposed := rule(s)
		imposed.Where, imposed.Zones = ir.Both(s.test(what), from.test, runIf(s, m.test)), from.zones
		s.require(imposed.Rule == ir.SpellsTrigger || !ir.Contains[ir.Such](imposed.Where), "a spell's X is not yet known")
		return yourRules(imposed)
	}

	rule4(g.static, "_ you cast _ _ _", classes, origins, more, all, mean)
	rule3(g.static, "_ you cast _ _", classes, more, rare, func(s *scope, what group, m modifier, rule spellRule) ir.Grant {
		return mean(s, what, origin{}, m, rule)
	})
}

// spellsSoFar is a rule for the spells of a kind, and how many of them you have cast this turn.
func (s *scope) spellsSoFar(k *kind, what spellRule) (ir.Impose, ir.Happened) {
	rule := what(s)
	rule.Where = s.objectTest(k)
	forgotten := ir.Contains[ir.Such](rule.Where) || ir.Contains[ir.Tagged](rule.Where) // by the turn's history
	s.require(k.place == nil && k.among == nil && !namesEvent(rule) && !forgotten, "which spell")
	return rule, ir.Happened{Event: ir.Pattern{Kind: ir.Casts, Object: rule.Where, Player: ir.Yourself}}
}

// firstSpell is a rule for the first spell of a kind that you cast in a turn.
func (s *scope) firstSpell(k *kind, fromExile bool, when ir.Condition, what spellRule) ir.Grant {
	rule, cast := s.spellsSoFar(k, what)
	if fromExile {
		rule.Zones = ir.In(card.Exiled)
		cast.Event.Kind, cast.Event.From, cast.Event.To = ir.Moves, rule.Zones, ir.In(card.Stack)
	}
	none := ir.Compare{A: cast, Is: ir.Equal, B: ir.N(0)}
	return has(ir.Static{Affects: ir.You, If: both(when, none), Changes: modifications(rule)})
}

// nextSpell sets up a rule that holds until you have cast a spell of a kind, or the turn ends.
func (s *scope) nextSpell(k *kind, what spellRule) ir.Effect {
	rule, cast := s.spellsSoFar(k, what)
	before := s.variable()
	noneSince := ir.Compare{A: cast, Is: ir.Equal, B: ir.Value(before)}
	static := ir.Static{Affects: ir.You, If: noneSince, Changes: modifications(rule)}
	return ir.Seq{ir.Let{As: before, Value: cast}, ir.Establish{Ability: ir.Ability{Is: static}, For: ir.ThisTurn}}
}

// addColoredCosts adds the changes to a spell's coloured mana.
func (g *english) addColoredCosts() {
	// No card changes a cost by more than one symbol of a colour.
	colored := only(g.mana, func(c mana.Cost) bool {
		return c == mana.Cost{Generic: c.Generic, Pips: c.Pips} && slices.Max(c.Pips[:]) == 1 && c.Pips[mana.Colorless] == 0
	})
	classes := only(g.group, isEverySpell)
	for words, n := range map[string]ir.N{
		"more to cast": 1, "less to cast . this effect reduces only the amount of colored mana you pay": -1,
	} {
		rule2(g.static, "_ you cast cost _ "+words, classes, colored, func(s *scope, what group, c mana.Cost) ir.Grant {
			s.require(c.Generic == 0, "generic mana among coloured")
			return yourRules(ir.Impose{Rule: ir.SpellsCostColors, Where: s.test(what), N: n, Colors: c.Colors()})
		})
	}
	rule3(g.line, "~ costs _ less to cast _ _ .", colored, optional("for each _", g.each), optional("if _", g.condition),
		func(s *scope, c mana.Cost, each amount, holds condition) ir.Grant {
			s.require(!s.granting, "only a card is cast")
			s.mention(s.self())
			per, only := runIf(s, each), runIf(s, holds)
			granted := has(ir.Discount{Less: times(ir.N(1), per), If: only, Colors: c.Colors()})
			if c.Generic > 0 {
				generic := ir.Discount{Less: times(ir.N(c.Generic), per), If: only}
				granted.Abilities = append(granted.Abilities, ir.Ability{Is: generic})
			}
			return granted
		})
}

// addAbilityCosts adds the changes to what activated abilities cost.
func (g *english) addAbilityCosts() {
	prices := g.surcharges("activate")
	endings := table(map[string]ir.Rule{
		"": ir.AllAbilitiesCost, "unless they're mana abilities": ir.AbilitiesCost,

		". this effect can't reduce the mana in that cost to less than one mana": ir.AllAbilitiesEased,
	})
	rule3(g.static, "activated abilities of _ cost _ _", g.single, prices, endings,
		func(s *scope, of group, price amount, rule ir.Rule) ir.Grant {
			imposed := ir.Impose{Rule: rule, Where: s.sourcesOf(of), N: price(s)}
			if rule == ir.AllAbilitiesEased {
				n, fixed := imposed.N.(ir.N)
				s.require(fixed && n < 0 || isNegated(imposed.N), "it costs more")
				imposed.N = negated(imposed.N)
			}
			return has(ir.Static{Affects: ir.EachPlayer, Changes: modifications(imposed)})
		})
	for _, name := range []string{"boast", "cycling", "ninjutsu"} { // none of which is ever a mana ability
		rule1(g.static, name+" abilities you activate cost _", prices, func(s *scope, n amount) ir.Grant {
			return yourRules(ir.Impose{Rule: ir.AbilitiesCost, Tag: ir.TagNamed(name), N: n(s)})
		})
	}
}

// sourcesOf admits the objects whose abilities a rule speaks of, in the zone that its words give.
func (s *scope) sourcesOf(of group) ir.Predicate {
	s.require(of.how == every || of.standing, "whose abilities")
	if of.class() == sources {
		return s.test(of)
	}
	all, isClass := s.all(of).(ir.All)
	if !isClass {
		return s.test(of)
	}
	return ir.Both(all.Where, ir.InZone(cmp.Or(all.Zones, ir.In(card.Battlefield))))
}

func (g *english) addCostRules() {
	everyone := role(ir.EachPlayer, plural)
	classes := only(g.group, func(p group) bool { return p.class() == spells && (p.how == every || p.how == joined) })
	cost := func(what group, who *group, after []modifier, n amount) standing {
		if who == nil {
			who = &everyone
		}
		return standing{*who, func(s *scope) []ir.Modification {
			s.playersOnly()
			test := s.test(what)
			for _, m := range after {
				s.require(m.test != nil && m.place == nil && m.among == nil, "spells from where")
				test = ir.Both(test, runIf(s, m.test))
			}
			return modifications(ir.Impose{Rule: ir.SpellsCost, Where: test, N: n(s)})
		}}
	}
	grammar.Rule2(g.standing, "each spell that would cost less than _ mana to cast costs _ mana to cast", g.numeral,
		g.numeral,
		func(least, becomes int) standing {
			return standing{everyone, func(s *scope) []ir.Modification {
				s.require(least == becomes, "two least costs")
				return modifications(ir.Impose{Rule: ir.SpellsCostAtLeast, N: ir.N(least)})
			}}
		})
	more := g.surcharges("cast")
	grammar.Rule2(g.standing, "_ cost(s) _", classes, more, func(what group, n amount) standing {
		return cost(what, nil, nil, n)
	})
	grammar.Rule4(g.standing, "_ _ cast(s) _ cost(s) _", classes, g.players,
		optional("_", only(repeated(g.modifier, ""), func(all []modifier) bool { return len(all) == 1 })), more,
		func(what, who group, after []modifier, n amount) standing { return cost(what, &who, after, n) })
	helpers := table(map[string]string{"convoke": "convoke", "delve": "delve", "improvise": "improvise"})
	grammar.Rule2(g.standing, "_ you cast has|have _", classes, helpers, func(what group, name string) standing {
		return standing{role(ir.You, plural), func(s *scope) []ir.Modification {
			return modifications(ir.Impose{Rule: ir.CastsWith, Where: s.test(what), Tag: ir.TagNamed(name)})
		}}
	})

	grammar.Rule2(g.standing, "equip abilities you activate that target _ cost _", g.definite, g.surcharges("activate"),
		func(aim group, n amount) standing {
			return standing{role(ir.You, plural), func(s *scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.AbilitiesAimedCost, Tag: ir.Equip, Where: s.test(aim), N: n(s)})
			}}
		})
	for words, verb := range map[string]string{"equip abilities you activate": "activate", "equip costs you pay": ""} {
		grammar.Rule1(g.standing, words+" cost _", g.surcharges(verb), func(n amount) standing {
			return standing{role(ir.You, plural), func(s *scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.AbilitiesCost, Tag: ir.Equip, N: n(s)})
			}}
		})
	}
}

// surcharges reads "{1} less to cast for each Elf you control", with some verb. Less is negative.
func (g *english) surcharges(verb string) *grammar.Phrase[amount] {
	p, signs := grammar.New[amount](), table(map[string]ir.N{"more": 1, "less": -1})
	if verb != "" {
		verb = "to " + verb
	}
	rule3(p, "_ _ "+verb+" _", g.generic(), signs, optional("for each _", g.each),
		func(s *scope, n, sign ir.N, per amount) ir.Amount { return times(n*sign, runIf(s, per)) })
	rule2(p, "{x} _ "+verb+" , where x is _", signs, g.quantity, func(s *scope, sign ir.N, n amount) ir.Amount {
		return times(sign, nonNegative(n(s)))
	})
	return p
}
