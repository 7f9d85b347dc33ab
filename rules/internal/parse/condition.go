package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"strings"
)

// claim is what a condition says of its subject.
type claim func(s *scope, subject ir.Selector) ir.Condition

// stock is so many of a kind: "three or more artifacts", "no other creatures".
type stock struct {
	kind   *kind
	bound  bound
	differ *ir.Trait // only those that differ in this count
}

func unless(c ir.Condition) ir.Condition {
	if twice, is := c.(ir.Unless); is {
		return twice.C
	}
	return ir.Unless{C: c}
}

// both is AllOf without nil parts.
func both(a, b ir.Condition) ir.Condition {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return ir.AllOf{a, b}
}

// within compares an amount with a bound.
func (s *scope) within(a ir.Amount, b bound) ir.Condition {
	than := b.than(s)
	if count, is := a.(ir.Count); is && b.is == ir.AtLeast && same[ir.Amount](than, ir.N(1)) {
		return ir.Exists(count)
	}
	total, _ := a.(ir.Total)
	if _, found := total.Of.(ir.Var); found && b.is != ir.AtLeast && b.is != ir.Above { // nothing has no number
		return ir.AllOf{ir.Exists{Of: total.Of}, ir.Compare{A: a, Is: b.is, B: than}}
	}
	return ir.Compare{A: a, Is: b.is, B: than}
}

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

func (g *english) addConditions() {
	simple := grammar.New[condition]()
	g.addPlayerClaims(simple)
	g.addObjectClaims(simple)
	g.addPast(simple)
	for words, fact := range map[string]ir.Condition{
		"it's your turn":           ir.YourTurn,
		"it's not your turn":       unless(ir.YourTurn),
		"it isn't your turn":       unless(ir.YourTurn),
		"it's an opponent 's turn": unless(ir.YourTurn), "it's day": ir.IsDay, "it's night": ir.IsNight,
		"it's neither day nor night": unless(ir.AnyOf{ir.IsDay,
			ir.IsNight}), "you have the initiative": ir.HaveInitiative,
		"you've completed a dungeon": ir.CompletedDungeon,
		"it's your main phase":       ir.AllOf{ir.YourTurn, during(play.Main1, play.Main2)},
		"you're the monarch":         ir.Matches{Subject: ir.Monarch, Is: ir.Yourself},
		"there is no monarch":        unless(ir.Exists{Of: ir.Monarch}),
		"you have a full party":      ir.Compare{A: partySize, Is: ir.AtLeast, B: ir.N(4)},
	} {
		fixed(simple, words, fact)
	}
	for _, words := range []string{"it's not their turn", "it isn't that player 's turn"} {
		rule0(simple, words, func(s *scope) ir.Condition {
			return ir.Matches{Subject: ir.ActivePlayer, Is: not(ir.Related{How: ir.Is, To: s.name(s.thatPlayer())})}
		})
	}
	for _, there := range []string{"there is|are", "there's"} {
		rule2(simple, there+" _ _", g.howMany(), g.eachOf(singular|plural),
			func(s *scope, b bound, n amount) ir.Condition {
				s.counting = b.is != ir.AtLeast || !same[ir.Amount](b.than(s), ir.N(1))
				defer func() { s.counting = false }()
				return s.within(n(s), b)
			})
	}
	rule2(simple, "_ is|are in _", g.stocks(), g.place, func(s *scope, st stock, in place) ir.Condition {
		k := *st.kind
		s.require(k.place == nil && k.among == nil, "two places")
		k.place = &in
		return s.stocked(stock{&k, st.bound, st.differ}, nil)
	})
	rule1(simple, "_ is|are on the battlefield",
		beginning(g.stocks(), func(word string) bool { return word != "a" && word != "an" }),
		func(s *scope, st stock) ir.Condition {
			return s.stocked(st, nil)
		})
	compared := grammar.New[amount]()
	alias(compared, "_", g.quantity)
	rule0(compared, "x", (*scope).valueOfX)
	rule2(simple, "_ is|was _", compared, g.bound, func(s *scope, n amount, b bound) ir.Condition {
		return s.within(n(s), b)
	})

	alias(g.condition, "_", simple)
	rule2(g.condition, "_ and [if] _", simple, simple, func(s *scope, a, b condition) ir.Condition {
		return ir.AllOf{a(s), b(s)}
	})
	rule2(g.condition, "_ or [if] _", simple, simple, func(s *scope, a, b condition) ir.Condition {
		return ir.AnyOf{a(s), b(s)}
	})
}

func during(steps ...play.Step) ir.Condition { return ir.During(ir.StepsOf(steps...)) }

