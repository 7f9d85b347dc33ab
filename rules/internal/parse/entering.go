package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has the replacements of a permanent's entering (614.1c, 614.1d).

func entering(what group) event {
	return func(s *scope) []ir.Pattern { return one(s.moving(what, place{}, at(card.Battlefield))) }
}

func (g *english) addEntering() {
	ways := startingWith(g.arrival, "tapped", "with")
	arrive := func(how arrival) effect {
		return func(s *scope) ir.Effect {
			var a ir.Arrival
			how(s, &a)
			return ir.Arrive{Arrival: a}
		}
	}
	waysIn := table(map[string]arrival{"untapped": func(_ *scope, a *ir.Arrival) { a.Untapped = true }})
	alias(waysIn, "_", ways)
	plain := grammar.New[abilities]()
	rule2(plain, "_ enter(s) _", g.group, waysIn, func(s *scope, what group, how arrival) ir.Grant {
		if what.how == joined {
			what.how = alternatives
		}
		if what.kind != nil {
			what.number = singular
		}
		return has(s.replacement(entering(what), arrive(how)))
	})
	alias(g.replacement, "_", plain)
	rule2(g.replacement, "_ , where x is _", plain, g.quantity, (*scope).abilitiesWithX)
	rule2(g.replacement, "if _ , _", g.condition, plain, (*scope).abilitiesWhile)
	rule3(g.replacement, "if _ , _ and with _", g.condition, plain, g.granted,
		func(s *scope, c condition, a, more abilities) ir.Grant {
			holds := c(s)
			s.require(isPaidFor(holds), "abilities for as long as what")
			granted := a(s)
			gains := ir.Change{What: ir.This, Changes: modifications(more(s))} // which is no part of its text
			entry, is := granted.Abilities[0].Is.(ir.Replacement)
			s.require(is && len(granted.Abilities) == 1 && same(entry.On.Object, ir.Itself), "what enters with them")
			entry.Do = ir.Sequence(entry.Do, gains)
			granted.Abilities[0].Is = entry
			return s.onlyWhile(holds, granted)
		})
	this := definitely(sources, singular, (*scope).self)
	this.self = true
	rule1(g.asEnters, "as ~|it enters , _", g.paragraph, func(s *scope, sentences []sentence) ir.Grant {
		return has(s.replacement(entering(this), func(s *scope) ir.Effect { return s.paragraph(sentences) }))
	})
	for _, subject := range []string{"it|they", "that|the creature|token|permanent", "those|the creatures|tokens"} {
		rule1(g.statement, subject+" enter(s) _", ways, func(s *scope, how arrival) ir.Effect {
			s.require(s.on == nil && s.offered[arrives] == s.sentence-1, "nothing is entering")
			return s.ride(arrives, cargo{how: how})
		})
	}
	rule1(g.statement, "it|~ enters _", ways, func(s *scope, how arrival) ir.Effect {
		s.require(s.on != nil && s.on.To == ir.In(card.Battlefield), "nothing is entering")
		s.mention(s.self())
		return arrive(how)(s)
	})
	g.addEnteringCopies(entering(this))
	g.addAnchorWords()
	g.addOddEntries(plain, entering(this))
	rule1(g.replacement, "if ~ would enter , you may _ instead . if you do , put ~ onto the battlefield . "+
		"if you don't , put it into its owner 's graveyard", g.action, func(s *scope, price effect) ir.Grant {
		return has(s.replacement(entering(this), func(s *scope) ir.Effect {
			s.sentence++
			return ir.May{Who: ir.You, Do: as(s, s.you(), verb(players, price).run), Else: ir.Divert{To: card.Graveyard}}
		}))
	})
}

// addOddEntries adds the rarer ways to enter. Plain is "_ enters tapped" and its like, and entry is ~'s own entering.
func (g *english) addOddEntries(plain *grammar.Phrase[abilities], entry event) {
	rule2(g.replacement, "_ and as _ in addition to its other types", plain, g.becoming,
		func(s *scope, arrives abilities, h shape) ir.Grant {
			granted := arrives(s)
			r, _ := granted.Abilities[0].Is.(ir.Replacement)
			becomes := as(s, &referent{sel: ir.EventObject, class: permanents}, func(s *scope) []ir.Modification {
				return s.become(h, addition{types: true})
			})
			r.Do = ir.Sequence(r.Do, ir.Change{What: ir.EventObject, Changes: becomes})
			return has(r)
		})
	fixed(g.replacement, "~ enters tapped and doesn't untap during your untap step", has(
		ir.Replacement{On: ir.Entering(ir.Itself), Do: ir.Arrive{Arrival: ir.Arrival{Tapped: true}}},
		ir.Static{Affects: ir.This, Changes: imposing(ir.DoesNotUntap)},
	))
	rule0(g.replacement, "~ enters under the control of an opponent of your choice", func(s *scope) ir.Grant {
		return has(s.replacement(entry, func(*scope) ir.Effect {
			return ir.Arrive{Arrival: ir.Arrival{Under: ir.Chosen{By: ir.You, From: ir.EachOpponent}}}
		}))
	})
	seize := ir.Replacement{
		On: ir.Pattern{Kind: ir.CreatesTokens, Player: ir.AnOpponent}, Do: ir.Arrive{Arrival: ir.Arrival{Under: ir.You}},
	}
	fixed(g.statement, "each token that would be created under an opponent 's control this turn is created under your control instead",
		ir.Effect(ir.Establish{Ability: ir.Ability{Is: seize}, For: ir.ThisTurn}))

	happensTo(g.happening, "becomes attached to _", g.single, func(s *scope, what, host group) ir.Pattern {
		s.require(host.class() == permanents || host.self, "attached to what")
		return s.pair(ir.Pattern{Kind: ir.Attaches}, what, host)
	})
	rule2(g.line, "as _ , _", g.event, g.paragraph, func(s *scope, e event, then []sentence) ir.Grant {
		on := s.watch(e)
		s.require(len(on) == 1 && on[0].Kind == ir.Attaches, "as what")
		do := s.body(then)
		_, notes := do.Do.(ir.Note)
		s.require(notes, "what is done as it becomes attached")
		return has(ir.Triggered{On: on, Body: do, AtOnce: true})
	})
}
