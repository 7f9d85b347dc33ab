package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// past counts the turn's events, and says how many the words ask for.
func (s *scope) past(e event, lastTurn bool) (count, atLeast ir.Amount) {
	outer := s.tally
	s.tally = &tally{past: true}
	var sum ir.Sum
	for _, p := range e(s) {
		// A creature that attacks in two combats is one creature that attacked.
		several := s.tally.atLeast != nil && !isExactly(s.tally.atLeast, 1)
		distinct := several && (p.Kind == ir.Attacks || p.Kind == ir.Blocks)
		s.require(p.While == nil && p.Nth == 0, "a condition on the past")
		p.Group = ir.EachEvent
		sum = append(sum, ir.Happened{Event: p, LastTurn: lastTurn, Distinct: distinct})
	}
	atLeast, s.tally = s.tally.atLeast, outer
	if atLeast == nil {
		atLeast = ir.N(1)
	}
	if len(sum) == 1 {
		return sum[0], atLeast
	}
	return sum, atLeast
}

// happened holds if a subject has done any of some things.
func (s *scope) happened(subject group, verbs []happening, lastTurn bool) ir.Condition {
	count, atLeast := s.past(func(s *scope) []ir.Pattern { return s.happen(subject.loosely(), verbs) }, lastTurn)
	several := !isExactly(atLeast, 1)
	s.require(!subject.each && subject.how != joined, "the past of each")
	if several && subject.how == some && subject.class() == players {
		return s.holds(subject, func(s *scope, who ir.Selector) ir.Condition {
			return s.happened(selected(who, players), verbs, lastTurn)
		})
	}
	return ir.Compare{A: count, Is: ir.AtLeast, B: atLeast}
}

// selected is a group for a selector that is already known.
func selected(sel ir.Selector, sort class) group {
	return definitely(sort, singular, func(s *scope) *referent {
		return &referent{sel: sel, class: sort, depth: s.depth}
	})
}

// didThisTurn admits what has done something this turn.
func (s *scope) didThisTurn(verb happening) ir.Predicate {
	did := s.happened(selected(ir.Candidate, permanents), []happening{verb}, false)
	ir.Walk(did, func(p ir.Pattern) {
		s.require(p.Kind != ir.Moves || p.To == ir.In(card.Battlefield), "what has gone is not there to be tested")
		counted := s.face.says("number of") || s.face.says("for each")
		s.require(p.Kind != ir.Moves || !counted || !s.face.says("under your control this turn"), "a count of arrivals, some of which may have gone")
	})
	return ir.Such{That: did}
}