func (g *english) stocks() *grammar.Phrase[stock] {
	p := grammar.New[stock]()
	grammar.Rule2(p, "_ _", g.howMany(), g.kind, func(b bound, k *kind) stock { return stock{kind: k, bound: b} })
	traits := table(map[string]ir.Trait{"powers": ir.Powers, "names": ir.Names, "mana values": ir.ManaValues})
	grammar.Rule3(p, "_ _ with different _", g.howMany(), g.kind, traits, func(b bound, k *kind, trait ir.Trait) stock {
		return stock{k, b, &trait}
	})
	grammar.Rule2(p, "_ _ that share a creature type", g.howMany(), g.kind, func(b bound, k *kind) stock {
		return stock{k, b, new(ir.LargestTribe)}
	})
	grammar.Rule2(p, "_ _ with the same name [as one another]", g.howMany(), g.kind, func(b bound, k *kind) stock {
		return stock{k, b, new(ir.Namesakes)}
	})
	grammar.Rule1(p, "another _", g.kind, func(k *kind) stock {
		return stock{kind: k.another(), bound: bound{is: ir.AtLeast, than: constant(1)}}
	})
	return p
}

// stocked holds if there are so many of a kind that also pass a test.
func (s *scope) stocked(st stock, test ir.Predicate) ir.Condition {
	s.counting = st.bound.is != ir.AtLeast || !same[ir.Amount](st.bound.than(s), ir.N(1))
	count := s.countOf(st.kind, test)
	s.counting = false
	if st.differ != nil {
		return s.within(ir.Variety{Trait: *st.differ, Among: count.Of}, st.bound)
	}
	return s.within(count, st.bound)
}

func (s *scope) countOf(k *kind, test ir.Predicate) ir.Count {
	narrow := group{kind: k}.narrowed(func(k *kind) { k.objects = append(k.objects, always(test)) })
	sel, _ := s.describe(narrow.kind)
	return ir.Count{Of: sel}
}

