package parse

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// bound is a comparison with a number: "3 or less", "greater than its power".
type bound struct {
	is   ir.Comparison
	than amount
	open bool // it ends in a noun
	its  bool // that is "its power", which after "with toughness" would be the same thing's
}

// counters is some counters of one kind.
type counters struct {
	kind ir.Counter
	n    amount
}

// heldCounters is a test of the counters on something: "two or more +1/+1 counters".
type heldCounters struct {
	kind  ir.Counter
	bound bound
}

func (h heldCounters) on(s *scope, what ir.Selector) ir.Condition {
	return ir.Compare{A: ir.Counters{Kind: h.kind, On: what}, Is: h.bound.is, B: h.bound.than(s)}
}

// definedX is the X of "where X is", which is used before it is defined.
type definedX struct {
	site            site
	clause          int // of its first use, or -1
	actor, affected *referent
}

func (s *scope) valueOfX() ir.Amount {
	x := s.x
	if x == nil {
		s.require(s.hasX, "nothing defines X")
		s.readX = true
		return ir.X
	}
	if x.clause < 0 {
		x.clause, x.actor, x.affected = s.clause, s.actor, s.affected
	}
	if x.clause != s.clause || s.variables[x.site] != 0 {
		return ir.Value(s.want(x.site))
	}
	if value := s.values[x.site]; value != nil {
		return value
	}
	return ir.X
}

// whereX runs words whose X is defined after them. If several verbs use it, it is worked out once, beforehand.
func whereX[R any](s *scope, run func(*scope) R, is amount) (result R, first ir.Effect) {
	x := &definedX{site: s.site(), clause: -1}
	s.x = x
	result = run(s)
	s.require(x.clause >= 0, "X is never used")
	actor := s.actor
	s.actor, s.x = x.actor, nil
	// What the verb makes is not there yet when X is worked out.
	all := s.mentions
	s.mentions = slices.DeleteFunc(slices.Clone(all), func(m mention) bool {
		return m.sentence == s.sentence && m.clause >= x.clause && m.born == s.sentence &&
			(m.sel == nil && m.of == nil || m.lost)
	})
	value := about(s, x.affected, is)
	s.mentions = all
	s.actor, s.x = actor, x
	if !same(value, s.values[x.site]) {
		if s.values == nil {
			s.values = map[site]ir.Amount{}
		}
		s.values[x.site], s.again = value, true
	}
	if v := s.variables[x.site]; v != 0 {
		s.require(!ir.Includes(value, ir.Affected), "X differs for each")
		first = ir.Let{As: v, Value: value}
	}
	return result, first
}

func (s *scope) thatMany() ir.Amount {
	if s.removedX && s.thatMuch == nil {
		return ir.X
	}
	if s.thatMuch == nil {
		s.refuse(`nothing for "that many" to mean`)
		return ir.N(0)
	}
	return s.thatMuch(s)
}