// addPast adds the conditions on what has happened.
func (g *english) addPast(into *grammar.Phrase[condition]) {
	turns, verbs := table(map[string]bool{"this turn": false, "last turn": true}), list(g.happening, "or")
	rule3(into, "_ _ _", g.perfect(), verbs, turns, (*scope).happened)
	never := func(s *scope, subject group, verbs []happening, lastTurn bool) ir.Condition {
		s.require(subject.isDefinite(), "which did not")
		return unless(s.happened(subject, verbs, lastTurn))
	}
	rule3(into, "_ didn't|haven't|hasn't _ _", g.single, verbs, turns, never)
	rule3(into, "no _ _ _", g.kind, verbs, turns,
		func(s *scope, k *kind, verbs []happening, lastTurn bool) ir.Condition {
			return unless(s.happened(group{how: some, kind: k}, verbs, lastTurn))
		})
	rule1(into, "no spells were cast _", turns, func(_ *scope, lastTurn bool) ir.Condition {
		return ir.Compare{
			A:  ir.Happened{Event: ir.Pattern{Kind: ir.Casts}, LastTurn: lastTurn},
			Is: ir.Equal,
			B:  ir.N(0),
		}
	})
	rule3(into, "you had _ _ _", g.single, verbs, turns, (*scope).happened)
	g.addWhoDid()
	kinds := table(map[string]ir.EventKind{"gained": ir.GainsLife, "lost": ir.LosesLife})
	rule4(into, "_ _ _ life _", g.perfect(), kinds, g.howMany(), turns,
		func(s *scope, who group, kind ir.EventKind, b bound, lastTurn bool) ir.Condition {
			return s.holds(who, func(s *scope, who ir.Selector) ir.Condition {
				p := ir.Pattern{Kind: kind, Player: ir.Related{How: ir.Is, To: who}}
				return s.within(ir.Happened{Event: p, Sum: true, LastTurn: lastTurn}, b)
			})
		})
	rule2(into, "a _ was put on _ this turn", optionalCounter(g.counter), g.single,
		func(s *scope, kind ir.Counter, on group) ir.Condition {
			n, _ := s.past(func(s *scope) []ir.Pattern { return one(s.countersPut(kind, on)) }, false)
			return nonzero(n)
		})
	g.addOwnPast(into)
	// This is for restatements. Unlike a count of players, it takes in those who have since lost.
	fixed(g.quantity, "the number of different opponents dealt combat damage this turn", ir.Amount(ir.Happened{
		Event: ir.Pattern{Kind: ir.IsDamaged, Combat: ir.CombatDamage, Object: ir.AnOpponent}, Distinct: true,
	}))
	rule2(into, "_ was|were dealt _ damage this turn", g.single, only(g.bound, func(b bound) bool { return !b.open }),
		func(s *scope, hurt group, b bound) ir.Condition {
			return s.holds(hurt, func(s *scope, who ir.Selector) ir.Condition {
				return s.within(ir.Happened{
					Event: ir.Pattern{Kind: ir.IsDamaged, Object: ir.Related{How: ir.Is, To: who}},
					Sum:   true,
				}, b)
			})
		})
	combats := ir.Happened{Event: ir.Beginning(play.BeginCombat, nil)}
	fixed(into, "it's the first combat phase of the turn", ir.Condition(ir.Compare{A: combats, Is: ir.Equal, B: ir.N(1)}))
	rule1(into, "_ entered from your graveyard", g.definite, func(s *scope, what group) ir.Condition {
		s.require(s.triggeredBy(ir.Moves) && s.trigger[0].To == ir.In(card.Battlefield), "when it entered")
		p := ir.Entering(ir.Both(s.test(what.loosely()), ir.YouOwn))
		p.From = ir.In(card.Graveyard)
		return nonzero(ir.Happened{Event: p})
	})
	rule1(into, "_ attacked or blocked this combat", g.definite, func(s *scope, what group) ir.Condition {
		test := s.test(what.loosely())
		count := func(kind ir.EventKind) ir.Amount {
			return ir.Happened{Event: ir.Pattern{Kind: kind, Object: test}, Combat: true}
		}
		return nonzero(ir.Sum{count(ir.Attacks), count(ir.Blocks)})
	})
	rule0(into, "you descended this turn", func(*scope) ir.Condition {
		p := ir.Pattern{
			Kind:   ir.Moves,
			Object: ir.Both(anyPermanent, not(ir.IsToken), not(ir.IsCopy), ir.YouOwn),
			To:     ir.In(card.Graveyard),
		}
		return nonzero(ir.Happened{Event: p})
	})
	fixed(g.condition, "you've cast a spell from a graveyard or activated an ability of a card in a graveyard this turn",
		nonzero(ir.Sum{fromGraveyard(ir.Moves, card.Stack), fromGraveyard(ir.Activates)}))
}

// addOwnPast adds the conditions on how often this ability has been used.
func (g *english) addOwnPast(into *grammar.Phrase[condition]) {
	for _, words := range []string{"this is the _ time this ability has resolved this turn", "it's the _ time"} {
		rule1(into, words, ordinals(), func(s *scope, n int) ir.Condition {
			s.require(s.face.count("this ability has resolved") == 1 && !s.granting, "which ability")
			s.resolutions = true
			return ir.Compare{A: timesNoted(resolvedTag), Is: ir.Equal, B: ir.N(n)}
		})
	}
	rule1(into, "this ability has been activated _ times this turn", g.bound, func(s *scope, b bound) ir.Condition {
		s.require(s.face.count(":") == 1 && !s.granting, "which ability")
		return s.within(ir.Happened{Event: ir.Pattern{Kind: ir.Activates, Object: ir.Itself, Tag: countedTag}}, b)
	})
}

