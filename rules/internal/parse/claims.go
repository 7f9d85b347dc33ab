package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has what a condition can say of a player or an object.

// claim is what a condition says of its subject.
type claim func(s *scope, subject ir.Selector) ir.Condition

// holds makes a claim of a group: of any one if it is "an opponent", and of every one if it is "each opponent".
func (s *scope) holds(subject group, says claim) ir.Condition {
	switch {
	case subject.how == definite:
		r := subject.loosely().refer(s)
		return says(s, s.name(s.mention(r)))
	case subject.how == some && subject.indefinite():
		return ir.Exists{Of: ir.Among{Of: s.anyOf(subject), Where: ir.Such{That: says(s, ir.Candidate)}}}
	case subject.each:
		return unless(ir.Exists{Of: ir.Among{Of: s.all(subject), Where: ir.Such{That: unless(says(s, ir.Candidate))}}})
	}
	s.require(subject.how != joined, "a claim of two things")
	return says(s, s.all(subject))
}

func (g *english) addPlayerClaims(into *grammar.Phrase[condition]) {
	claims, stocks := g.playerClaim, g.stocks()
	stocked := func(all bool) func([]stock) claim {
		return func(wanted []stock) claim {
			return func(s *scope, who ir.Selector) ir.Condition {
				var parts []ir.Condition
				for _, st := range wanted {
					parts = append(parts, s.stocked(st, controlledBy(who)))
				}
				switch {
				case len(parts) == 1:
					return parts[0]
				case all:
					return ir.AllOf(parts)
				}
				return ir.AnyOf(parts)
			}
		}
	}
	grammar.Rule1(claims, "control(s) [both] _", list(stocks, "and"), stocked(true))
	grammar.Rule1(claims, "control(s) _", series(stocks, "or"), stocked(false))
	grammar.Rule1(claims, "don't|doesn't control _", stocks, func(st stock) claim {
		return func(s *scope, who ir.Selector) ir.Condition { return unless(s.stocked(st, controlledBy(who))) }
	})
	grammar.Rule1(claims, "control(s) _", g.definite, func(what group) claim {
		return func(s *scope, who ir.Selector) ir.Condition {
			return ir.Matches{Subject: s.all(what.loosely()), Is: ir.Both(onBattlefield, controlledBy(who))}
		}
	})
	grammar.Rule4(claims, "control(s) a|the _ with the _ _ or tied for [the] greatest|least _", g.kind, extremes(),
		statistics(), statistics(),
		func(k *kind, least bool, stat, again ir.Stat) claim {
			return func(s *scope, who ir.Selector) ir.Condition {
				all, _ := s.describe(k)
				s.require(stat == again, "tied for what")
				best := such(candidates(stat), ir.Equal, ir.Extreme{Value: candidates(stat), Of: all, Least: least})
				return ir.Exists{Of: ir.Among{Of: all, Where: ir.Both(controlledBy(who), best)}}
			}
		})
	grammar.Words(claims, "control(s) your commander", func(_ *scope, who ir.Selector) ir.Condition {
		return ir.Exists{Of: ir.All{Where: ir.Both(ir.IsCommander, ir.YouOwn, controlledBy(who))}}
	})

	g.addHoldings()
	grammar.Words(claims, "is poisoned", func(_ *scope, who ir.Selector) ir.Condition {
		return nonzero(ir.Counters{Kind: ir.Poison, On: who})
	})
	grammar.Words(claims, "is the monarch", func(_ *scope, who ir.Selector) ir.Condition {
		return ir.Matches{Subject: ir.Monarch, Is: ir.Related{How: ir.Is, To: who}}
	})
	rule2(into, "_ _", g.players, claims, (*scope).holds)
	rule2(into, "no _ _", only(g.kind, func(k *kind) bool { return k.class == players }), claims,
		func(s *scope, k *kind, says claim) ir.Condition {
			return unless(s.holds(group{how: some, kind: k}, says))
		})
	grammar.Rule1(g.modifier, "who _", claims, func(says claim) modifier {
		return modifier{
			of:   players,
			rank: open,
			test: func(s *scope) ir.Predicate { return ir.Such{That: says(s, ir.Candidate)} },
		}
	})
}

