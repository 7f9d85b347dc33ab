package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func imposing(rules ...ir.Rule) (all []ir.Modification) {
	for _, rule := range rules {
		all = append(all, ir.Impose{Rule: rule})
	}
	return all
}

// addRules adds the changes in how the rules treat an object or a player.
func (g *english) addRules() {
	g.addObjectRules()
	g.addPlayerRules()
	g.addCostRules()
}

func (g *english) addObjectRules() {
	p := grammar.New[changes]()
	rule1(g.change, "_", p, func(s *scope, rules changes) []ir.Modification {
		s.objectsOnly()
		return rules(s)
	})
	const untap = "during your|its|their [controller(s) 's] untap step(s)"
	itsOwner := ir.Related{How: ir.Is, To: ir.OwnerOf{Of: ir.Affected}}
	attack := ir.Pattern{Kind: ir.Attacks, Object: ir.Related{How: ir.Is, To: ir.Affected}, Other: ir.Related{How: ir.Is, To: ir.Candidate}}
	attackedByIt := such(ir.Happened{Event: attack}, ir.AtLeast, ir.N(1))
	for words, rules := range map[string][]ir.Modification{
		"can't attack": imposing(ir.CannotAttack), "can't block": imposing(ir.CannotBlock),
		"can't attack or block": imposing(ir.CannotAttack,
			ir.CannotBlock), "can't be blocked": imposing(ir.CannotBeBlocked),

		"can't attack alone": imposing(ir.CannotAttackAlone), "can't block alone": imposing(ir.CannotBlockAlone),
		"can't attack or block alone":                imposing(ir.CannotAttackAlone, ir.CannotBlockAlone),
		"can't be blocked by more than one creature": imposing(ir.AllowsOneBlocker),
		"can't attack , block , or transform":        imposing(ir.CannotAttack, ir.CannotBlock, ir.CannotTransform),
		"can't transform":                            imposing(ir.CannotTransform),

		"can't be sacrificed":                               imposing(ir.CannotBeSacrificed),
		"is|are goaded":                                     imposing(ir.Goaded),
		"don't|doesn't untap " + untap:                      imposing(ir.DoesNotUntap),
		"can attack as though it|they didn't have defender": imposing(ir.IgnoresDefender),
		"assign(s) combat damage equal to its|their " +
			"toughness rather than its|their power": imposing(ir.AssignsByToughness),
		"can't attack you":       {ir.Impose{Rule: ir.CannotAttackPlayer, Where: ir.Yourself}},
		"can't attack its owner": {ir.Impose{Rule: ir.CannotAttackPlayer, Where: itsOwner}},
		"can't attack its owner or planeswalkers its owner controls": {ir.Impose{Rule: ir.CannotAttack, Where: itsOwner}},
		"can't attack a player it has already attacked this turn":    {ir.Impose{Rule: ir.CannotAttackPlayer, Where: attackedByIt}},
		"can't attack you or planeswalkers you control":              {ir.Impose{Rule: ir.CannotAttack, Where: ir.Yourself}},
	} {
		fixed(p, words, rules)
	}
	for words, rule := range map[string]ir.Rule{
		"can't block _":         ir.CannotBlock,
		"can't be blocked by _": ir.CannotBeBlocked,
	} {
		rule1(p, words, g.group, func(s *scope, other group) []ir.Modification {
			return modifications(ir.Impose{Rule: rule, Where: s.creatures(other)})
		})
	}
	for words, rule := range map[string]ir.Rule{
		"can block only _":             ir.CannotBlock,
		"can't be blocked except by _": ir.CannotBeBlocked,
	} {
		rule1(p, words, only(g.group, func(p group) bool { return p.how != some }),
			func(s *scope, other group) []ir.Modification {
				return modifications(ir.Impose{Rule: rule, Where: not(s.creatures(other))})
			})
	}
	rule1(p, "can't be blocked except by _ or more creatures", g.numeral, func(_ *scope, n int) []ir.Modification {
		return modifications(ir.Impose{Rule: ir.NeedsBlockers, N: ir.N(n)})
	})
	g.addCombatRules(p)

	// These have their duration in the middle.
	thisTurn := func(rules changes) effect {
		return func(s *scope) ir.Effect {
			return s.during(ir.ThisTurn, func(s *scope) ir.Effect { return s.change(rules) })
		}
	}
	constant := func(rule ir.Rule) changes { return func(*scope) []ir.Modification { return imposing(rule) } }
	for words, rule := range map[string]ir.Rule{
		"can attack this turn as though it|they didn't have defender": ir.IgnoresDefender,
		"can't be regenerated this turn":                              ir.CannotRegenerate,
	} {
		grammar.Words(g.behavior, words, thisTurn(constant(rule)))
	}
	grammar.Rule1(g.behavior, "can't be blocked this turn except by _",
		only(g.group, func(p group) bool { return p.how != some }),
		func(other group) effect {
			return thisTurn(func(s *scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.CannotBeBlocked, Where: not(s.creatures(other))})
			})
		})
	rule1(g.statement, "all creatures able to block _ this turn do so", g.single, func(s *scope, lure group) ir.Effect {
		return s.with(lure, thisTurn(constant(ir.Lures)))
	})
	rule1(g.statement, "if _ would die this turn , exile it instead", g.single, func(s *scope, doomed group) ir.Effect {
		if doomed.indefinite() && doomed.kind != nil {
			doomed.how = every
		}
		return s.with(doomed, thisTurn(constant(ir.ExiledIfItDies)))
	})

	// These have their subject in the middle.
	for words, rules := range map[string][]ir.Modification{
		"all creatures able to block _ do so":                                  imposing(ir.Lures),
		"you may choose not to untap _ during your untap step":                 imposing(ir.MayStayTapped),
		"you may have _ assign its combat damage as though it weren't blocked": imposing(ir.MayAssignAsUnblocked),
		"you may activate abilities of _ as though those creatures had haste":  imposing(ir.TapsAtOnce),
		"activated abilities of _ can't be activated":                          imposing(ir.CannotActivate),
		"activated abilities of _ can't be activated " +
			"unless they're mana abilities": imposing(ir.CannotActivateButMana),
	} {
		grammar.Rule1(g.standing, words, g.single, func(subject group) standing {
			return standing{subject, func(s *scope) []ir.Modification {
				s.require(s.subject().class == permanents, "only a permanent can do that")
				return rules
			}}
		})
	}
	grammar.Rule1(g.standing, "all creatures able to block _ do so", series(g.definite, "or"), func(lures []group) standing {
		return standing{listOf(joined, lures), constant(ir.Lures)}
	})
	grammar.Rule1(g.standing, "for each _ , you may have that creature assign its combat damage as though it weren't blocked",
		g.kind, func(k *kind) standing {
			return standing{everyOf(k, singular, group{each: true}), func(s *scope) []ir.Modification {
				s.require(asks(s.objectTest(k), ir.YouControl), "who assigns")
				return imposing(ir.MayAssignAsUnblocked)
			}}
		})
	bans := table(map[string]ir.Rule{"": ir.CannotActivate, "unless they're mana abilities": ir.CannotActivateButMana})
	grammar.Rule2(g.standing, "_ activated abilities can't be activated _", g.whose, bans,
		func(subject group, ban ir.Rule) standing {
			return standing{subject, constant(ban)}
		})
	rule1(g.line, "activated abilities of _ can't be activated unless they're mana abilities .",
		only(g.single, isSources),
		func(s *scope, what group) ir.Grant {
			test := s.test(what)
			ban := ir.Impose{
				Rule:  ir.CannotActivateButMana,
				Where: test,
				Zones: ir.In(card.Hand, card.Graveyard, card.Exiled),
			}
			return has(
				ir.Static{Affects: ir.All{Where: test}, Changes: imposing(ir.CannotActivateButMana)},
				ir.Static{Affects: ir.EachPlayer, Changes: modifications(ban)},
			)
		})
	rule1(g.line, "if _ entering causes a triggered ability of a permanent you control "+
		"to trigger , that ability triggers an additional time .", g.group, func(s *scope, what group) ir.Grant {
		rule := ir.Impose{Rule: ir.ExtraTriggers, Where: s.test(what)}
		return has(ir.Static{Affects: ir.All{Where: ir.YouControl}, Changes: modifications(rule)})
	})

}