// addWhoDid adds the players who did, or did not do, something.
func (g *english) addWhoDid() {
	for words, did := range map[string]bool{"who do|does|did": true, "who can't|don't|doesn't|didn't": false} {
		grammar.Words(g.modifier, words,
			modifier{of: players, test: func(s *scope) ir.Predicate { return s.complied(did) }})
	}
	acts := table(map[string]deed{"drew": "drawn", "discarded": "discarded", "sacrificed": "sacrificed"})
	grammar.Rule2(g.modifier, "who _ a|an _ this way", acts, g.kind, func(did deed, k *kind) modifier {
		return modifier{of: players, test: func(s *scope) ir.Predicate {
			s.require(!s.offeredChoice() && !k.modified, "who did what")
			var done ir.Selector = ir.Among{Of: s.nameAll(s.thisWay(did)), Where: s.objectTest(k)}
			if did == "sacrificed" {
				return ir.Related{How: ir.Is, To: ir.ControllerOf{Of: done}}
			}
			return ir.Related{How: ir.Is, To: ir.OwnerOf{Of: done}}
		}}
	})
	grammar.Rule1(g.modifier, "who|that _ this turn", g.happening, func(verb happening) modifier {
		return modifier{of: players, test: func(s *scope) ir.Predicate {
			return ir.Such{That: s.happened(selected(ir.Candidate, players), []happening{verb}, false)}
		}}
	})
}

// addHistory adds the counts of things that are no longer where they were: "creature that died this turn".
func (g *english) addHistory(into *grammar.Phrase[amount], kinds *grammar.Phrase[*kind]) {
	count := func(s *scope, e event) ir.Amount {
		n, _ := s.past(e, false)
		return n
	}
	gone := beginning(g.happening, isDeparture)
	rule2(into, "_ that _ this turn", kinds, gone, func(s *scope, k *kind, verb happening) ir.Amount {
		return count(s, func(s *scope) []ir.Pattern { return verb(s, group{how: some, kind: k}) })
	})
	rule2(into, "_ [that] [were|was] put into _ from the battlefield this turn", kinds, g.place,
		func(s *scope, k *kind, to place) ir.Amount {
			return count(s, func(s *scope) []ir.Pattern {
				return one(s.moving(group{how: some, kind: k}, at(card.Battlefield), to))
			})
		})
	rule2(into, "_ you've put on _ this turn", g.counter, g.single,
		func(s *scope, kind ir.Counter, on group) ir.Amount {
			return ir.Happened{
				Event: ir.Pattern{Kind: ir.PutsCounters, Counter: kind, Player: ir.Yourself, Object: s.test(on)},
				Sum:   true,
			}
		})
	rule1(into, "_ you had enter the battlefield under your control this turn", kinds, func(s *scope, k *kind) ir.Amount {
		return count(s, func(s *scope) []ir.Pattern {
			p := s.moving(group{how: some, kind: k}, place{}, at(card.Battlefield))
			p.Player = ir.Yourself
			return one(p)
		})
	})
	rule3(into, "_ that were put into _ from _ this turn", kinds, g.place, g.place,
		func(s *scope, k *kind, to, from place) ir.Amount {
			return count(s, func(s *scope) []ir.Pattern { return one(s.moving(group{how: some, kind: k}, from, to)) })
		})
	verbs := table(map[string]ir.Pattern{
		"cast": {Kind: ir.Casts}, "drawn": {Kind: ir.Draws},
		"discarded": {Kind: ir.Moves, Causes: discarding}, "sacrificed": {Kind: ir.Moves, Causes: sacrificing},
	})
	rule3(into, "_ _ _ this turn", kinds, g.perfect(), verbs,
		func(s *scope, k *kind, who group, p ir.Pattern) ir.Amount {
			s.require(!k.other && who.class()&players != 0, "other than which")
			p.Object, p.Player = s.test(group{how: some, kind: k}), s.test(who)
			return ir.Happened{Event: p}
		})
}

