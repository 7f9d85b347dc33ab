package program

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file works out what a static ability looks at, so that the layers are applied again only when that changes.

func layersRead(scope ir.Static) (layers Layers) {
	ir.Walk(scope, func(p ir.Predicate) {
		switch p := p.(type) { //nolint:gochecksumtype // the default errs on the safe side
		case ir.HasType, ir.HasSubtype, ir.HasSupertype:
			layers |= TypeLayer
		case ir.HasColor:
			layers |= ColorLayer
		case ir.HasKeyword, ir.HasAbility:
			layers |= AbilityLayer
		case ir.And, ir.Or, ir.Not:
		case ir.Related:
			if p.How >= ir.SharesColor {
				layers |= TypeLayer | ColorLayer
			}
		default:
			layers |= TypeLayer | ColorLayer
		}
	})
	return layers
}

// senses errs on the side of SensesAnything, so that a new kind of node is slow before it is wrong.
func senses[Node any](node Node) (found Senses) {
	note := func(steady bool) {
		if !steady {
			found |= SensesAnything
		}
	}
	ir.Walk(node, func(p ir.Predicate) { note(isSteadyPredicate(p)) })
	ir.Walk(node, func(s ir.Selector) { note(isSteadySelector(s)) })
	ir.Walk(node, func(c ir.Condition) {
		switch c := c.(type) { //nolint:gochecksumtype // the default errs on the safe side
		case ir.Fact:
			found |= SensesTurn
			note(c == ir.YourTurn)
		case ir.During:
			note(false)
		default:
		}
	})
	ir.Walk(node, func(a ir.Amount) {
		switch a := a.(type) { //nolint:gochecksumtype // the default errs on the safe side
		case ir.Total:
			found |= SensesLife
			note(a.Stat == ir.Life || a.Stat == ir.FirstLife || a.Stat == ir.ManaValue)
		case ir.N, ir.Count, ir.Sum, ir.Product, ir.Quotient, ir.NonNegative, ir.Either, ir.Symbols, ir.Counters:
		default:
			note(false)
		}
	})
	return found
}

func isSteadyPredicate(p ir.Predicate) bool {
	switch p := p.(type) { //nolint:gochecksumtype // the default errs on the safe side
	case ir.And, ir.Or, ir.Not, ir.HasType, ir.HasSubtype, ir.HasSupertype, ir.HasColor, ir.HasKeyword, ir.HasChosen,
		ir.Named, ir.Such, ir.Tagged:
		return true
	case ir.Quality:
		return p == ir.Anything || p == ir.IsToken || p == ir.IsEquipped || p == ir.IsEnchanted
	case ir.Related:
		return p.How <= ir.HostOf || p.How >= ir.OpponentOf
	default:
		return false
	}
}

func isSteadySelector(s ir.Selector) bool {
	switch s := s.(type) { //nolint:gochecksumtype // the default errs on the safe side
	case ir.Role:
		return s <= ir.EachOpponent || s == ir.Candidate || s == ir.Affected
	case ir.All:
		return s.Zones&^ir.In(card.Battlefield) == 0
	case ir.Among, ir.Union, ir.ControllerOf, ir.OwnerOf:
		return true
	default:
		return false
	}
}

// typesNeeded is card types of which anything that a predicate admits has at least one, or none if it cannot tell.
func typesNeeded(p ir.Predicate) card.Types {
	switch p := p.(type) { //nolint:gochecksumtype // the default errs on the safe side
	case ir.HasType:
		return card.Types(p)
	case ir.HasSubtype:
		if _, listed := ir.ListedSubtype(ir.Subtype(p).String()); listed {
			return ir.Subtype(p).Of()
		}
	case ir.And:
		for _, part := range p {
			if types := typesNeeded(part); types != 0 {
				return types
			}
		}
	case ir.Or:
		var all card.Types
		for _, part := range p {
			types := typesNeeded(part)
			all |= types
			if types == 0 {
				return 0
			}
		}
		return all
	default:
	}
	return 0
}
