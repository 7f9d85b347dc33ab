package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has what follows a noun to describe it.

func (g *english) addModifiers() {
	g.addPlaces()
	add := func(tests *grammar.Phrase[predicate], like modifier) {
		grammar.Rule1(g.modifier, "_", tests, func(test predicate) modifier {
			m := like
			m.test = test
			return m
		})
	}
	g.addWhereabouts()
	plain, ending, ofCreatures := grammar.New[predicate](), grammar.New[predicate](), grammar.New[predicate]()
	add(plain, modifier{})
	add(ending, modifier{rank: open})
	add(ofCreatures, modifier{ofCreatures: true})
	g.addTraitModifiers(plain)
	g.addChosenModifiers(plain)
	g.addPastModifiers(plain)
	g.addDeedModifiers(plain)
	for _, words := range []string{"that's _", "that are|is _"} {
		alias(ending, words, g.state)
	}
	for _, words := range []string{"that's not _", "that aren't|isn't _"} {
		rule1(ending, words, g.state, func(s *scope, test predicate) ir.Predicate { return not(test(s)) })
	}
	g.addAttributes(plain, ending, ofCreatures)

	g.addRelations(plain, ending)
	g.addExceptions(plain, ending)
}

// addWhereabouts adds whose a thing is, where it is, and what it is among.
func (g *english) addWhereabouts() {
	for verb, how := range map[string]ir.Relation{"control": ir.ControlledBy, "own": ir.OwnedBy} {
		grammar.Rule1(g.modifier, "_ "+verb+"(s)", g.players, func(who group) modifier {
			return modifier{test: func(s *scope) ir.Predicate { return s.related(how, who) }, someones: who.how == some}
		})
		grammar.Rule1(g.modifier, "_ don't|doesn't "+verb, only(g.players, group.isDefinite), func(who group) modifier {
			return modifier{test: func(s *scope) ir.Predicate { return not(s.related(how, who)) }}
		})
	}
	grammar.Rule1(g.modifier, "in|from _", g.place, func(p place) modifier {
		return modifier{place: &p, of: cards | spells, rank: trailer, someones: p.whose != nil && p.whose.how == some}
	})
	grammar.Words(g.modifier, "on the battlefield", modifier{of: permanents})
	grammar.Rule1(g.modifier, "[from] among _", only(g.single, group.isDefinite), func(of group) modifier {
		return modifier{among: of.refer, of: cards | spells | permanents, rank: trailer}
	})
	grammar.Rule1(g.modifier, "_ this way", deeds(), func(did deed) modifier {
		return modifier{among: func(s *scope) *referent { return s.thisWay(did) }, rank: trailer}
	})
	grammar.Rule1(g.modifier, "they _ this way", deeds(), func(did deed) modifier {
		return modifier{
			rank:  trailer,
			among: func(s *scope) *referent { return s.thisWay(did) },
			test: func(s *scope) ir.Predicate {
				return ir.Related{How: ir.OwnedBy, To: s.name(s.thatPlayer())}
			},
		}
	})
	grammar.Words(g.modifier, "from it", modifier{among: (*scope).zoneShown, of: cards, rank: trailer})
	grammar.Rule1(g.modifier, "exiled with _", g.definite, func(with group) modifier {
		return modifier{of: cards | spells, among: func(s *scope) *referent {
			s.require(with.loosely().refer(s).isSelf(), "exiled with what")
			return s.linked()
		}}
	})
}

// addTraitModifiers adds what describes a thing by its own characteristics.
func (g *english) addTraitModifiers(plain *grammar.Phrase[predicate]) {
	for words, test := range map[string]ir.Predicate{
		"you already control": ir.YouControl, "under your control": ir.YouControl,
		"you both own and control":  ir.Both(ir.YouOwn, ir.YouControl),
		"you control but don't own": ir.Both(ir.YouControl, not(ir.YouOwn)),
		"of the chosen color":       ir.HasChosen(ir.AColor),

		"with the chosen name":               ir.HasChosen(ir.ACardName),
		"with no abilities":                  ir.HasNoText,
		"with mana abilities":                ir.MakesMana,
		"that was|were cast":                 ir.Tagged(ir.WasCast),
		"that has|have an adventure":         ir.HasAdventure,
		"with a cycling ability":             ir.HasAbility(keyword.Cycled),
		"with a basic land type":             basicallyTyped,
		"that each have a basic land type":   basicallyTyped,
		"with a single target":               such(candidates(ir.TargetCount), ir.Equal, ir.N(1)),
		"that didn't become ~":               not(ir.Related{How: ir.Became, To: ir.This}), // only restatements say this
		"with {x} in its|their mana cost(s)": ir.HasXInCost,
	} {
		fixed(plain, words, test)
	}
	rule1(plain, "with mana cost _", list(g.mana, "or"), func(_ *scope, costs []mana.Cost) ir.Predicate {
		var tests []ir.Predicate
		for _, c := range costs {
			tests = append(tests, ir.HasCost(c))
		}
		return either(tests...)
	})
	rule2(plain, "with mana value _ or _", g.digits, g.digits, func(_ *scope, a, b int) ir.Predicate {
		value := candidates(ir.ManaValue)
		return ir.Or{such(value, ir.Equal, ir.N(a)), such(value, ir.Equal, ir.N(b))}
	})
	fixed(plain, "with mana value less than or equal to the number of cards in its controller 's graveyard",
		such(candidates(ir.ManaValue), ir.AtMost, ir.Count{
			Of: ir.Every(card.Graveyard, ir.Related{How: ir.OwnedBy, To: ir.ControllerOf{Of: ir.Candidate}}),
		}))
	rule1(plain, "named _", g.cardName, func(s *scope, name cardName) ir.Predicate {
		return ir.Named(name(s))
	})
	rule2(plain, "named _ or _", g.cardName, g.cardName, func(s *scope, a, b cardName) ir.Predicate {
		return ir.Or{ir.Named(a(s)), ir.Named(b(s))}
	})
	rule1(plain, "not named _", g.cardName, func(s *scope, name cardName) ir.Predicate {
		return not(ir.Named(name(s)))
	})
}

