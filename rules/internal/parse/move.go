package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	destroyed   = play.ByDestroying
	discarding  = ir.Causes(1) << play.ByDiscarding
	sacrificing = ir.Causes(1) << play.BySacrificing
)

// move sends a group somewhere.
func (s *scope) move(did deed, what group, to destination) ir.Effect {
	return s.act(did, what, func(r *referent, sel ir.Selector) ir.Effect {
		m := to(s)
		m.What = sel
		ordered := m.To == card.Library && r.zone == card.Library && r.several() && m.Place <= ir.OnBottom
		if who := s.actor; ordered && who != nil && who.class == players && !who.isYou() {
			m.By = s.who()
		}
		if !r.isSelf() && !r.several() {
			s.ownerNamed = r
		}
		if r.isSelf() && !r.moved && m.To == card.Battlefield && r.zone == card.Battlefield {
			s.refuse("from which zone")
		}
		r.moved, r.zone = true, m.To
		if m.To == card.Battlefield {
			r.class, r.moved = r.class|permanents, r.isSelf()
		}
		return m
	})
}

// theirs is a group that means the verb's subject.
func theirs() *group {
	p := definitely(players, singular, (*scope).subject)
	return &p
}

// inHand puts cards whose zone is not given in the subject's hand.
func inHand(p group) group {
	return p.narrowed(func(k *kind) {
		if k.place == nil && k.among == nil {
			k.place = &place{zones: ir.In(card.Hand), whose: theirs()}
		}
	})
}

// contents is a group, or a zone that stands for all the cards in it: "your hand".
func (g *english) contents() *grammar.Phrase[group] {
	p := grammar.New[group]()
	alias(p, "_", g.group)
	grammar.Rule1(p, "_", g.place, func(in place) group {
		p := definitely(cards, singular, func(s *scope) *referent {
			sel, _ := s.whole(&kind{class: cards, place: &in})
			s.require(in.whose == nil || in.whose.how != some, "whose zone")
			s.require(in.zones != ir.In(card.Exiled), "all of exile")
			return &referent{
				sel:   sel,
				site:  s.site(),
				class: cards,
				zone:  in.zone(),
				mass:  true,
				depth: s.depth,
				born:  s.sentence,
			}
		})
		p.mass = true
		return p
	})
	return p
}

func (g *english) addMoves() {
	g.addArrivals()
	things := g.contents()
	rule1(g.action, "destroy(s) _", g.group, func(s *scope, what group) ir.Effect {
		s.require(what.class()&permanents != 0, "only permanents are destroyed")
		m := ir.Move{To: card.Graveyard, Cause: play.ByDestroying, NoRegeneration: s.rides(noRegeneration)}
		return s.move("destroyed", asPermanent(what), going(m))
	})
	rule1(g.statement, "_ can't be regenerated", g.single, func(s *scope, what group) ir.Effect {
		s.require(what.isDefinite() && !what.standing || what.kind != nil && what.kind.among != nil, "which cannot")
		return s.ride(noRegeneration, cargo{})
	})
	rule1(g.action, "sacrifice(s) _", g.group, (*scope).sacrifice)
	rule1(g.action, "discard(s) _", things, func(s *scope, what group) ir.Effect {
		s.require(what.class()&cards != 0, "only cards are discarded")
		if what.self {
			s.worksFrom(card.Hand)
		}
		return s.eachPart(what, func(what group) ir.Effect {
			return s.move("discarded", inHand(what), going(ir.Move{To: card.Graveyard, Cause: play.ByDiscarding}))
		})
	})
	rule1(g.action, "discard(s) [a number of] cards equal to _", g.quantity, func(s *scope, n amount) ir.Effect {
		what := group{how: some, kind: &kind{class: cards}, extent: extent{min: n, max: n}, number: plural}
		return s.move("discarded", inHand(what), going(ir.Move{To: card.Graveyard, Cause: play.ByDiscarding}))
	})
	grammar.Rule1(g.definite, "all the cards in _", g.place, func(in place) group {
		return definitely(cards, plural, func(s *scope) *referent {
			sel, _ := s.whole(&kind{class: cards, place: &in})
			return &referent{sel: sel, site: s.site(), class: cards, zone: in.zone(), plural: true, depth: s.depth}
		})
	})
	rule1(g.action, "counter(s) _", g.group, func(s *scope, what group) ir.Effect {
		s.require(what.class()&(spells|anyAbility) != 0, "only spells and abilities are countered")
		if what.loose != nil {
			what.refer = func(s *scope) *referent { return s.that(&kind{class: spells | anyAbility}, singular) }
		}
		m := ir.Move{To: card.Graveyard, Cause: play.ByCountering}
		if elsewhere, given := s.offer(counteredTo); given {
			m = elsewhere.to(s)
			m.Cause = play.ByCountering
			s.require(m.To != card.Battlefield, "countered onto the battlefield")
		}
		return s.move("countered", what, going(m))
	})
	g.addExiling(things)
	g.addPutting(things)
}