// addPastModifiers adds what describes a thing by what has happened to it.
func (g *english) addPastModifiers(plain *grammar.Phrase[predicate]) {
	buried := ever(ir.Happened{Event: ir.Dying(ir.Related{How: ir.Became, To: ir.Candidate})})
	grammar.Words(g.modifier, "that was|were put there from the battlefield this turn",
		modifier{of: cards, rank: trailer, test: always(ir.Both(ir.InZone(ir.In(card.Graveyard)), buried))})
	fixed(plain, "that attacked this combat",
		ever(ir.Happened{Event: ir.Pattern{Kind: ir.Attacks, Object: isCandidate}, Combat: true}))
	rule1(plain, "that blocked or was blocked by _ this turn", g.single, func(s *scope, other group) ir.Predicate {
		blocked := ir.Pattern{Kind: ir.IsBlockedBy, Object: s.test(other.loosely()), Other: isCandidate}
		blocks := blocked
		blocks.Kind = ir.Blocks
		return ever(ir.Sum{ir.Happened{Event: blocked}, ir.Happened{Event: blocks}})
	})
	for _, did := range []deed{"chosen", "cast"} {
		grammar.Words(g.modifier, "not "+string(did)+" this way", modifier{rank: trailer, test: func(s *scope) ir.Predicate {
			return not(ir.Related{How: ir.Is, To: s.nameAll(s.thisWay(did))})
		}})
	}
	grammar.Words(g.modifier, "you attacked this turn", modifier{of: players, test: func(*scope) ir.Predicate {
		p := ir.Pattern{Kind: ir.Attacks, Object: ir.YouControl, Other: isCandidate}
		return ever(ir.Happened{Event: p})
	}})
	rule1(plain, "that _ this turn", beginning(g.happening, func(word string) bool { return !isDeparture(word) }),
		func(s *scope, h happening) ir.Predicate { return s.didThisTurn(h) })
	rule1(plain, "that didn't _ this turn", g.happening, func(s *scope, h happening) ir.Predicate {
		return not(s.didThisTurn(h))
	})
	rule1(plain, "whose controller _ this turn", g.happening, func(s *scope, h happening) ir.Predicate {
		return ir.Such{That: s.happened(selected(ir.ControllerOf{Of: ir.Candidate}, players), []happening{h}, false)}
	})
	rule1(plain, "dealt damage by _ this turn", g.definite, func(s *scope, by group) ir.Predicate {
		hurt := ir.Pattern{Kind: ir.Damages, Object: s.related(ir.Is, by), Other: isCandidate}
		return ever(ir.Happened{Event: hurt})
	})
}

// isDeparture reports whether a verb leaves its subject off the battlefield, so that only history can count it.
func isDeparture(verb string) bool { return verb == "died" || verb == "left" }

// complied admits the players who did, or did not do, what the last sentence told each of them to do with one card.
func (s *scope) complied(did bool) ir.Predicate {
	done := s.recall(func(m mention) bool {
		return m.sentence == s.sentence-1 && (m.deed == "discarded" || m.deed == "sacrificed")
	})
	if done == nil || !done.oneEach || s.offeredChoice() {
		s.refuse("who did what")
		return nil
	}
	var test ir.Predicate = ir.Related{How: ir.Is, To: ir.ControllerOf{Of: s.nameAll(done)}}
	if done.deed == "discarded" {
		test = ir.Related{How: ir.Is, To: ir.OwnerOf{Of: s.nameAll(done)}}
	}
	if did {
		return test
	}
	return not(test)
}

// An ability counts its own resolutions, or the times that its choice was taken, by announcing them.
const (
	resolvedTag = "this ability resolved"
	doneTag     = "this was done"
)

func note(tag string) ir.Effect {
	return ir.Announce{Tag: ir.TagNamed(tag), Player: ir.You, Object: ir.This}
}

func timesNoted(tag string) ir.Happened {
	return ir.Happened{Event: ir.Pattern{Kind: ir.Performs, Tag: ir.TagNamed(tag), Object: ir.Itself}}
}

// onceEachTurn reads "do this only once each turn", after a trigger whose whole effect is a choice (603.2h).
func (s *scope) onceEachTurn(t ir.Triggered) ir.Triggered {
	done := timesNoted(doneTag)
	done.Event.Player = ir.Yourself // a new controller has not done it
	notYet := ir.Compare{A: done, Is: ir.Equal, B: ir.N(0)}
	switch choice := t.Body.Do.(type) { //nolint:gochecksumtype // the rest are refused
	case ir.May:
		choice.Do = ir.Sequence(choice.Do, note(doneTag))
		t.Body.Do = choice
	case ir.Pay:
		choice.Then = ir.Sequence(note(doneTag), choice.Then)
		t.Body.Do = choice
	default:
		s.refuse("what is done only once")
	}
	s.require(s.face.count("Do this only once") == 1 && !s.granting, "which ability")
	t.If = both(t.If, notYet)
	return t
}

// countedTag tells an ability that counts its own activations from any other that its permanent has.
var countedTag = ir.TagNamed("counted")

func (f *face) tagCountedAbilities() {
	for i := range f.card.Abilities {
		a := &f.card.Abilities[i]
		ir.Walk(a.Is, func(p ir.Pattern) {
			if p.Tag == countedTag {
				a.Keyword = countedTag
			}
		})
	}
}

// fromGraveyard counts this turn's events of yours with a card that was in a graveyard.
func fromGraveyard(kind ir.EventKind, to ...card.Zone) ir.Amount {
	return ir.Happened{Event: ir.Pattern{Kind: kind, Player: ir.Yourself, From: ir.In(card.Graveyard), To: ir.In(to...)}}
}