// addRelations adds what describes a thing by how it stands to another.
func (g *english) addRelations(plain, ending *grammar.Phrase[predicate]) {
	rule1(plain, "that were|was attached to _", g.definite, func(s *scope, host group) ir.Predicate {
		s.require(s.face.isSpell() && s.depth == 0 && !s.granting, "what has come unattached since")
		return s.related(ir.AttachedTo, host.loosely())
	})
	rule0(plain, "with the same controller", func(s *scope) ir.Predicate {
		return ir.Related{
			How: ir.ControlledBy,
			To:  ir.ControllerOf{Of: s.name(s.that(&kind{class: permanents}, singular))},
		}
	})
	rule2(plain, "with the same _ as _", statistics(), g.definite,
		func(s *scope, stat ir.Stat, other group) ir.Predicate {
			return such(candidates(stat), ir.Equal, s.statOf(other, stat))
		})
	for words, how := range map[string]ir.Relation{"controlled by _": ir.ControlledBy, "owned by _": ir.OwnedBy} {
		rule1(plain, words, only(g.players, func(p group) bool { return p.kind == nil || !p.kind.modified }),
			func(s *scope, who group) ir.Predicate { return s.related(how, who) })
	}
	grammar.Rule1(g.modifier, "from _",
		only(g.single, func(p group) bool { return p.indefinite() && p.class() == sources }),
		func(of group) modifier {
			return modifier{of: anyAbility, test: func(s *scope) ir.Predicate { return s.test(of) }}
		})
	grammar.Rule1(g.modifier, "[that's] attacking _",
		only(g.group, func(p group) bool { return p.class()&players != 0 && p.how != joined }),
		func(whom group) modifier {
			m := modifier{aims: true, test: func(s *scope) ir.Predicate { return s.related(ir.Attacking, whom) }}
			if whom.how == alternatives {
				m.rank = open
			}
			return m
		})
	fixed(plain, "attacking your opponents and/or planeswalkers they control",
		ir.Predicate(ir.Related{How: ir.Attacking, To: theirSide}))
	for words, how := range map[string]ir.Relation{
		"attached to": ir.AttachedTo, "blocking": ir.Blocking, "blocked by": ir.BlockedBy,
		"with the same name as":      ir.SharesName,
		"that share(s) a color with": ir.SharesColor, "that share(s) a card type with": ir.SharesCardType,
		"that share(s) a creature type with":            ir.SharesCreatureType,
		"that share(s) at least one creature type with": ir.SharesCreatureType,
	} {
		relation := func(s *scope, to group) ir.Predicate { return s.related(how, to.loosely()) }
		rule1(plain, words+" _", only(g.single, group.isDefinite), relation)
		rule1(ending, words+" _", only(g.group, func(to group) bool { return !to.isDefinite() && to.how != joined }),
			relation)
	}
	grammar.Rule1(g.modifier, "that target(s) _", only(g.group, func(to group) bool { return to.how != joined }),
		func(to group) modifier {
			m := modifier{
				aims: true,
				of:   spells | anyAbility,
				test: func(s *scope) ir.Predicate { return s.related(ir.Targeting, to.loosely()) },
			}
			if !to.isDefinite() {
				m.rank = open
			}
			return m
		})
	combatants := only(g.single, func(p group) bool { return p.isDefinite() || p.how == targeted })
	rule1(plain, "blocking or blocked by _", combatants, func(s *scope, to group) ir.Predicate {
		sel := s.anyOf(to.loosely())
		return ir.Or{ir.Related{How: ir.Blocking, To: sel}, ir.Related{How: ir.BlockedBy, To: sel}}
	})
}