// addExiling adds exiling, for good or until something happens.
func (g *english) addExiling(things *grammar.Phrase[group]) {
	rule2(g.action, "exile(s) _ _", things, saying("face down"), func(s *scope, what group, down bool) ir.Effect {
		return s.move("exiled", what, going(ir.Move{To: card.Exiled, FaceDown: down}))
	})
	rule1(g.action, "exile(s) _ until ~ leaves the battlefield", things, func(s *scope, what group) ir.Effect {
		gone := unless(ir.Matches{Subject: ir.This, Is: onBattlefield})
		return s.move("exiled", what, going(ir.Move{To: card.Exiled, Return: gone}))
	})
	keepers := only(g.single, func(p group) bool { return p.how == targeted && p.number == singular })
	rule2(g.action, "exile _ until _ leaves the battlefield", g.single, keepers,
		func(s *scope, what, keeper group) ir.Effect {
			return s.move("exiled", what, func(s *scope) ir.Move {
				gone := unless(ir.Matches{Subject: ir.This, Is: onBattlefield})
				return ir.Move{To: card.Exiled, Return: gone, Keeper: s.thing(keeper, permanents)}
			})
		})
	rule1(g.action, "exile(s) _ until an opponent becomes the monarch", things, func(s *scope, what group) ir.Effect {
		s.require(s.face.says("you become the monarch"), "who is the monarch now")
		return s.move("exiled", what,
			going(ir.Move{To: card.Exiled, Return: ir.Matches{Subject: ir.Monarch, Is: ir.AnOpponent}}))
	})
	rule2(g.action, "exile(s) _ with _ on it", g.group, g.counters, func(s *scope, what group, c counters) ir.Effect {
		s.require(what.isDefinite(), "counters that it has, or gets")
		var on ir.Selector
		exile := s.move("exiled", what, func(s *scope) ir.Move {
			on = s.name(s.mentions[len(s.mentions)-1].referent)
			return ir.Move{To: card.Exiled}
		})
		return ir.Seq{exile, ir.PutCounters{On: on, Kind: c.kind, N: c.n(s)}}
	})
}

