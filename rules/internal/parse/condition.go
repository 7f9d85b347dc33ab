package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// stock is so many of a kind: "three or more artifacts", "no other creatures".
type stock struct {
	kind   *kind
	bound  bound
	differ *ir.Trait // only those that differ in this count
}

// within compares an amount with a bound.
func (s *scope) within(a ir.Amount, b bound) ir.Condition {
	than := b.than(s)
	if count, is := a.(ir.Count); is && b.is == ir.AtLeast && isExactly(than, 1) {
		return ir.Exists(count)
	}
	total, _ := a.(ir.Total)
	if _, found := total.Of.(ir.Var); found && b.is != ir.AtLeast && b.is != ir.Above { // nothing has no number
		return ir.AllOf{ir.Exists{Of: total.Of}, ir.Compare{A: a, Is: b.is, B: than}}
	}
	return ir.Compare{A: a, Is: b.is, B: than}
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
		"it's neither day nor night": unless(ir.AnyOf{ir.IsDay, ir.IsNight}),
		"you have the initiative":    ir.HaveInitiative,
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
				s.counting = b.is != ir.AtLeast || !isExactly(b.than(s), 1)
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
		notStartingWith(g.stocks(), "a", "an"),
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
	s.counting = st.bound.is != ir.AtLeast || !isExactly(st.bound.than(s), 1)
	count := s.countOf(st.kind, test)
	s.counting = false
	if st.differ != nil {
		return s.within(ir.Variety{Trait: *st.differ, Among: count.Of}, st.bound)
	}
	return s.within(count, st.bound)
}

func (s *scope) countOf(k *kind, test ir.Predicate) ir.Count {
	narrow := group{kind: k}.passing(always(test))
	sel, _ := s.describe(narrow.kind)
	return ir.Count{Of: sel}
}

func isUnplacedCard(k *kind) bool { return k.class == cards && k.place == nil && k.among == nil }

// addManaSpent adds the conditions on the mana that paid for a spell.
func (g *english) addManaSpent(into *grammar.Phrase[condition]) {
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
	colors := table(map[string]mana.Colors{"": anyMana})
	grammar.Rule1(colors, "_", g.color, mana.Color.Set)
	rule3(into, "_ _ mana was spent to cast _", g.howMany(), colors, g.definite,
		func(s *scope, b bound, colors mana.Colors, spell group) ir.Condition {
			return s.within(ir.Spent{Colors: colors, On: s.all(spell.loosely())}, b)
		})
}

// addThisWay adds the conditions on what an earlier instruction did.
func (g *english) addThisWay(into *grammar.Phrase[condition]) {
	places := g.destinations()
	rule2(into, "you don't put _ _", g.definite, places, func(s *scope, what group, to destination) ir.Condition {
		r, it := s.settled(what.loosely())
		diverted := ir.In(card.Exiled, card.Graveyard) &^ r.sentTo // by a replacement, once you had chosen to
		for _, target := range s.targets {
			diverted &^= ir.In(target.Zone) // where it may have stayed
		}
		return unless(ir.Matches{Subject: it, Is: ir.InZone(ir.In(to(s).To) | diverted)})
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
