package outline

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// typical is what is assumed of a number that depends on the game.
const typical = 2

// unknown is an amount that is neither fixed nor one that clients can work out.
var unknown = card.ThatMany

// likely is a number to stand for an amount where the tree has room only for a fixed one. It has the right sign.
func likely(a ir.Amount) int {
	switch a := a.(type) { //nolint:gochecksumtype // an outline is a likeness
	case nil:
		return 0
	case ir.N:
		return int(min(a, mostTargets))
	case ir.Either:
		return likely(a.Else)
	case ir.Product:
		product := 1
		for _, part := range a {
			product *= likely(part)
		}
		return product
	default:
		return typical
	}
}

var statistics = map[ir.Stat]card.AmountKind{
	ir.Power: card.Power, ir.Toughness: card.Toughness, ir.Life: card.LifeTotal, ir.DamageTaken: card.DamageTaken,
}

func (s *scope) amount(a ir.Amount) card.Amount {
	switch a := a.(type) { //nolint:gochecksumtype // an outline is a likeness
	case nil, ir.N:
		return card.N(likely(a))
	case ir.Figure:
		if a == ir.X {
			return card.X
		}
	case ir.Count:
		of := s.selector(a.Of)
		if of.Kind == card.Matching {
			return card.Amount{Kind: card.Counted, Of: of}
		}
		return card.HowMany(of)
	case ir.Total:
		if kind, known := statistics[a.Stat]; known {
			return card.Amount{Kind: kind, Of: s.selector(a.Of)}
		}
	case ir.Counters:
		if a.Kind == ir.PlusOne {
			return card.CountersOn(s.selector(a.On))
		}
	case ir.Value:
		if value, known := s.values[ir.Var(a)]; known {
			return value
		}
	case ir.NonNegative:
		return s.amount(a.Of)
	case ir.Either:
		return s.amount(a.Else)
	case ir.Product:
		factor, per := s.factors(a)
		if per.Kind == card.Fixed {
			return card.N(factor)
		}
		return per
	default:
	}
	return unknown
}

// factors splits an amount into a fixed number and what multiplies it, which is Fixed if nothing does.
func (s *scope) factors(a ir.Amount) (factor int, per card.Amount) {
	product, is := a.(ir.Product)
	if !is {
		if per = s.amount(a); per.Kind == card.Fixed {
			return per.N, card.Amount{}
		}
		return 1, per
	}
	factor = 1
	for _, part := range product {
		n, each := s.factors(part)
		factor *= n
		if each.Kind != card.Fixed {
			per = each
		}
	}
	return factor, per
}

// doubtful is a condition that the tree has no word for. Clients take it that it may or may not hold.
var doubtful = card.Is(card.This)

func (s *scope) condition(c ir.Condition) card.Condition {
	switch c := c.(type) { //nolint:gochecksumtype // an outline is a likeness
	case nil:
		return card.Condition{}
	case ir.Fact:
		if c == ir.YourTurn {
			return card.YourTurn
		}
	case ir.Exists:
		return s.controls(c.Of, 1)
	case ir.Compare:
		count, counts := c.A.(ir.Count)
		if n, fixed := c.B.(ir.N); counts && fixed && c.Is == ir.AtLeast {
			return s.controls(count.Of, int(n))
		}
	case ir.Matches:
		return card.Condition{Kind: card.Matches, Subject: s.selector(c.Subject), Filter: s.filter(c.Is)}
	default:
	}
	return doubtful
}

func (s *scope) controls(of ir.Selector, n int) card.Condition {
	f := s.selector(of).Filter
	if f.Zone != card.Battlefield || f.Controller != card.YouControl {
		return doubtful
	}
	return card.Condition{Kind: card.Controls, Filter: f, AtLeast: n}
}