func (g *english) addPlayerClaims(into *grammar.Phrase[condition]) {
	claims, stocks := g.playerClaim, g.stocks()
	controlled := func(who ir.Selector) ir.Predicate { return ir.Related{How: ir.ControlledBy, To: who} }
	stocked := func(all bool) func([]stock) claim {
		return func(wanted []stock) claim {
			return func(s *scope, who ir.Selector) ir.Condition {
				var parts []ir.Condition
				for _, st := range wanted {
					parts = append(parts, s.stocked(st, controlled(who)))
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
		return func(s *scope, who ir.Selector) ir.Condition { return unless(s.stocked(st, controlled(who))) }
	})
	grammar.Rule1(claims, "control(s) _", g.definite, func(what group) claim {
		return func(s *scope, who ir.Selector) ir.Condition {
			return ir.Matches{Subject: s.all(what.loosely()), Is: ir.Both(onBattlefield, controlled(who))}
		}
	})
	grammar.Rule4(claims, "control(s) a|the _ with the _ _ or tied for [the] greatest|least _", g.kind, extremes(),
		statistics(), statistics(),
		func(k *kind, least bool, stat, again ir.Stat) claim {
			return func(s *scope, who ir.Selector) ir.Condition {
				all, _ := s.describe(k)
				s.require(stat == again, "tied for what")
				best := such(candidates(stat), ir.Equal, ir.Extreme{Value: candidates(stat), Of: all, Least: least})
				return ir.Exists{Of: ir.Among{Of: all, Where: ir.Both(controlled(who), best)}}
			}
		})
	grammar.Words(claims, "control(s) your commander", func(_ *scope, who ir.Selector) ir.Condition {
		return ir.Exists{Of: ir.All{Where: ir.Both(ir.IsCommander, ir.YouOwn, controlled(who))}}
	})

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
		return func(s *scope, who ir.Selector) ir.Amount { return s.countOf(k, controlled(who)) }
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
	grammar.Words(claims, "is poisoned", func(_ *scope, who ir.Selector) ir.Condition {
		return ir.Compare{A: ir.Counters{Kind: ir.Poison, On: who}, Is: ir.AtLeast, B: ir.N(1)}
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

var onBattlefield ir.Predicate = ir.InZone(ir.In(card.Battlefield))

func isUnplacedCard(k *kind) bool { return k.class == cards && k.place == nil && k.among == nil }

func (g *english) addObjectClaims(into *grammar.Phrase[condition]) {
	is, claims := grammar.New[claim](), grammar.New[claim]()
	matches := func(test predicate) claim {
		return func(s *scope, what ir.Selector) ir.Condition { return ir.Matches{Subject: what, Is: test(s)} }
	}
	denied := func(says claim) claim {
		return func(s *scope, what ir.Selector) ir.Condition {
			if m, plain := says(s, what).(ir.Matches); plain {
				return ir.Matches{Subject: what, Is: not(m.Is)}
			}
			s.refuse("that cannot be denied")
			return nil
		}
	}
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
	places := g.destinations()
	rule2(into, "you don't put _ _", g.definite, places, func(s *scope, what group, to destination) ir.Condition {
		return unless(ir.Matches{Subject: s.all(what.loosely()), Is: ir.InZone(ir.In(to(s).To))})
	})
	puts := table(map[string]bool{"put|return(ed)": true, "didn't put|return": false})
	rule3(into, "you _ _ _ this way", puts, g.stocks(), places,
		func(s *scope, did bool, st stock, to destination) ir.Condition {
			k, zone := *st.kind, to(s).To
			s.require(k.place == nil && k.among == nil, "two places")
			k.among = func(s *scope) *referent { return s.sentTo(zone) }
			st.kind = &k
			if did {
				return s.stocked(st, nil)
			}
			return unless(s.stocked(st, nil))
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

	rule2(into, "_ was spent to cast _", g.mana, g.definite, func(s *scope, spent mana.Cost, spell group) ir.Condition {
		on := s.all(spell.loosely())
		s.require(spent == mana.Cost{Pips: spent.Pips}, "mana of no type")
		var all ir.Condition
		for c, n := range spent.Pips {
			if n > 0 {
				all = both(all,
					ir.Compare{A: ir.Spent{Colors: mana.Color(c).Set(), On: on}, Is: ir.AtLeast, B: ir.N(n)})
			}
		}
		return all
	})
	colors := table(map[string]mana.Colors{"": mana.AnyColor | mana.Colorless.Set()})
	grammar.Rule1(colors, "_", g.color, mana.Color.Set)
	rule3(into, "_ _ mana was spent to cast _", g.howMany(), colors, g.definite,
		func(s *scope, b bound, colors mana.Colors, spell group) ir.Condition {
			return s.within(ir.Spent{Colors: colors, On: s.all(spell.loosely())}, b)
		})
	alias(into, "_", g.thisWay)
	rule2(g.thisWay, "_ is|are|was|were _ this way", g.stocks(), deeds(), (*scope).doneThisWay)
	rule2(g.thisWay, "_ is|was _ this way", g.definite, deeds(), func(s *scope, what group, did deed) ir.Condition {
		return ir.Matches{Subject: s.all(what.loosely()), Is: ir.Related{How: ir.Is, To: s.nameAll(s.thisWay(did))}}
	})
	rule1(g.thisWay, "_ dies this way", g.definite, func(s *scope, what group) ir.Condition {
		return ir.Matches{
			Subject: s.all(what.loosely()),
			Is:      ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("buried"))},
		}
	})
	verbs := table(map[string]deed{
		"discard(s)":   "discarded",
		"discarded":    "discarded",
		"sacrifice(s)": "sacrificed",
		"sacrificed":   "sacrificed",
		"exile(d)":     "exiled",
		"reveal(ed)":   "revealed",
		"mill(ed)":     "milled",
		"draw|drew":    "drawn",
		"return(ed)":   "returned",
	})
	rule2(g.thisWay, "you _ _ this way", verbs, g.stocks(), func(s *scope, did deed, st stock) ir.Condition {
		if s.thisWay(did).doers {
			k := *st.kind
			k.objects = prepend(always(doneBy(did, ir.You)), k.objects)
			st.kind = &k
		}
		return s.doneThisWay(st, did)
	})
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

func (s *scope) doneThisWay(st stock, did deed) ir.Condition {
	k := *st.kind
	s.require(k.place == nil && k.among == nil, "two places")
	if k.class == players {
		return s.within(ir.Count{Of: ir.Among{Of: s.nameAll(s.thisWay(did)), Where: s.test(group{how: some, kind: &k})}},
			st.bound)
	}
	k.among = func(s *scope) *referent { return s.thisWay(did) }
	return s.stocked(stock{&k, st.bound, st.differ}, nil)
}

// holding is an amount that a player has.
type holding func(s *scope, who ir.Selector) ir.Amount

func theMost(has holding) claim {
	return func(s *scope, who ir.Selector) ir.Condition {
		return ir.Compare{A: has(s, who), Is: ir.AtLeast, B: ir.Extreme{Value: has(s, ir.Candidate), Of: ir.EachPlayer}}
	}
}