// creatures tests the creatures that a rule speaks of.
func (s *scope) creatures(p group) ir.Predicate {
	s.require(p.class()&permanents != 0 && p.class()&players == 0 && p.how != some, "a rule about what")
	test := s.test(p.loosely())
	if same[ir.Predicate](test, ir.Related{How: ir.Is, To: ir.Affected}) {
		return ir.Itself // in "creatures with less power can't block it", "it" is not each of them
	}
	return test
}

func (g *english) addPlayerRules() {
	p := grammar.New[changes]()
	rule1(g.change, "_", p, func(s *scope, rules changes) []ir.Modification {
		s.playersOnly()
		return rules(s)
	})
	top := "the top card of your|their library|libraries"
	for words, rules := range map[string][]ir.Modification{
		"has|have no maximum hand size": imposing(ir.NoHandLimit), "can't gain life": imposing(ir.CannotGainLife),
		"can't lose the game": imposing(ir.CannotLose), "can't win the game": imposing(ir.CannotWin),
		"may look at " + top + " any time":                   imposing(ir.SeesTop),
		"play(s) with " + top + " revealed":                  imposing(ir.ShowsTop),
		"play(s) with your|their hand(s) revealed":           imposing(ir.ShowsHand),
		"skip(s) your|their draw step(s)":                    imposing(ir.SkipsDrawStep),
		"may spend mana as though it were mana of any color": imposing(ir.SpendsAnyMana),
	} {
		fixed(p, words, rules)
	}
	rule1(p, "may play [up to] _ additional land(s) [on each of your|their turns]", g.count,
		func(s *scope, n amount) []ir.Modification {
			return modifications(ir.Impose{Rule: ir.ExtraLands, N: n(s)})
		})
	rule1(p, "can't cast more than _ spell(s) each turn", g.number, func(s *scope, n amount) []ir.Modification {
		return modifications(ir.Impose{Rule: ir.SpellLimit, N: n(s)})
	})
	classes := only(g.group, func(p group) bool { return p.class() == spells && p.how != some && p.how != targeted })
	for words, rule := range map[string]ir.Rule{
		"can't cast _": ir.CannotCast, "may cast _ as though they had flash": ir.CastsWithFlash,
		"may cast _ from your hand without paying their mana costs": ir.CastsFree,
	} {
		rule1(p, words, classes, func(s *scope, what group) []ir.Modification {
			return modifications(ir.Impose{Rule: rule, Where: s.test(what)})
		})
	}
	rule1(g.action, "may cast _ this turn as though they had flash", classes, func(s *scope, what group) ir.Effect {
		rules := modifications(ir.Impose{Rule: ir.CastsWithFlash, Where: s.test(what)})
		return ir.Change{What: s.who(), Changes: rules, For: ir.ThisTurn}
	})
	playable := grammar.New[predicate]()
	lands := ir.HasType(card.Lands)
	rule1(playable, "play _", only(g.single, func(p group) bool { return p.bare && p.kind.types == card.Lands }),
		func(s *scope, what group) ir.Predicate { return s.test(what) })
	rule1(playable, "cast _", classes, func(s *scope, what group) ir.Predicate {
		return ir.Both(not(lands), s.test(what))
	})
	zones := table(map[string]card.Zone{"your graveyard": card.Graveyard, "the top of your library": card.Library})
	rule2(p, "may _ from _", list(playable, "and"), zones,
		func(s *scope, what []predicate, zone card.Zone) []ir.Modification {
			return modifications(ir.Impose{Rule: ir.MayPlayFrom, Where: either(runAll(s, what)...), Zones: ir.In(zone)})
		})

	you := role(ir.You, plural)
	rules := func(all ...ir.Modification) changes {
		return func(s *scope) []ir.Modification {
			s.playersOnly()
			return all
		}
	}
	rule1(g.static, "any player may cast _ as though they had flash", classes, func(s *scope, what group) ir.Grant {
		return has(ir.Static{
			Affects: ir.EachPlayer,
			Changes: modifications(ir.Impose{Rule: ir.CastsWithFlash, Where: s.test(what)}),
		})
	})
	grammar.Words(g.standing, "skip your draw step", standing{you, rules(ir.Impose{Rule: ir.SkipsDrawStep})})
	grammar.Words(g.standing, "play with "+top+" revealed", standing{you, rules(ir.Impose{Rule: ir.ShowsTop})})
	grammar.Words(g.standing, "damage can't be prevented", standing{you, rules(ir.Impose{Rule: ir.Unpreventable})})
	grammar.Words(g.standing, "all damage is dealt as though its source had wither",
		standing{you, rules(ir.Impose{Rule: ir.AllWither})})
	signs := table(map[string]ir.N{"increased": 1, "reduced": -1})
	grammar.Rule3(g.standing, "_ maximum hand size is _ by _", g.whose, signs, g.numeral,
		func(who group, sign ir.N, n int) standing {
			return standing{who, rules(ir.Impose{Rule: ir.HandLimitChange, N: sign * ir.N(n)})}
		})
	g.addBans(p)
	grammar.Rule1(g.standing, "_ can't be countered", only(classes, func(p group) bool { return p.how == every }),
		func(what group) standing {
			return standing{role(ir.EachPlayer, plural), func(s *scope) []ir.Modification {
				s.playersOnly()
				return modifications(ir.Impose{Rule: ir.SpellsUncounterable, Where: s.test(what)})
			}}
		})
	grammar.Rule1(g.standing, "_ entering don't cause abilities to trigger", g.group, func(what group) standing {
		return standing{you, func(s *scope) []ir.Modification {
			return modifications(ir.Impose{Rule: ir.NoEntryTriggers, Where: s.creatures(what)})
		}}
	})
}

// generic reads "{2}".
func (g *english) generic() *grammar.Phrase[ir.N] {
	p := grammar.New[ir.N]()
	grammar.Rule1(p, "_", only(g.mana, func(c mana.Cost) bool { return c == mana.Cost{Generic: c.Generic} }),
		func(c mana.Cost) ir.N { return ir.N(c.Generic) })
	return p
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
	factors := table(map[string]ir.N{"twice": 2, "three times": 3})
	grammar.Rule1(g.standing, "if you tap a permanent for mana , it produces _ as much of that mana instead", factors,
		func(by ir.N) standing {
			return standing{role(ir.You, plural), func(*scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.ManaMultiplied, N: by})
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

func isSources(p group) bool { return p.how == every && p.class() == sources }