// addPutting adds the verbs that say where something goes: "put", "return" and "shuffle".
func (g *english) addPutting(things *grammar.Phrase[group]) {
	places := g.destinations()
	// What is put somewhere may be just a number of the cards in question: "put one into your hand".
	portions := grammar.New[group]()
	alias(portions, "_", things)
	grammar.Words(portions, "one", someOf(extent{number: singular}, definitely(objects, plural, (*scope).they)))
	sent := grammar.New[effect]()
	rule2(sent, "_ _", portions, places, func(s *scope, what group, to destination) ir.Effect {
		s.clause++
		return s.move("returned", what, to)
	})
	rule1(g.action, "put(s)|return(s) _", list(sent, "and"), func(s *scope, moves []effect) ir.Effect {
		return ir.Sequence(runAll(s, moves)...)
	})
	rule3(g.action, "return _ _ except for _", g.single, places, g.kind,
		func(s *scope, what group, to destination, but *kind) ir.Effect {
			s.require(what.how == every, "an exception to what")
			spared := func(s *scope) ir.Predicate { return not(s.objectTest(but)) }
			return s.move("returned", what.passing(spared), to)
		})
	rule2(g.action, "put(s)|return(s) _ _", places, things, func(s *scope, to destination, what group) ir.Effect {
		return s.move("returned", what, to)
	})
	ends := grammar.New[int]()
	grammar.Rule1(ends, "on [your|their choice of] the top or bottom of _ library", owners(), func(bool) int { return 1 })
	grammar.Rule2(ends, "into _ library _ from the top or on the bottom", owners(), ordinals(), func(_ bool, nth int) int { return nth })
	rule2(g.action, "put(s) _ _", g.single, ends, func(s *scope, what group, nth int) ir.Effect {
		r, sel := s.settled(what)
		s.require(r.class&players == 0 && what.number&singular != 0 && !what.each, "one choice for several")
		return topOrBottom(s.one(), sel, nth-1)
	})
	rule1(g.action, "put _ both on top of your library or both on the bottom of your library", g.single,
		func(s *scope, what group) ir.Effect {
			_, sel := s.settled(what)
			return topOrBottom(s.one(), sel, 0)
		})
	rule1(g.action, "put(s) _ back in any order", g.definite, func(s *scope, what group) ir.Effect {
		s.require(s.subject().isYou(), "an order that another player chooses")
		return s.move("returned", what, going(ir.Move{To: card.Library}))
	})
	shuffled := grammar.New[group]()
	alias(shuffled, "_", things)
	grammar.Rule2(shuffled, "_ and _", g.definite, only(things, func(p group) bool { return p.mass }),
		func(a, b group) group {
			return listOf(joined, []group{a, b})
		})
	rule2(g.action, "shuffle(s) _ into _ library|libraries", shuffled, owners(),
		func(s *scope, what group, _ bool) ir.Effect { return s.shuffleIn(what) })
	rule1(g.action, "shuffle(s) and put(s) _ on top [in any order]", g.definite, func(s *scope, what group) ir.Effect {
		return s.move("returned", what, going(ir.Move{To: card.Library, Place: ir.OnTopAfterShuffling}))
	})
}

// shuffleIn has the subject's library shuffled even if no card goes into it (701.24d). The engine sees to that
// where the selector says whose the cards are.
func (s *scope) shuffleIn(what group) ir.Effect {
	e := s.move("shuffled", what, going(ir.Move{To: card.Library, Place: ir.ShuffledIn}))
	var moved ir.Selector
	ir.Walk(e, func(m ir.Move) { moved = m.What })
	mayBeNone := what.how == targeted && what.extent.min != nil || what.isDefinite() && what.number&plural != 0 ||
		what.how == every && what.kind.among != nil
	others := slices.ContainsFunc([]string{"owners' librar", "owner's library", "that player's library"}, s.face.says)
	if !mayBeNone || others || s.subject().several() || ir.Contains[ir.All](moved) {
		return e
	}
	return ir.Sequence(ir.If{Holds: unless(ir.Exists{Of: moved}), Then: ir.Shuffle{Whose: s.who()}}, e)
}

func (s *scope) sacrifice(what group) ir.Effect {
	s.require(what.class()&permanents != 0, "only permanents are sacrificed")
	what = asPermanent(what).passing(func(s *scope) ir.Predicate { return s.related(ir.ControlledBy, *theirs()) })
	if what.how == joined && s.sentence > 0 { // whose parts are chosen before the engine knows what for
		what = what.passing(always(ir.IsExpendable))
	}
	return s.eachPart(what, func(what group) ir.Effect {
		return s.move("sacrificed", what, func(s *scope) ir.Move {
			m := ir.Move{To: card.Graveyard, Cause: play.BySacrificing}
			if what.how == definite || what.how == targeted {
				m.By = s.who()
			}
			return m
		})
	})
}

// eachPart does a cost's verb to each part of a list by itself, since a cost has no place for a list.
func (s *scope) eachPart(p group, do func(group) ir.Effect) ir.Effect {
	if p.how != joined || s.sentence > 0 {
		return do(p)
	}
	var all []ir.Effect
	for _, part := range p.parts {
		all = append(all, do(part))
	}
	return ir.Sequence(all...)
}

func topOrBottom(who, what ir.Selector, depth int) ir.Effect {
	return ir.OneOf{Who: who, Labels: []string{"Top", "Bottom"}, Options: []ir.Effect{
		ir.Move{What: what, To: card.Library, Depth: depth}, ir.Move{What: what, To: card.Library, Place: ir.OnBottom},
	}}
}