func (g *english) addAmounts() {
	simple := grammar.New[amount]()
	grammar.Rule1(simple, "_", g.numeral, func(n int) amount { return constant(ir.N(n)) })
	rule0(simple, "x", (*scope).valueOfX)
	rule0(simple, "that many|much", (*scope).thatMany)
	alias(g.number, "_", simple)
	factors := table(map[string]ir.N{"twice": 2, "two times": 2, "three times": 3, "five times": 5})
	rule2(g.number, "_ _", factors, simple, func(s *scope, by ir.N, n amount) ir.Amount { return times(by, n(s)) })
	rule2(g.number, "_ plus _", simple, g.numeral, func(s *scope, n amount, more int) ir.Amount {
		return ir.Sum{n(s), ir.N(more)}
	})
	rule0(g.number, "half x", func(s *scope) ir.Amount { return s.half(s.valueOfX()) })
	for words, r := range map[string]rider{"round up each time": roundsUp, "round down each time": roundsDown} {
		rule0(g.statement, words, func(s *scope) ir.Effect { return s.ride(r, cargo{}) })
	}
	alias(g.count, "_", g.number)
	fixed(g.count, "a|an", ir.Amount(ir.N(1)))

	basic := g.measures()
	term := grammar.New[amount]()
	alias(term, "_", basic)
	rule2(term, "_ _", factors, basic, func(s *scope, by ir.N, n amount) ir.Amount { return times(by, n(s)) })
	halved := grammar.New[amount]()
	alias(halved, "_", basic)
	rule0(halved, "x", (*scope).valueOfX)
	rule2(term, "half _ _", halved, rounding(), func(s *scope, n amount, up bool) ir.Amount {
		return ir.Quotient{Of: n(s), By: 2, Up: up}
	})
	rule1(term, "half _", basic, func(s *scope, n amount) ir.Amount { return s.half(n(s)) })
	operand := grammar.New[amount]()
	alias(operand, "_", term)
	alias(operand, "_", simple)
	alias(g.quantity, "_", term)
	for word, sign := range map[string]func(ir.Amount) ir.Amount{
		"plus": func(a ir.Amount) ir.Amount { return a }, "minus": ir.Minus,
	} {
		rule2(g.quantity, "_ "+word+" _", operand, operand, func(s *scope, a, b amount) ir.Amount {
			return ir.Sum{a(s), sign(b(s))}
		})
	}

	further := table(map[string]ir.Comparison{"greater": ir.AtLeast, "less": ir.AtMost})
	rule3(g.quantity, "_ or _ , whichever is _", operand, operand, further,
		func(s *scope, first, second amount, is ir.Comparison) ir.Amount {
			a, b := first(s), second(s)
			return ir.Either{If: ir.Compare{A: a, Is: is, B: b}, Then: a, Else: b}
		})
	g.addEach()
	g.addBounds()
	counted := func(n amount, kind ir.Counter) counters { return counters{kind, n} }
	grammar.Rule2(g.counters, "_ [additional] _", g.count, g.counter, counted)
	grammar.Rule2(g.counters, "an additional _ _", g.number, g.counter, counted)
	grammar.Rule1(g.counters, "another _", g.counter, func(kind ir.Counter) counters {
		return counters{kind, constant(1)}
	})
}

// rounding is whether a half is rounded up.
func rounding() *grammar.Phrase[bool] {
	return table(map[string]bool{"[,] rounded up [,]": true, "[,] rounded down [,]": false})
}

// measures are the quantities that have no arithmetic in them.
func (g *english) measures() *grammar.Phrase[amount] {
	p, stats := grammar.New[amount](), statistics()
	alias(p, "the [total] number of _", g.eachOf(plural))
	rule2(p, "_ _", g.whose, stats, (*scope).statOf)
	rule2(p, "the _ of _", stats, g.single, func(s *scope, stat ir.Stat, of group) ir.Amount {
		return s.statOf(of, stat)
	})
	rule2(p, "the total _ of _", stats, g.group, func(s *scope, stat ir.Stat, of group) ir.Amount {
		return ir.Total{Stat: stat, Of: s.all(of)}
	})
	rule3(p, "the _ _ among|of _", extremes(), stats, g.group,
		func(s *scope, least bool, stat ir.Stat, of group) ir.Amount {
			return ir.Extreme{Value: candidates(stat), Of: s.anyOf(of), Least: least}
		})
	rule1(p, "your devotion to _", list(g.color, "and"), func(_ *scope, colors []mana.Color) ir.Amount {
		return ir.Symbols{Colors: colorSet(colors), Among: ir.All{Where: ir.YouControl}}
	})
	rule0(p, "your devotion to that color", func(s *scope) ir.Amount {
		s.require(slices.Contains(s.noted, ir.AColor), "which colour")
		return ir.Symbols{Chosen: true, Among: ir.All{Where: ir.YouControl}}
	})
	rule1(p, "the greatest number of _ that have a creature type in common", g.kind, func(s *scope, k *kind) ir.Amount {
		return ir.Variety{Trait: ir.LargestTribe, Among: s.countOf(k, nil).Of}
	})
	rule0(p, "the greatest number of cards a player discarded this way", func(s *scope) ir.Amount {
		theirs := ir.Among{Of: s.nameAll(s.thisWay("discarded")), Where: ir.Related{How: ir.OwnedBy, To: ir.Candidate}}
		return ir.Extreme{Value: ir.Count{Of: theirs}, Of: ir.EachPlayer}
	})
	rule0(p, "the [amount of] excess damage dealt [to that creature] this way", (*scope).excess)
	rule1(p, "their total _", stats, func(s *scope, stat ir.Stat) ir.Amount {
		return ir.Total{Stat: stat, Of: s.nameAll(s.thoseObjects())}
	})
	fixed(p, "your|their starting life total", ir.Amount(ir.StartingLife))
	rule0(p, "that number|amount|damage", (*scope).thatMany)
	rule0(p, "the result", func(s *scope) ir.Amount { return s.amountOf("rolled") })
	rule0(p, "the chosen number", func(s *scope) ir.Amount { return s.amountOf("numbered") })
	rule0(p, "the [amount of] life [you] lost this way", func(s *scope) ir.Amount { return s.amountOf("lost") })
	rule0(p, "the [amount of] damage dealt this way", func(s *scope) ir.Amount { return s.amountOf("damaged") })
	rule0(p, "the [amount of] damage prevented this way", func(s *scope) ir.Amount { return s.amountOf("prevented") })
	rule0(p, "the amount of {e} paid this way", func(s *scope) ir.Amount { return s.amountOf("paid") })
	rule2(p, "the [total] [amount of] _ damage [already] dealt to _ [so far] this turn", damageSorts(), g.single,
		func(s *scope, sort ir.Combat, to group) ir.Amount {
			return ir.Happened{
				Event: ir.Pattern{Kind: ir.IsDamaged, Combat: sort, Object: s.test(to.loosely())},
				Sum:   true,
			}
		})
	for word, kind := range map[string]ir.EventKind{"gained": ir.GainsLife, "lost": ir.LosesLife} {
		rule1(p, "the [total] [amount of] life _ "+word+" this turn", g.perfect(), func(s *scope, who group) ir.Amount {
			return ir.Happened{Event: ir.Pattern{Kind: kind, Player: s.test(who)}, Sum: true}
		})
	}
	rule1(p, "the total [amount of] life lost by _ this turn", g.players, func(s *scope, who group) ir.Amount {
		return ir.Happened{Event: ir.Pattern{Kind: ir.LosesLife, Player: s.test(who)}, Sum: true}
	})
	rule1(p, "the amount of mana spent to cast _", g.definite, func(s *scope, spell group) ir.Amount {
		return ir.Spent{Colors: anyMana, On: s.all(spell.loosely())}
	})
	return p
}

