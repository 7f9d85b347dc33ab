package parse

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file builds the nodes of package ir, each as simply as it can be said, and asks simple things of them.

func same[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

// times multiplies, as simply as it can be said. A nil factor is one.
func times(a, b ir.Amount) ir.Amount {
	switch {
	case b == nil:
		return a
	case a == nil, isExactly(a, 1):
		return b
	case isExactly(a, 0), isExactly(b, 1):
		return a
	}
	return ir.Product{a, b}
}

// nonNegative keeps an amount from going below zero, if it could (107.1b).
func nonNegative(a ir.Amount) ir.Amount {
	if ir.Contains[ir.Stat](a) || ir.Contains[ir.Sum](a) || ir.Contains[ir.Value](a) {
		return ir.NonNegative{Of: a}
	}
	return a
}

// negated is an amount's negative, as simply as it can be said.
func negated(a ir.Amount) ir.Amount {
	if product, is := a.(ir.Product); is && isNegated(a) {
		return times(ir.Minus(product[0]), product[1])
	}
	return ir.Minus(a)
}

func isNegated(a ir.Amount) bool {
	product, is := a.(ir.Product)
	if !is {
		return false
	}
	factor, fixed := product[0].(ir.N)
	return fixed && factor < 0
}

func constant(n ir.N) amount { return func(*scope) ir.Amount { return n } }

// known is an amount that has already been worked out.
func known(n ir.Amount) amount { return func(*scope) ir.Amount { return n } }

func always(test ir.Predicate) predicate { return func(*scope) ir.Predicate { return test } }

func not(p ir.Predicate) ir.Predicate {
	if twice, is := p.(ir.Not); is {
		return twice.P
	}
	if p == nil {
		p = ir.Anything
	}
	return ir.Not{P: p}
}

func such(a ir.Amount, is ir.Comparison, b ir.Amount) ir.Predicate {
	return ir.Such{That: ir.Compare{A: a, Is: is, B: b}}
}

// either is Or, as simply as it can be said. A nil part admits everything, and so then does the whole.
func either(tests ...ir.Predicate) ir.Predicate {
	var types ir.HasType
	var colors ir.HasColor
	var rest ir.Or
	for _, test := range tests {
		switch test := test.(type) { //nolint:gochecksumtype // the rest are kept as they are
		case nil:
			return nil
		case ir.HasType:
			types |= test
		case ir.HasColor:
			colors |= test
		default:
			rest = append(rest, test)
		}
	}
	if colors != 0 {
		rest = prepend[ir.Predicate](colors, rest)
	}
	if types != 0 {
		rest = prepend[ir.Predicate](types, rest)
	}
	if len(rest) == 1 {
		return rest[0]
	}
	return rest
}

func orAnything(test ir.Predicate) ir.Predicate {
	if test == nil {
		return ir.Anything
	}
	return test
}

// asks reports whether a test is one of those that a predicate requires.
func asks(whole, test ir.Predicate) bool {
	parts, _ := whole.(ir.And)
	return slices.ContainsFunc(parts, func(part ir.Predicate) bool { return same(part, test) })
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

func allOf(parts []ir.Condition) (all ir.Condition) {
	for _, part := range parts {
		all = both(all, part)
	}
	return all
}

func modifications(all ...ir.Modification) []ir.Modification { return all }

func has(kinds ...ir.Kind) (granted ir.Grant) {
	for _, kind := range kinds {
		granted.Abilities = append(granted.Abilities, ir.Ability{Is: kind})
	}
	return granted
}

// gathering adds to a variable.
func gathering(all ir.Var, more ir.Selector) ir.Effect {
	return ir.Let{As: all, Be: ir.Union{all, more}}
}

func during(steps ...play.Step) ir.Condition { return ir.During(ir.StepsOf(steps...)) }

var onBattlefield ir.Predicate = ir.InZone(ir.In(card.Battlefield))

var anyMana = mana.AnyColor | mana.Colorless.Set()

// isExactly reports whether an amount is a plain number, and that one.
func isExactly(a ir.Amount, n ir.N) bool { return a == ir.Amount(n) }

// nonzero holds if an amount is at least one.
func nonzero(a ir.Amount) ir.Condition { return ir.Compare{A: a, Is: ir.AtLeast, B: ir.N(1)} }

// ever admits what an amount, such as a count of events, is at least one for.
func ever(a ir.Amount) ir.Predicate { return ir.Such{That: nonzero(a)} }

func controlledBy(who ir.Selector) ir.Predicate { return ir.Related{How: ir.ControlledBy, To: who} }
