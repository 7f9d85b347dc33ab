package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has leave to cast a sort of spell on some terms: only once, or for another cost.

const (
	rather  = "rather than pay|paying its|their mana cost(s)"
	forLife = "life equal to its mana value " + rather
)

// proviso is a part of some terms.
type proviso func(*scope, *ir.Terms)

func (g *english) addTerms() {
	sorts := only(g.single, func(p group) bool { return p.class() == spells && p.indefinite() })
	single := only(sorts, func(p group) bool { return p.number == singular })
	prices := table(map[string]proviso{
		"by paying " + forLife: func(_ *scope, t *ir.Terms) { t.Way.OnTop, t.ForLife = false, true },
	})
	for words, onTop := range map[string]bool{"in addition to paying its|their other costs": true, rather: false} {
		grammar.Rule1(prices, "by _ "+words, g.paying(), func(c cost) proviso {
			return func(s *scope, t *ir.Terms) { t.Way.OnTop, t.Way.Cost = onTop, s.lentCost(c) }
		})
	}
	exiles := saying(". if a spell cast this way would be put into your graveyard , exile it instead")

	// An offer is what follows "you may".
	offers := grammar.New[func(*scope) ir.Impose]()
	cast := func(s *scope, what group, price proviso, exiles bool) ir.Impose {
		rule := s.onTerms(what)
		rule.Terms.Exiles = exiles
		if price != nil {
			price(s, rule.Terms)
		}
		s.require(rule.Terms.Way.From != card.Hand || !rule.Terms.Way.OnTop, "leave to cast from where")
		return rule
	}
	rule3(offers, "cast _ _ _", single, optional("_", prices), exiles, cast)
	rule2(offers, "cast _ from the top of your library _", single, optional("_", prices),
		func(s *scope, what group, price proviso) ir.Impose {
			s.require(what.kind.place == nil && what.kind.among == nil, "leave to cast from where")
			return cast(s, what.narrowed(func(k *kind) { k.place = yours(card.Library) }), price, false)
		})
	repriced := func(s *scope, price cost, what group, from *place) ir.Impose {
		rule := s.onTerms(what)
		s.require(what.kind.place == nil && what.kind.among == nil, "leave to cast from where")
		if from != nil {
			rule.Where, rule.Zones = ir.Both(rule.Where, s.owned(from)), from.zones
		}
		rule.Terms.Way = ir.Way{From: card.Hand, Cost: s.lentCost(price)}
		return rule
	}
	froms := table(map[string]*place{"": nil, "from your hand": yours(card.Hand), "from exile": {zones: ir.In(card.Exiled)}})
	const instead = "_ rather than pay the mana cost for _ you cast _"
	rule3(offers, instead, g.payment, single, froms, repriced)

	limits := table(map[string]ir.Condition{"once each turn": nil, "once during each of your turns": ir.YourTurn})
	rule2(g.static, "_ , you may _", limits, offers,
		func(s *scope, when ir.Condition, offer func(*scope) ir.Impose) ir.Grant {
			rule := offer(s)
			rule.Terms.Limit = ir.OnceEachTurn
			return has(ir.Static{Affects: ir.You, If: when, Changes: modifications(rule)})
		})
	rule3(g.static, "you may "+instead, g.payment, only(sorts, func(p group) bool { return p.bare }), froms,
		func(s *scope, price cost, what group, from *place) ir.Grant {
			return yourRules(repriced(s, price, what, from))
		})
	fixed(g.static, "you may play lands and cast spells from the top of your library . "+
		"if you cast a spell this way , pay "+forLife, yourRules(
		ir.Impose{Rule: ir.MayPlayFrom, Where: ir.HasType(card.Lands), Zones: ir.In(card.Library)},
		ir.Impose{Rule: ir.CastsOnTerms, Terms: &ir.Terms{Way: ir.Way{From: card.Library}, ForLife: true}},
	))

	placed := only(single, func(p group) bool { return p.kind.place != nil })
	rule1(g.lasting, "may cast _", placed, (*scope).castOnce)
	rule1(g.lasting, "may cast _ from among cards exiled with ~", single, func(s *scope, what group) ir.Effect {
		s.require(what.kind.place == nil && what.kind.among == nil, "leave to cast from where")
		return s.castOnce(what.narrowed(func(k *kind) { k.among = (*scope).linked }))
	})
	rule1(g.lasting, "may play one of _", only(g.definite, isSeveral), func(s *scope, of group) ir.Effect {
		return s.playOne(of, false)
	})
	rule1(g.lasting, "may play one of _ "+free, only(g.definite, isSeveral), func(s *scope, of group) ir.Effect {
		return s.playOne(of, true)
	})
	rule1(g.static, "any player may cast _ "+free+" and as though they had flash", sorts, func(s *scope, what group) ir.Grant {
		s.require(what.bare, "how many are cast")
		rule := ir.Impose{Rule: ir.CastsOnTerms, Where: s.test(what), Terms: &ir.Terms{Way: ir.Way{From: card.Hand, Flash: true}}}
		return has(ir.Static{Affects: ir.EachPlayer, Changes: modifications(rule)})
	})
	fixed(g.static, "during each of your turns , you may play a land and cast a permanent spell of each permanent type "+
		"from your graveyard", has(ir.Static{Affects: ir.You, If: ir.YourTurn, Changes: oneOfEachType()}))
}