// perfect is a subject before a verb in the past: "you", "you've", "an opponent has".
func (g *english) perfect() *grammar.Phrase[group] {
	p := grammar.New[group]()
	alias(p, "_ [has|have]", g.group)
	grammar.Words(p, "you've", role(ir.You, plural))
	grammar.Words(p, "they've", definitely(players, plural, (*scope).thatPlayer))
	return p
}

func (s *scope) amountOf(did deed) ir.Amount {
	if did == "removed" && s.removedX {
		return ir.X
	}
	if did == "removed" && s.removedAll {
		return ir.Value(ir.Paid)
	}
	r := s.thisWay(did)
	s.require(r.site != 0 && !r.lost, "that has no amount")
	return ir.Value(s.want(r.site))
}

func (s *scope) statOf(of group, stat ir.Stat) ir.Amount {
	if of.class() == players && of.they && stat != ir.Life {
		of = definitely(objects, plural, (*scope).eachOfThem)
	}
	if of.loose != nil && stat != ir.Life {
		of.refer = func(s *scope) *referent { return s.it(measuring) }
		if stat == ir.ManaValue {
			of.refer = func(s *scope) *referent { return s.it(foreign) }
		}
	}
	s.require(of.how == definite || of.how == targeted, "whose number")
	s.require((stat == ir.Life) == (of.class()&players != 0) || of.class() == players|objects, "it has no such number")
	if s.depth > 0 && of.how == definite {
		if r := of.refer(s); r.class == spells && r.depth == s.depth-1 { // which will be gone by then, with its X
			s.depth--
			v, now := s.variable(), ir.Total{Stat: stat, Of: s.nameAll(r)}
			s.depth++
			s.carried = append(s.carried, ir.Let{As: v, Value: now})
			return ir.Value(v)
		}
	}
	return ir.Total{Stat: stat, Of: s.all(of)}
}

func colorSet(colors []mana.Color) (set mana.Colors) {
	for _, c := range colors {
		set |= c.Set()
	}
	return set
}