// addHoldings adds the claims of how much a player has, alone or beside others.
func (g *english) addHoldings() {
	claims := g.playerClaim
	had, owned := grammar.New[holding](), grammar.New[holding]()
	grammar.Words(had, "life", func(_ *scope, who ir.Selector) ir.Amount { return ir.Total{Stat: ir.Life, Of: who} })
	grammar.Rule1(had, "_", g.counter, func(kind ir.Counter) holding {
		return func(_ *scope, who ir.Selector) ir.Amount { return ir.Counters{Kind: kind, On: who} }
	})
	grammar.Words(had, "opponents", func(s *scope, who ir.Selector) ir.Amount {
		s.require(who == ir.Selector(ir.You), "whose opponents")
		return ir.Count{Of: ir.EachOpponent}
	})
	zones := table(map[string]card.Zone{"hand": card.Hand, "graveyard": card.Graveyard, "library": card.Library})
	grammar.Rule2(had, "_ in [your|their] _", only(g.kind, isUnplacedCard), zones,
		func(k *kind, zone card.Zone) holding {
			return func(s *scope, who ir.Selector) ir.Amount {
				return ir.Count{Of: ir.Every(zone, s.objectTest(k), ir.Related{How: ir.OwnedBy, To: who})}
			}
		})
	grammar.Rule1(owned, "_", g.kind, func(k *kind) holding {
		return func(s *scope, who ir.Selector) ir.Amount { return s.countOf(k, controlledBy(who)) }
	})
	counted := beginning(g.howMany(), func(word string) bool { _, exact := readDigits(word); return !exact })
	alias(counted, "_", only(g.bound, func(b bound) bool { return b.is != ir.Equal && !b.open }))
	grammar.Rule2(claims, "has|have _ _", counted, had, func(b bound, has holding) claim {
		return func(s *scope, who ir.Selector) ir.Condition { return s.within(has(s, who), b) }
	})
	more := table(map[string]ir.Comparison{"more": ir.Above, "less|fewer": ir.Below})
	for verb, holdings := range map[string]*grammar.Phrase[holding]{"has|have": had, "control(s)": owned} {
		grammar.Rule3(claims, verb+" _ _ than _ [do|does]", more, holdings, g.players,
			func(is ir.Comparison, has holding, other group) claim {
				return func(s *scope, who ir.Selector) ir.Condition {
					s.require(who != ir.Selector(ir.Candidate) || other.how == definite, "two unknown players")
					return s.holds(other, func(s *scope, other ir.Selector) ir.Condition {
						return ir.Compare{A: has(s, who), Is: is, B: has(s, other)}
					})
				}
			})
	}
	grammar.Rule1(claims, "has|have at least _ life more than your|their starting life total", g.numeral,
		func(n int) claim {
			return func(_ *scope, who ir.Selector) ir.Condition {
				return ir.Compare{
					A:  ir.Total{Stat: ir.Life, Of: who},
					Is: ir.AtLeast,
					B:  ir.Sum{ir.StartingLife, ir.N(n)},
				}
			}
		})
	grammar.Rule1(claims, "has|have the most _ or is|are tied for most life", had, theMost)
	grammar.Rule1(claims, "control(s) the most _ or is|are tied for the most", owned, theMost)
}

// holding is an amount that a player has.
type holding func(s *scope, who ir.Selector) ir.Amount

func theMost(has holding) claim {
	return func(s *scope, who ir.Selector) ir.Condition {
		return ir.Compare{A: has(s, who), Is: ir.AtLeast, B: ir.Extreme{Value: has(s, ir.Candidate), Of: ir.EachPlayer}}
	}
}

