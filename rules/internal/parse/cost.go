package parse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file reads a cost: what stands before a colon, after a keyword, or after "pay" and "unless".

func (g *english) addCosts() {
	energy := g.energy()
	paid := grammar.New[cost]()
	rule1(paid, "_", g.mana, (*scope).manaCost)
	rule2(paid, "_ for each _", g.mana, g.each, func(s *scope, m mana.Cost, each amount) ir.Cost {
		return ir.Cost{Mana: m, Times: each(s)}
	})
	rule3(paid, "_ plus an additional _ for each _", g.generic(), g.generic(), g.each,
		func(s *scope, base, more ir.N, each amount) ir.Cost {
			return ir.Cost{Mana: mana.Cost{Generic: 1}, Times: ir.Sum{base, times(more, each(s))}}
		})
	rule0(paid, "twice {x}", func(s *scope) ir.Cost {
		return ir.Cost{Mana: mana.Cost{Generic: 2}, Times: s.valueOfX()}
	})
	rule1(paid, "_", g.life(), func(s *scope, n amount) ir.Cost {
		return s.acts(func(s *scope) ir.Effect { return ir.LoseLife{Who: s.one(), N: n(s)} })
	})
	rule1(paid, "_", energy, func(s *scope, n amount) ir.Cost {
		return s.acts(func(s *scope) ir.Effect { return ir.RemoveCounters{From: s.one(), Kind: ir.Energy, N: n(s)} })
	})
	part := grammar.New[cost]()
	rule1(part, "pay(s) _", list(paid, "and"), (*scope).allCosts)
	rule1(part, "_", g.action, (*scope).acts)
	rule1(part, "waterbend(s) _", g.generic(), func(_ *scope, n ir.N) ir.Cost {
		return ir.Cost{Mana: mana.Cost{Generic: int(n)}, Bends: true}
	})
	rule1(part, "collect evidence _", g.digits, func(s *scope, n int) ir.Cost {
		s.require(n > 0 && (s.actor == nil || s.subject().isYou()), "who collects how much")
		return keyword.CollectEvidence(ir.N(n))
	})
	rule1(part, "have an opponent gain _", g.life(), func(s *scope, n amount) ir.Cost {
		return ir.Cost{Acts: []ir.Effect{ir.GainLife{Who: ir.Chosen{By: ir.You, From: ir.EachOpponent}, N: n(s)}}}
	})
	rule2(part, "remove any number of _ from _", g.counter, g.definite,
		func(s *scope, kind ir.Counter, from group) ir.Cost {
			s.require(!s.hasX && s.sentence == 0, "two unknown numbers")
			s.hasX, s.removedX = true, true
			return ir.Cost{Acts: []ir.Effect{ir.RemoveCounters{From: s.object(from), Kind: kind, N: ir.X}}}
		})
	rule1(g.payment, "_", list(part, "and"), (*scope).allCosts)

	item := grammar.New[cost]()
	rule1(item, "_", g.mana, (*scope).manaCost)
	fixed(item, "{t}", ir.Cost{Tap: true})
	fixed(item, "{q}", ir.Cost{Untap: true})
	alias(item, "_", part)
	rule2(item, "_ and _", g.action, g.action, func(s *scope, a, b effect) ir.Cost {
		return addCosts(s, s.acts(a), s.acts(b))
	})
	rule1(g.cost, "_", repeated(item, ","), (*scope).allCosts)
}

// energy reads "{E}{E}" and "eight {E}".
func (g *english) energy() *grammar.Phrase[amount] {
	p := grammar.New[amount]()
	grammar.Rule1(p, "_", repeated(table(map[string]bool{"{e}": true}), ""), func(symbols []bool) amount {
		return constant(ir.N(len(symbols)))
	})
	alias(p, "_ {e}", g.number)
	alias(p, "an amount of {e} equal to _", g.quantity)
	return p
}

func (s *scope) manaCost(m mana.Cost) ir.Cost {
	switch {
	case m.X == 0:
	case s.x != nil || s.hasX && s.sentence > 0:
		s.require(m == mana.Cost{X: 1}, "a known X among other mana")
		return ir.Cost{Mana: mana.Cost{Generic: 1}, Times: s.valueOfX()}
	default:
		s.hasX = true
	}
	return ir.Cost{Mana: m}
}

func (s *scope) allCosts(parts []cost) (total ir.Cost) {
	for _, part := range parts {
		total = addCosts(s, total, part(s))
	}
	return total
}

func addCosts(s *scope, a, b ir.Cost) ir.Cost {
	s.require(a.Mana == mana.Cost{} || b.Mana == mana.Cost{}, "mana twice")
	if b.Mana != (mana.Cost{}) {
		a.Mana, a.Times, a.Bends = b.Mana, b.Times, b.Bends
	}
	a.Tap, a.Untap, a.Acts = a.Tap || b.Tap, a.Untap || b.Untap, append(slices.Clip(a.Acts), b.Acts...)
	return a
}

// acts reads an action as a cost. What it chooses or moves is then named as Paid.
func (s *scope) acts(action effect) ir.Cost {
	known, targets, hadX, thatMuch := len(s.mentions), len(s.targets), s.hasX, s.thatMuch
	payer := s.chooser()
	s.hasX, s.readX = true, false
	s.clause++
	e := as(s, payer, func(s *scope) ir.Effect { return s.step(action) })
	s.hasX, s.thatMuch = hadX || s.readX, thatMuch
	s.clause++

	acts, several := e.(ir.Seq)
	if !several {
		acts = ir.Seq{e}
	}
	s.require(len(s.targets) == targets && !slices.ContainsFunc(acts, unpayable), "that is no cost")
	ir.Walk(acts, func(removal ir.RemoveCounters) {
		if isExactly(removal.N, ir.Many) {
			s.require(s.sentence == 0 && removal.Kind != ir.AnyCounter, "that is no cost")
			s.removedAll = true
		}
	})
	s.markPaid(known)
	for _, m := range s.mentions[known:] {
		m.lost = m.lost || several && !m.isSelf()
	}
	return ir.Cost{Acts: acts}
}