func (g *english) addEach() {
	alias(g.each, "_", g.eachOf(singular))
	rule2(g.each, "_ and [for] each _", g.eachOf(singular), g.eachOf(singular), func(s *scope, a, b amount) ir.Amount {
		return ir.Sum{a(s), b(s)}
	})
	rule1(g.each, "of _", g.definite, func(s *scope, of group) ir.Amount { return ir.Count{Of: s.all(of)} })
	rule0(g.each, "1 life [you] lost this way", func(s *scope) ir.Amount { return s.amountOf("lost") })
	rule0(g.each, "{e} paid this way", func(s *scope) ir.Amount { return s.amountOf("paid") })
	rule0(g.each, "1 damage prevented this way", func(s *scope) ir.Amount { return s.amountOf("prevented") })
	rule0(g.each, "1 life you|they gained|lost", (*scope).thatMany)
}

// eachOf reads what can be counted, after "for each" in the singular or "the number of" in the plural.
func (g *english) eachOf(n number) *grammar.Phrase[amount] {
	p, kinds := grammar.New[amount](), only(g.kind, func(k *kind) bool { return k.is(n) })
	rule1(p, "_", kinds, func(s *scope, k *kind) ir.Amount {
		sel, _ := s.describe(k)
		if all, is := sel.(ir.All); is && !ir.Includes(all, ir.Affected) {
			s.counted = &referent{
				sel:    sel,
				class:  k.class,
				types:  k.types,
				plural: true,
				zone:   k.zone(),
				depth:  s.depth,
			}
		}
		return ir.Count{Of: sel}
	})
	fixed(p, "opponent(s) you have", ir.Amount(ir.Count{Of: ir.EachOpponent}))
	anyKind := optionalCounter(g.counter)
	rule2(p, "_ on|among _", anyKind, g.single, func(s *scope, kind ir.Counter, on group) ir.Amount {
		return ir.Counters{Kind: kind, On: s.all(on.loosely())}
	})
	rule2(p, "_ _ has|have", g.counter, g.players, func(s *scope, kind ir.Counter, on group) ir.Amount {
		return ir.Counters{Kind: kind, On: s.all(on)}
	})
	rule1(p, "_ removed this way", anyKind, func(s *scope, _ ir.Counter) ir.Amount { return s.amountOf("removed") })

	traits := table(map[string]ir.Trait{
		"card type(s)": ir.CardTypes, "color(s)": ir.Colors, "basic land type(s)": ir.BasicLandTypes,
		"different name(s)": ir.Names, "different power(s)": ir.Powers, "different mana value(s)": ir.ManaValues,
	})
	rule2(p, "_ among _", traits, g.group, func(s *scope, trait ir.Trait, among group) ir.Amount {
		return ir.Variety{Trait: trait, Among: s.all(among)}
	})
	rule1(p, "of _ colors", g.whose, func(s *scope, of group) ir.Amount {
		return ir.Variety{Trait: ir.Colors, Among: s.all(of)}
	})
	rule2(p, "_ mana symbol(s) in the mana cost(s) of _", g.color, g.single, func(s *scope, c mana.Color, of group) ir.Amount {
		return ir.Symbols{Colors: c.Set(), Among: s.all(of)}
	})
	fixed(p, "creature(s) in your party", ir.Amount(partySize))
	rule1(p, "color(s) of mana spent to cast _", g.definite, func(s *scope, spell group) ir.Amount {
		return ir.Spent{Colors: mana.AnyColor, Distinct: true, On: s.all(spell.loosely())}
	})
	rule1(p, "time(s) _ was kicked", g.definite, func(s *scope, spell group) ir.Amount {
		return ir.Tags{Tag: ir.Kicker, On: s.all(spell.loosely())}
	})
	g.addHistory(p, kinds)
	return p
}

var partySize = ir.Variety{
	Trait: ir.PartyRoles,
	Among: ir.All{Where: ir.Both(ir.HasType(card.Creatures), ir.YouControl)},
}

// optionalCounter is a kind of counter, or just "counter" for any.
func optionalCounter(kinds *grammar.Phrase[ir.Counter]) *grammar.Phrase[ir.Counter] {
	p := table(map[string]ir.Counter{"counter(s)": ir.AnyCounter})
	alias(p, "_", kinds)
	return p
}