func (g *english) addObjectClaims(into *grammar.Phrase[condition]) {
	is, claims := grammar.New[claim](), grammar.New[claim]()
	grammar.Rule1(is, "_", g.state, matches)
	grammar.Rule1(is, "in _", g.place, func(in place) claim {
		return func(s *scope, what ir.Selector) ir.Condition {
			if what == ir.Selector(ir.This) {
				s.worksFrom(in.zone())
			}
			return ir.Matches{Subject: what, Is: ir.InZone(in.zones)}
		}
	})
	grammar.Words(is, "exiled", func(s *scope, what ir.Selector) ir.Condition {
		if what == ir.Selector(ir.This) {
			s.worksFrom(card.Exiled)
		}
		return ir.Matches{Subject: what, Is: ir.InZone(ir.In(card.Exiled))}
	})
	g.addHowCast(into, is)
	alias(claims, "is|was|are|remains _", is)
	grammar.Rule1(claims, "isn't|wasn't|aren't _", is, denied)
	grammar.Rule1(claims, "is not _", is, denied)
	has := grammar.New[claim]()
	grammar.Rule1(has, "_", g.keywordTests(), matches)
	grammar.Rule2(has, "_ _", list(statistics(), "or"), g.bound, func(stats []ir.Stat, b bound) claim {
		return matches(func(s *scope) ir.Predicate { return statWithin(s, stats, b) })
	})
	grammar.Rule1(has, "_ on it|him|her", g.heldCounters(), func(held heldCounters) claim { return held.on })
	grammar.Rule2(has, "total _ _", statistics(), g.bound, func(stat ir.Stat, b bound) claim {
		return func(s *scope, what ir.Selector) ir.Condition { return s.within(ir.Total{Stat: stat, Of: what}, b) }
	})
	alias(claims, "has|have|had _", has)
	grammar.Rule1(claims, "doesn't|didn't have _", has, func(says claim) claim {
		return func(s *scope, what ir.Selector) ir.Condition { return unless(says(s, what)) }
	})
	for words, how := range map[string]ir.Relation{
		"share(s) a color with": ir.SharesColor, "share(s) a card type with": ir.SharesCardType,
		"share(s) a creature type with": ir.SharesCreatureType, "has the same name as": ir.SharesName,
	} {
		grammar.Rule1(claims, words+" _", g.single, func(other group) claim {
			return matches(func(s *scope) ir.Predicate { return s.related(how, other) })
		})
	}
	grammar.Rule1(claims, "doesn't have the same name as _", g.group, func(other group) claim {
		return matches(func(s *scope) ir.Predicate { return not(s.related(ir.SharesName, other)) })
	})
	rule1(into, "you controlled _", g.definite, func(s *scope, what group) ir.Condition {
		return ir.Matches{Subject: ir.ControllerOf{Of: s.all(what.loosely())}, Is: ir.Yourself}
	})
	rule2(into, "_ has _ cards in it", g.place, g.howMany(), func(s *scope, in place, b bound) ir.Condition {
		if in.whose == nil && in.zone() != card.Exiled {
			theirs := ir.Count{Of: ir.Every(in.zone(), ir.Related{How: ir.OwnedBy, To: ir.Candidate})}
			return ir.Exists{Of: ir.Among{Of: ir.EachPlayer, Where: ir.Such{That: s.within(theirs, b)}}}
		}
		s.require(in.whose != nil && in.whose.isDefinite(), "whose zone")
		return s.stocked(stock{kind: &kind{class: cards, place: &in}, bound: b}, nil)
	})
	grammar.Rule1(claims, "targets _", g.group, func(aim group) claim {
		return matches(func(s *scope) ir.Predicate { return s.related(ir.Targeting, aim) })
	})
	things := only(g.single, func(p group) bool {
		return p.class()&objects != 0 && (p.how != some || p.kind.among == nil)
	})
	rule2(into, "_ _", things, claims, func(s *scope, what group, says claim) ir.Condition {
		if what.how == some && what.kind.class == cards && what.kind.place == nil {
			s.refuse("a card in no zone")
		}
		return s.holds(what, says)
	})
	it := definitely(objects, singular, (*scope).tested)
	rule1(into, "it's _", is, func(s *scope, says claim) ir.Condition { return s.holds(it, says) })
	rule1(into, "it's not _", is, func(s *scope, says claim) ir.Condition { return s.holds(it, denied(says)) })

	g.addManaSpent(into)
	g.addThisWay(into)
}

// matches is the claim that something passes a test.
func matches(test predicate) claim {
	return func(s *scope, what ir.Selector) ir.Condition { return ir.Matches{Subject: what, Is: test(s)} }
}

// denied is the opposite of a claim that matches has made.
func denied(says claim) claim {
	return func(s *scope, what ir.Selector) ir.Condition {
		if m, plain := says(s, what).(ir.Matches); plain {
			return ir.Matches{Subject: what, Is: not(m.Is)}
		}
		s.refuse("that cannot be denied")
		return nil
	}
}

// addHowCast adds the conditions on whether a spell was cast, and from where.
func (g *english) addHowCast(into *grammar.Phrase[condition], is *grammar.Phrase[claim]) {
	spell := only(g.definite, func(p group) bool { return p.from == nil })
	for words, tag := range castTags {
		grammar.Words(is, "cast "+words, matches(always(castTest(words, tag))))
		rule1(into, "you cast _ "+words, spell, func(s *scope, what group) ir.Condition {
			return s.holds(what, func(s *scope, spell ir.Selector) ir.Condition {
				test := castTest(words, tag)
				if spell == ir.Selector(ir.EventObject) {
					test = ir.Both(test, ir.YouControl)
				}
				return matches(always(test))(s, spell)
			})
		})
		rule1(into, "you didn't cast _ "+words, spell, func(s *scope, what group) ir.Condition {
			return s.holds(what, matches(always(not(castTest(words, tag)))))
		})
	}
}

// castTest admits what was cast as some words say. A zone that is yours holds only your own cards.
func castTest(words string, tag ir.Tag) ir.Predicate {
	if strings.HasPrefix(words, "from your ") {
		return ir.And{ir.Tagged(tag), ir.YouOwn}
	}
	return ir.Tagged(tag)
}

var castTags = map[string]ir.Tag{
	"": ir.WasCast, "from your hand": ir.CastFromHand, "from a graveyard": ir.CastFromGraveyard,
	"from your graveyard": ir.CastFromGraveyard,
	"from exile":          ir.CastFromExile, "during your main phase": ir.CastInMainPhase,
}