func isSeveral(p group) bool { return p.number&plural != 0 }

// oneOfEachType is leave to play a card of each permanent type from your graveyard, each turn.
func oneOfEachType() (rules []ir.Modification) {
	for _, types := range []card.Types{card.Lands, card.Artifacts, card.Creatures, card.Enchantments, card.Planeswalkers} {
		terms := &ir.Terms{Way: ir.Way{From: card.Graveyard, OnTop: true}, Limit: ir.OnceEachTurn, Lands: types == card.Lands}
		name := ir.TagNamed("the " + types.Names()[0] + " leave")
		rules = append(rules, ir.Impose{Rule: ir.CastsOnTerms, Where: ir.HasType(types), Tag: name, Terms: terms})
	}
	return rules
}

// playOne gives you leave to play one of some exiled cards in the present duration.
func (s *scope) playOne(of group, free bool) ir.Effect {
	r, sel := s.pick(of)
	s.require(s.lasts != nil && s.subject().isYou() && r.zone == card.Exiled && r.parts == nil, "leave to play for that long")
	s.require(!s.face.says("face down"), "leave to play what is hidden")
	those := s.variable()
	terms := &ir.Terms{Way: ir.Way{From: card.Exiled, OnTop: !free}, Limit: ir.OnceOnly, Lands: true}
	rule := ir.Impose{Rule: ir.CastsOnTerms, Where: ir.Related{How: ir.Is, To: those}, Terms: terms}
	return ir.Seq{
		ir.Let{As: those, Be: ir.Every(card.Exiled, ir.Related{How: ir.Is, To: sel})},
		ir.Change{What: ir.You, Changes: modifications(rule), For: s.duration()},
	}
}

// onTerms is leave to cast a sort of spell, for its mana cost, from where its words say. If they do not, that is the hand.
func (s *scope) onTerms(what group) ir.Impose {
	k, terms := what.kind, &ir.Terms{Way: ir.Way{From: card.Hand, OnTop: true}}
	test := s.objectTest(k)
	switch {
	case k.among != nil:
		s.require(k.among(s).sel == ir.Selector(ir.Linked), "leave to cast from there")
		terms.Way.From, test = card.Exiled, ir.Both(test, ir.Related{How: ir.Is, To: ir.Linked})
	case k.place != nil && k.place.whose != nil && k.place.whose.isDefinite():
		owner := s.all(*k.place.whose)
		terms.Way.From, terms.Anyones = k.zone(), owner != ir.Selector(ir.You)
		if terms.Anyones {
			v := s.variable()
			s.before, test = append(s.before, ir.Let{As: v, Be: owner}), ir.Both(test, ir.Related{How: ir.OwnedBy, To: v})
		}
		fits := k.zone() == card.Graveyard || k.zone() == card.Library && !terms.Anyones
		s.require(fits && (s.sentence > 0 || !terms.Anyones), "leave to cast from there")
	case k.place != nil:
		s.refuse("leave to cast from there")
	}
	return ir.Impose{Rule: ir.CastsOnTerms, Where: test, Terms: terms}
}

// castOnce gives you leave to cast one spell in the present duration, which you need not choose yet.
func (s *scope) castOnce(what group) ir.Effect {
	s.require(s.lasts != nil && s.subject().isYou(), "leave to cast for that long")
	rule := s.onTerms(what)
	s.require(rule.Terms.Way.From != card.Library && !namesEvent(rule), "leave to cast from there")
	rule.Terms.Limit, rule.Terms.AnyMana = ir.OnceOnly, s.rides(spendsAnyMana)
	return ir.Change{What: ir.You, Changes: modifications(rule), For: s.duration()}
}