// addExceptions adds what leaves some things out.
func (g *english) addExceptions(plain, ending *grammar.Phrase[predicate]) {
	rule1(plain, "other than _",
		only(g.single, func(p group) bool { return p.how == some && p.indefinite() && !p.kind.modified }),
		func(s *scope, than group) ir.Predicate { return not(s.objectTest(than.kind)) })
	rule1(plain, "other than _", g.definite, func(s *scope, than group) ir.Predicate {
		return not(s.related(ir.Is, than.loosely()))
	})
	rule1(ending, "except for _", only(g.single, func(but group) bool { return but.how == every }),
		func(s *scope, but group) ir.Predicate { return not(s.test(but)) })
}

// addAttributes adds what follows "with", and what an object "has".
func (g *english) addAttributes(plain, ending, ofCreatures *grammar.Phrase[predicate]) {
	keywords := g.keywordTests()
	alias(ofCreatures, "with _", keywords)
	rule1(ofCreatures, "without _", keywords, func(s *scope, test predicate) ir.Predicate { return not(test(s)) })

	stats := statistics()
	for _, way := range []struct {
		into  *grammar.Phrase[predicate]
		stats func(ir.Stat) bool
		open  bool
	}{
		{ofCreatures, func(stat ir.Stat) bool { return stat != ir.ManaValue }, false},
		{plain, func(stat ir.Stat) bool { return stat == ir.ManaValue }, false},
		{ending, func(ir.Stat) bool { return true }, true},
	} {
		bounds := only(g.bound, func(b bound) bool { return b.open == way.open })
		rule2(way.into, "with [a] _ [of] _", list(only(stats, way.stats), "or"), bounds, statWithin)
	}
	rule3(ending, "with the _ _ among _", extremes(), stats, g.single,
		func(s *scope, least bool, stat ir.Stat, among group) ir.Predicate {
			extreme := ir.Extreme{Value: candidates(stat), Of: s.all(among), Least: least}
			return ir.Both(ir.Related{How: ir.Is, To: extreme.Of}, such(candidates(stat), ir.Equal, extreme))
		})
	rule2(plain, "with _ _", table(map[string]ir.Comparison{"lesser": ir.Below, "greater": ir.Above,
		"equal or lesser": ir.AtMost}), stats, func(s *scope, is ir.Comparison, stat ir.Stat) ir.Predicate {
		return such(candidates(stat), is, ir.Total{Stat: stat, Of: s.name(s.it(possessive))})
	})
	rule3(plain, "with _ _ than its|their _", stats,
		table(map[string]ir.Comparison{"greater": ir.Above, "less": ir.Below}), stats,
		func(s *scope, a ir.Stat, is ir.Comparison, b ir.Stat) ir.Predicate {
			s.require(a != b, "whose number")
			return such(candidates(a), is, candidates(b))
		})
	rule1(ofCreatures, "with total power and toughness _", only(g.bound, func(b bound) bool { return !b.open }),
		func(s *scope, b bound) ir.Predicate {
			return such(ir.Sum{candidates(ir.Power), candidates(ir.Toughness)}, b.is, b.than(s))
		})
	fixed(ofCreatures, "[each] with power greater than its|their base power",
		such(candidates(ir.Power), ir.Above, candidates(ir.BasePower)))
	onIt := func(s *scope, held heldCounters) ir.Predicate { return ir.Such{That: held.on(s, ir.Candidate)} }
	rule1(plain, "with _ on it|them", g.heldCounters(), onIt)
	rule1(plain, "that has|have _ on it|them", g.heldCounters(), onIt)
	rule1(plain, "without _ on it|them", g.heldCounters(), func(s *scope, held heldCounters) ir.Predicate {
		return not(onIt(s, held))
	})
}

func statWithin(s *scope, stats []ir.Stat, b bound) ir.Predicate {
	var tests []ir.Predicate
	for _, stat := range stats {
		s.require(!b.its || stat == ir.ManaValue, "whose number")
		tests = append(tests, such(candidates(stat), b.is, b.than(s)))
	}
	return either(tests...)
}

// keywordTests reads keywords as something that an object may have.
func (g *english) keywordTests() *grammar.Phrase[predicate] {
	one, tests := grammar.New[predicate](), grammar.New[predicate]()
	for bit := ir.Keywords(1); bit != 0; bit <<= 1 {
		for _, name := range bit.Names() {
			fixed(one, strings.ToLower(name), ir.Predicate(ir.HasKeyword(bit)))
		}
	}
	for _, word := range []string{"cycling", "fading", "flashback", "kicker", "madness", "morph", "toxic", "foretell"} {
		fixed(one, word, ir.Predicate(ir.HasAbility(ir.TagNamed(word))))
	}
	rule1(tests, "_", list(one, "or|and/or"), func(s *scope, all []predicate) ir.Predicate {
		return either(runAll(s, all)...)
	})
	return tests
}

var basicallyTyped = anySubtype("Plains", "Island", "Swamp", "Mountain", "Forest")
