package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has the keywords that one card gives to others in a hand or a graveyard, or to spells as they are cast.

// loan is a keyword that is given to cards.
type loan struct {
	name    string
	meaning func(ir.Cost) []ir.Ability
}

var loans = []loan{
	{"cycling", keyword.Cycling}, {"embalm", keyword.Embalm}, {"encore", keyword.Encore}, {"escape", keyword.Escape},
	{"eternalize", keyword.Eternalize}, {"flashback", keyword.Flashback}, {"harmonize", keyword.Harmonize},
	{"mayhem", keyword.Mayhem}, {"scavenge", keyword.Scavenge}, {"unearth", keyword.Unearth},
}

// forSpells are the keywords that cast a card only as an instant or a sorcery (702.34a, 702.133a).
var forSpells = []string{"flashback", "jump-start"}

// lent is a keyword's one ability.
type lent func(*scope) ir.Ability

func (g *english) addLoans() {
	held, always := only(g.single, func(p group) bool { return p.class() == cards }), g.loans("")
	rule2(g.static, "_ has|have _", held, always, (*scope).lendAlways)
	rule2(g.static, "during your turn , _ has|have _", held, always, func(s *scope, what group, l lent) ir.Grant {
		return s.onlyWhile(ir.YourTurn, s.lendAlways(what, l))
	})
	rule2(g.statement, "_ gain(s) _", held, g.loans("until end of turn"), (*scope).lendThisTurn)

	classes := only(g.group, isEverySpell)
	rule1(g.static, "_ you cast has replicate . the replicate cost is equal to its mana cost", classes,
		func(s *scope, what group) ir.Grant {
			return mayPayMore(s.test(what), ir.Cost{Own: true}, keyword.Replicated())
		})
	rule1(g.static, "as an additional cost to cast creature spells , you may pay any amount of mana . if you do , "+
		"that creature enters with that many additional _ on it", g.counter, func(s *scope, kind ir.Counter) ir.Grant {
		paid := s.variable()
		with := ir.Arrive{Arrival: ir.Arrival{Counters: []ir.CounterSet{{Kind: kind, N: ir.Value(paid)}}}}
		enters := ir.Ability{Is: ir.Replacement{On: ir.Entering(ir.Itself), Do: with}}
		do := ir.Seq{ir.Let{As: paid, Value: ir.X}, ir.Establish{Ability: enters, For: ir.ThisTurn, Once: true}}
		prepare := ir.Triggered{Body: ir.Body{Do: do}, AtOnce: true}
		return mayPayMore(anyCreature, ir.Cost{Mana: mana.Cost{Generic: 1}}, ir.Ability{Is: prepare})
	})
}

func mayPayMore(spells ir.Predicate, cost ir.Cost, paid ir.Ability) ir.Grant {
	terms := &ir.Terms{Way: ir.Way{From: card.Hand, OnTop: true, Cost: cost}, Paid: &paid}
	return yourRules(ir.Impose{Rule: ir.MayPayMore, Where: spells, Terms: terms})
}

func yourRules(rules ...ir.Modification) ir.Grant {
	return has(ir.Static{Affects: ir.You, Changes: rules})
}

// loans reads a keyword and its cost, which may follow some words in a sentence of its own.
func (g *english) loans(between string) *grammar.Phrase[lent] {
	p := grammar.New[lent]()
	fixed(p, "retrace "+between, keyword.Retrace()[0])
	fixed(p, "jump-start "+between, keyword.JumpStart()[0])
	for _, l := range loans {
		rule1(p, l.name+" _ "+between, g.mana, func(s *scope, m mana.Cost) ir.Ability {
			s.require(m.X == 0, "nothing sets X")
			return l.meaning(ir.Cost{Mana: m})[0]
		})
		byValue := ir.Cost{Mana: mana.Cost{Generic: 1}, Times: ir.Total{Stat: ir.ManaValue, Of: ir.This}}
		fixed(p, l.name+" {x} "+between+" , where x is its mana value", l.meaning(byValue)[0])
		whose := table(map[string]bool{"its": true, "the|that card 's": true})
		rule2(p, l.name+" "+between+" . the|its "+l.name+" cost is equal to _ mana cost _", whose,
			optional("plus _", g.payment), func(s *scope, _ bool, more cost) ir.Ability {
				price := s.lentCost(more)
				price.Own = true
				return l.meaning(price)[0]
			})
	}
	return p
}

