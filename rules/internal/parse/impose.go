package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

func imposing(rules ...ir.Rule) (all []ir.Modification) {
	for _, rule := range rules {
		all = append(all, ir.Impose{Rule: rule})
	}
	return all
}

// obeying is a change that imposes one rule.
func obeying(rule ir.Rule) changes { return func(*scope) []ir.Modification { return imposing(rule) } }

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
	attack := ir.Pattern{Kind: ir.Attacks, Object: ir.Related{How: ir.Is, To: ir.Affected}, Other: isCandidate}
	attackedByIt := ever(ir.Happened{Event: attack})
	for words, rules := range map[string][]ir.Modification{
		"can't attack": imposing(ir.CannotAttack), "can't block": imposing(ir.CannotBlock),
		"can't attack or block": imposing(ir.CannotAttack, ir.CannotBlock),
		"can't be blocked":      imposing(ir.CannotBeBlocked),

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

	g.addRulesForThisTurn()
	g.addStandingRules()
}

// addRulesForThisTurn adds the rules for objects that have their duration in the middle.
func (g *english) addRulesForThisTurn() {
	thisTurn := func(rules changes) effect {
		return func(s *scope) ir.Effect {
			return s.during(ir.ThisTurn, func(s *scope) ir.Effect { return s.change(rules) })
		}
	}
	for words, rule := range map[string]ir.Rule{
		"can attack this turn as though it|they didn't have defender": ir.IgnoresDefender,
		"can't be regenerated this turn":                              ir.CannotRegenerate,
	} {
		grammar.Words(g.behavior, words, thisTurn(obeying(rule)))
	}
	grammar.Rule1(g.behavior, "can't be blocked this turn except by _",
		only(g.group, func(p group) bool { return p.how != some }),
		func(other group) effect {
			return thisTurn(func(s *scope) []ir.Modification {
				return modifications(ir.Impose{Rule: ir.CannotBeBlocked, Where: not(s.creatures(other))})
			})
		})
	rule1(g.statement, "all creatures able to block _ this turn do so", g.single, func(s *scope, lure group) ir.Effect {
		return s.with(lure, thisTurn(obeying(ir.Lures)))
	})
	rule1(g.statement, "if _ would die this turn , exile it instead", g.single, func(s *scope, doomed group) ir.Effect {
		if doomed.indefinite() && doomed.kind != nil {
			doomed.how = every
		}
		return s.with(doomed, thisTurn(obeying(ir.ExiledIfItDies)))
	})
}

// addStandingRules adds the rules for objects that have their subject in the middle.
func (g *english) addStandingRules() {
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
		return standing{listOf(joined, lures), obeying(ir.Lures)}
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
			return standing{subject, obeying(ban)}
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
	g.addPlayingFrom(p, classes)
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
}

// addPlayingFrom adds leave to play lands, and classes of spells, from a graveyard or a library.
func (g *english) addPlayingFrom(p *grammar.Phrase[changes], classes *grammar.Phrase[group]) {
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
}

func isSources(p group) bool { return p.how == every && p.class() == sources }