func (g *english) addBounds() {
	grammar.Rule1(g.bound, "[exactly] _", g.number, func(n amount) bound { return bound{is: ir.Equal, than: n} })
	for words, is := range map[string]ir.Comparison{
		"_ or less|fewer": ir.AtMost, "_ or more|greater": ir.AtLeast, "at least _": ir.AtLeast,
		"less|fewer than _": ir.Below, "more|greater than _": ir.Above,
	} {
		grammar.Rule1(g.bound, words, g.number, func(n amount) bound { return bound{is: is, than: n} })
	}
	for words, is := range map[string]ir.Comparison{
		"less than": ir.Below, "less than or equal to": ir.AtMost, "greater than": ir.Above,
		"greater than or equal to": ir.AtLeast, "equal to": ir.Equal, "equal to or less than": ir.AtMost,
		"equal to or greater than": ir.AtLeast,
	} {
		for _, its := range []bool{true, false} {
			quantities := beginning(g.quantity, func(word string) bool {
				return (word == "its" || word == "their") == its
			})
			grammar.Rule1(g.bound, words+" _", quantities, func(n amount) bound {
				return bound{is: is, than: n, open: true, its: its}
			})
		}
	}
}

// howMany is a bound before a noun. A plain number there means at least so many.
func (g *english) howMany() *grammar.Phrase[bound] {
	p := table(map[string]bound{"a|an|any": {is: ir.AtLeast, than: constant(1)}, "no": {is: ir.Equal, than: constant(0)}})
	alias(p, "_", only(g.bound, func(b bound) bool { return b.is != ir.Equal && !b.open }))
	grammar.Rule1(p, "exactly _", g.number, func(n amount) bound { return bound{is: ir.Equal, than: n} })
	grammar.Rule1(p, "_", g.number, func(n amount) bound { return bound{is: ir.AtLeast, than: n} })
	return p
}

func (g *english) heldCounters() *grammar.Phrase[heldCounters] {
	p, kinds := grammar.New[heldCounters](), optionalCounter(g.counter)
	grammar.Rule2(p, "_ _", g.howMany(), kinds, func(b bound, kind ir.Counter) heldCounters {
		return heldCounters{kind, b}
	})
	grammar.Rule1(p, "_", kinds, func(kind ir.Counter) heldCounters {
		return heldCounters{kind, bound{is: ir.AtLeast, than: constant(1)}}
	})
	return p
}

// measure is so much of a noun: "two cards", "life equal to its power".
func (g *english) measure(noun string) *grammar.Phrase[amount] {
	p := grammar.New[amount]()
	alias(p, "_ [additional] "+noun, g.count)
	alias(p, noun+" equal to _", g.quantity)
	alias(p, "a|an number|amount of "+noun+" equal to _", g.quantity)
	rule2(p, "that many|much "+noun+" _ _", table(map[string]ir.N{"plus": 1, "minus": -1}), g.numeral,
		func(s *scope, sign ir.N, n int) ir.Amount { return ir.Sum{s.thatMany(), sign * ir.N(n)} })
	return p
}

// size is a power and a toughness, or a change in them.
type size struct{ power, toughness amount }

// sizes reads "2/2" and "X/X", or with signs "+1/+0" and "-X/-X".
func (g *english) sizes(signed bool) *grammar.Phrase[size] {
	p := grammar.New[size]()
	lookup(p, func(word string) (size, bool) {
		power, toughness, found := strings.Cut(word, "/")
		if !found {
			return size{}, false
		}
		z := size{readSize(power, signed), readSize(toughness, signed)}
		return z, z.power != nil && z.toughness != nil
	})
	return p
}

func readSize(text string, signed bool) amount {
	sign := ir.N(1)
	if signed {
		if text == "" || text[0] != '+' && text[0] != '-' {
			return nil
		}
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	if n, ok := readDigits(text); ok {
		return constant(sign * ir.N(n))
	}
	if text != "x" {
		return nil
	}
	return func(s *scope) ir.Amount {
		if signed {
			return times(sign, nonNegative(s.valueOfX()))
		}
		return s.valueOfX()
	}
}

// half is half an amount, which a later sentence must say how to round.
func (s *scope) half(of ir.Amount) ir.Amount {
	up, down := s.rides(roundsUp), s.rides(roundsDown)
	if up == down {
		s.doubt = "rounded which way"
	}
	return ir.Quotient{Of: of, By: 2, Up: up}
}
