package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has where a move goes, and how a permanent arrives.

type (
	// destination is a Move with no What.
	destination func(*scope) ir.Move
	// arrival adds to how permanents enter.
	arrival func(*scope, *ir.Arrival)
)

func going(m ir.Move) destination { return func(*scope) ir.Move { return m } }

// owners are the ways to say whose zone a card goes to. It can only ever be its owner's (400.3).
func owners() *grammar.Phrase[bool] {
	return table(map[string]bool{"its|their|his|her owner(s) 's": true, "your|their": true, "that player 's": true})
}

func (g *english) destinations() *grammar.Phrase[destination] {
	p, whose := grammar.New[destination](), owners()
	for word, zone := range map[string]card.Zone{"hand(s)": card.Hand, "graveyard(s)": card.Graveyard} {
		grammar.Rule1(p, "to|into _ "+word, whose, func(bool) destination { return going(ir.Move{To: zone}) })
	}
	library := grammar.New[bool]()
	alias(library, "of _ library|libraries", whose)
	grammar.Words(library, "of that library", true)
	grammar.Words(library, "", true)
	rule0(p, "[back] on top [in any order]", func(s *scope) ir.Move {
		s.require(s.shuffledIn != s.sentence, "one instruction, not two")
		return ir.Move{To: card.Library}
	})
	grammar.Rule1(p, "[back] on top of _ library|libraries [in any order]", whose, func(bool) destination {
		return going(ir.Move{To: card.Library})
	})
	grammar.Rule1(p, "[back] on top of _ library in a random order", whose, func(bool) destination {
		return going(ir.Move{To: card.Library, Place: ir.OnTopAtRandom})
	})
	for words, place := range map[string]ir.Place{
		"on the bottom _ [in any order]":    ir.OnBottom,
		"on the bottom _ in a random order": ir.OnBottomAtRandom,
	} {
		grammar.Rule1(p, words, library, func(bool) destination {
			return going(ir.Move{To: card.Library, Place: place})
		})
	}
	grammar.Rule2(p, "into _ library _ from the top", whose, ordinals(), func(_ bool, nth int) destination {
		return going(ir.Move{To: card.Library, Depth: nth - 1})
	})
	rule1(p, "to|onto the battlefield _", g.arrival, func(s *scope, how arrival) ir.Move {
		m := ir.Move{To: card.Battlefield}
		if who := s.subject(); !who.several() {
			m.Arrival.Under = s.name(who)
		}
		how(s, &m.Arrival)
		s.amend(&m.Arrival)
		return m
	})
	return p
}

func (g *english) addArrivals() {
	way := table(map[string]arrival{
		"tapped":      func(_ *scope, a *ir.Arrival) { a.Tapped = true },
		"attacking":   func(_ *scope, a *ir.Arrival) { a.Attacking = true },
		"transformed": func(_ *scope, a *ir.Arrival) { a.Transformed = true },
		"under its|their|his|her owner(s) 's control": func(_ *scope, a *ir.Arrival) { a.Under = nil },
	})
	grammar.Words(way, "under your control", func(_ *scope, a *ir.Arrival) { a.Under = ir.You })
	grammar.Words(way, "under that player 's control", func(s *scope, a *ir.Arrival) {
		a.Under = s.name(s.thatPlayer())
	})
	grammar.Rule1(way, "attacking _", g.players, func(whom group) arrival {
		return func(s *scope, a *ir.Arrival) { a.Attacking, a.Defender = true, s.all(whom) }
	})
	grammar.Words(way, "attacking that player or a planeswalker they control", func(s *scope, a *ir.Arrival) {
		player := s.name(s.thatPlayer())
		a.Attacking, a.Defender, a.OrTheirs = true, player, true
	})
	grammar.Rule1(way, "blocking _", only(g.single, func(p group) bool { return p.how != some && p.how != every }),
		func(attacker group) arrival {
			return func(s *scope, a *ir.Arrival) { a.Blocking, a.Defender = true, s.thing(attacker.loosely(), permanents) }
		})
	grammar.Rule1(way, "attached to _", g.single, func(host group) arrival {
		return func(s *scope, a *ir.Arrival) { _, a.AttachedTo = s.settled(host) }
	})
	const onIt = " on it|them|him|her"
	sets, last, ways := list(g.counters, "and"), grammar.New[arrival](), grammar.New[[]arrival]()
	grammar.Rule1(way, "with _"+onIt, sets, func(all []counters) arrival { return withCounters(all, nil) })
	alias(last, "_", way)
	grammar.Rule2(last, "with _"+onIt+" for each _", sets, g.each, withCounters)
	grammar.Rule1(ways, "_", last, func(how arrival) []arrival { return []arrival{how} })
	grammar.Rule2(ways, "_ [and] _", way, ways, prepend)
	grammar.Rule2(last, "with a number of [additional] _"+onIt+" equal to _", g.counter, g.quantity,
		func(kind ir.Counter, n amount) arrival { return withCounters([]counters{{kind, n}}, nil) })

	grammar.Words(g.arrival, "", func(*scope, *ir.Arrival) {})
	grammar.Rule1(g.arrival, "_", ways, func(ways []arrival) arrival {
		return func(s *scope, a *ir.Arrival) {
			for _, way := range ways {
				way(s, a)
			}
		}
	})
}

func withCounters(sets []counters, per amount) arrival {
	return func(s *scope, a *ir.Arrival) {
		s.require(per == nil || len(sets) == 1, "which counters are for each")
		for _, set := range sets {
			a.Counters = append(a.Counters, ir.CounterSet{Kind: set.kind, N: times(set.n(s), runIf(s, per))})
		}
	}
}

// amend applies a later sentence that says how the permanents of this one enter.
func (s *scope) amend(a *ir.Arrival) {
	more, given := s.offerIf(arrives)
	if !given {
		return
	}
	var extra ir.Arrival
	more.how(s, &extra)
	holds := s.aside(more.only)
	s.require(holds == nil || !extra.Tapped && !extra.Attacking, "tapped on a condition")
	for _, set := range extra.Counters {
		if holds != nil {
			set.N = ir.Either{If: holds, Then: set.N, Else: ir.N(0)}
		}
		a.Counters = append(a.Counters, set)
	}
	a.Tapped, a.Attacking = a.Tapped || extra.Tapped, a.Attacking || extra.Attacking
	s.require(extra.Defender == nil && extra.AttachedTo == nil && extra.Under == nil && !extra.Transformed,
		"it enters so")
}