// lentCost runs a cost, which may be nil, of another card than the one whose text this is.
func (s *scope) lentCost(c cost) ir.Cost {
	mentions, hadX, x := s.mentions, s.hasX, s.x
	s.mentions, s.hasX, s.x = nil, false, nil
	price := runIf(s, c)
	s.require(!s.hasX, "nothing uses X")
	s.mentions, s.hasX, s.x = mentions, hadX, x
	selves := 0
	ir.Walk(price, func(r ir.Role) {
		if r == ir.This {
			selves++
		}
	})
	ir.Walk(price, func(p ir.Not) {
		if same[ir.Predicate](p, ir.Another) {
			selves--
		}
	})
	s.require(selves == 0 && !ir.Includes(price, ir.Host) && !ir.Includes(price, ir.Linked), "which card pays")
	return price
}

// lendAlways gives a keyword to all of some cards of yours. A way to cast them is a rule, so that each face of a card
// is judged by itself (601.3e).
func (s *scope) lendAlways(what group, l lent) ir.Grant {
	if what.how != every {
		s.refuse("a static ability of some")
		return ir.Grant{}
	}
	a, all := l(s), s.all(what)
	s.requireWorks(a, what.kind.zone())
	class, _ := all.(ir.All)
	s.require(asks(class.Where, ir.YouOwn), "whose cards")
	if _, casts := a.Is.(ir.Way); casts {
		return yourRules(castsBy(a, class.Where))
	}
	return has(ir.Static{Affects: all, Changes: modifications(ir.Grant{Abilities: []ir.Ability{a}})})
}

// lendThisTurn gives a keyword to the cards that a group names now.
func (s *scope) lendThisTurn(what group, l lent) ir.Effect {
	s.require(what.how == every || what.how == targeted, "which cards")
	r, sel := s.pick(what)
	a := l(s)
	s.requireWorks(a, r.zone)
	if _, casts := a.Is.(ir.Way); !casts {
		return ir.Change{What: sel, Changes: modifications(ir.Grant{Abilities: []ir.Ability{a}}), For: ir.ThisTurn}
	}
	s.require(what.kind != nil && same(s.owned(what.kind.place), ir.YouOwn), "whose cards")
	those := s.variable()
	rule := castsBy(a, ir.Related{How: ir.Is, To: those})
	return ir.Seq{ir.Let{As: those, Be: sel}, ir.Change{What: ir.You, Changes: modifications(rule), For: ir.ThisTurn}}
}

// requireWorks refuses an ability that is given to cards in a zone from which it does not work.
func (s *scope) requireWorks(a ir.Ability, zone card.Zone) {
	way, casts := a.Is.(ir.Way)
	s.require(casts && way.From == zone || a.Zones == ir.In(zone), "that keyword does not work from there")
}

// castsBy is the rule that some cards can be cast in a keyword's way.
func castsBy(a ir.Ability, cards ir.Predicate) ir.Impose {
	if spells := ir.HasType(card.Instants | card.Sorceries); slices.Contains(forSpells, a.Keyword.String()) && !asks(cards, spells) {
		cards = ir.Both(cards, spells)
	}
	way, _ := a.Is.(ir.Way)
	return ir.Impose{Rule: ir.CastsOnTerms, Where: cards, Tag: a.Keyword, Terms: &ir.Terms{Way: way}}
}