// markPaid has what a cost has just mentioned go by the name of Paid, as long as that leaves no doubt.
func (s *scope) markPaid(known int) {
	if s.tellPaidApart(known) {
		return
	}
	earlier := slices.ContainsFunc(s.mentions[:known], func(m mention) bool { return same(m.sel, paidFor) })
	fresh := false
	for _, m := range s.mentions[known:] {
		if m.site == 0 {
			continue
		}
		ofSelf := slices.ContainsFunc(s.mentions[known:], func(m mention) bool { return m.isSelf() })
		m.site, m.sel, m.lost = 0, paidFor, earlier || m.class == 0
		if ofSelf {
			m.sel, m.deed = ir.Union{}, ""
		}
		m.quiet, fresh = true, fresh || !ofSelf && m.class != 0
	}
	for _, m := range s.mentions[:known] {
		m.lost = m.lost || fresh && same(m.sel, paidFor)
	}
}

// tellPaidApart names the cards that a cost has just mentioned, and reports true, if all else that it chose is tokens.
func (s *scope) tellPaidApart(known int) bool {
	earlier := slices.DeleteFunc(slices.Clone(s.mentions[:known]), func(m mention) bool { return !same(m.sel, paidFor) })
	areTokens := slices.ContainsFunc(earlier, func(m mention) bool { return m.token })
	areCards := !slices.ContainsFunc(s.mentions[known:], func(m mention) bool { return m.class&^players != cards && m.site != 0 })
	if len(earlier) > 2 || !areTokens || !areCards || s.self().moved { // a choice is mentioned twice: with its deed too
		return false
	}
	for _, m := range earlier {
		m.lost = true
	}
	for _, m := range s.mentions[known:] {
		if m.site != 0 {
			m.site, m.sel, m.quiet = 0, ir.Among{Of: ir.Paid, Where: not(ir.IsToken)}, true
		}
	}
	return true
}

// paidFor is what was chosen to pay a cost.
var paidFor ir.Selector = ir.Paid

// apartFromSelf leaves the ability's source out of what was paid, if the cost moves that as well.
func (s *scope) apartFromSelf() {
	for _, m := range s.mentions {
		if same(m.sel, paidFor) && s.self().moved {
			m.sel = ir.Among{Of: ir.Paid, Where: ir.Another}
		}
	}
}

func unpayable(e ir.Effect) bool {
	switch e := e.(type) { //nolint:gochecksumtype // the rest are no payment
	case ir.Move:
		_, top := e.What.(ir.Top)
		_, several := e.What.(ir.Union)
		return top || several || e.Cause == destroyed
	case ir.LoseLife, ir.GainLife, ir.Tap, ir.Untap, ir.Reveal, ir.Mill, ir.PutCounters, ir.RemoveCounters, ir.Mark:
		return false
	case ir.Attach:
		return e.To != nil
	}
	return true
}

// loyaltyCosts reads "+1", "-X" and "0" (606.4).
func loyaltyCosts() *grammar.Phrase[cost] {
	p := grammar.New[cost]()
	lookup(p, func(word string) (cost, bool) {
		digits := strings.TrimLeft(word, "+-")
		n, ok := readDigits(digits)
		return func(s *scope) ir.Cost {
			var count ir.Amount = ir.N(n)
			if digits == "x" {
				count, s.hasX = ir.X, true
			}
			switch word[0] {
			case '+':
				return ir.Cost{Loyal: true, Acts: []ir.Effect{ir.PutCounters{On: ir.This, Kind: ir.Loyalty, N: count}}}
			case '-':
				return ir.Cost{
					Loyal: true,
					Acts:  []ir.Effect{ir.RemoveCounters{From: ir.This, Kind: ir.Loyalty, N: count}},
				}
			}
			return ir.Cost{Loyal: true}
		}, word == "0" || word == "-x" || ok && len(word) == len(digits)+1
	})
	return p
}

// participles are the verbs of costs, as they are said after "by".
var participles = map[string]string{
	"paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile", "removing": "remove",
	"tapping": "tap", "returning": "return",
}

// paying reads "paying 3 life and discarding a card", as if it were "pay 3 life and discard a card".
func (g *english) paying() *grammar.Phrase[cost] {
	p := grammar.New[cost]()
	p.Func(func(in *grammar.Input, at int, found []grammar.Match[cost]) []grammar.Match[cost] {
		words := slices.Clone(in.Words[at:])
		for i, word := range words {
			words[i] = cmp.Or(participles[word], word)
		}
		for _, m := range g.payment.At(grammar.NewInput(words), 0) {
			found = append(found, grammar.Match[cost]{Value: m.Value, End: at + m.End})
		}
		return found
	})
	return p
}

// generic reads "{2}".
func (g *english) generic() *grammar.Phrase[ir.N] {
	p := grammar.New[ir.N]()
	grammar.Rule1(p, "_", only(g.mana, func(c mana.Cost) bool { return c == mana.Cost{Generic: c.Generic} }),
		func(c mana.Cost) ir.N { return ir.N(c.Generic) })
	return p
}
