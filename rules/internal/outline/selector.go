package outline

import (
	"math/bits"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// scope is what the names in one body stand for. A variable is outlined as whatever was put in it.
type scope struct {
	targets []card.Selector
	named   map[ir.Var]ir.Selector
	values  map[ir.Var]card.Amount
	moved   map[ir.Target]bool
}

// mostTargets stands for "any number".
const mostTargets = 99

func target(t *ir.TargetSpec, slot int) card.Selector {
	s := card.Selector{Kind: card.Targeted, Slot: slot, Apart: t.Apart, Filter: new(scope).filter(t.Objects)}
	s.Min, s.Max = bounds(t.Min, t.Max)
	s.Filter.Zone = t.Zone
	ownerAsController(&s.Filter)
	switch {
	case t.Players == nil:
	case t.Objects != nil:
		s.Admits = card.ObjectsOrPlayers
	case playersOf(t.Players) == card.OpponentControls:
		s.Admits = card.Opponents
	default:
		s.Admits = card.Players
	}
	return s
}

func bounds(least, most ir.Amount) (int, int) {
	low, high := 1, 1
	if least != nil {
		n, _ := least.(ir.N)
		low = int(n)
	}
	if most != nil {
		high = likely(most)
	}
	return min(low, mostTargets), min(max(low, high), mostTargets)
}

var roles = map[ir.Role]card.Selector{
	ir.This:            card.This,
	ir.You:             card.You,
	ir.Host:            card.Attached,
	ir.EachPlayer:      card.EachPlayer,
	ir.EachOpponent:    card.EachOpponent,
	ir.ActivePlayer:    card.ThatPlayer,
	ir.DefendingPlayer: card.ThatPlayer,
	ir.Monarch:         card.ThatPlayer,
	ir.ChosenPlayer:    card.ThatPlayer,
	ir.EventObject:     card.It,
	ir.EventOther:      card.TheOther,
	ir.EventPlayer:     card.ThatPlayer,
	ir.EventController: card.ThatController,
	ir.Candidate:       card.Those,
	ir.Affected:        card.Those,
	ir.Linked:          card.Those,
	ir.Partner:         card.Those,
	ir.Commanders:      card.Those,
	ir.Granter:         card.Those,
}

// resolve looks through a variable to what it holds, if that is known.
func (s *scope) resolve(of ir.Selector) ir.Selector {
	if v, is := of.(ir.Var); is && s.named[v] != nil {
		return s.named[v]
	}
	return of
}

func (s *scope) name(v ir.Var, as ir.Selector) {
	if s.named == nil {
		s.named = map[ir.Var]ir.Selector{}
	}
	// One that mentions a variable could come to mention itself.
	if as = s.resolve(as); !mentions(as, v) {
		s.named[v] = as
	}
}

func mentions(of ir.Selector, v ir.Var) (found bool) {
	ir.Walk(of, func(other ir.Var) { found = found || other >= v && other != ir.Paid })
	return found
}

// selector outlines every mention of a target as its first, so that each says what may be targeted.
func (s *scope) selector(of ir.Selector) card.Selector {
	switch of := s.resolve(of).(type) {
	case ir.Role:
		return roles[of]
	case ir.Target:
		if int(of) < len(s.targets) {
			return s.targets[of]
		}
	case ir.Var:
		if of == ir.Paid {
			return card.TheSacrificed
		}
	case ir.All:
		f := s.filter(of.Where)
		f.Zone = zone(of.Zones)
		ownerAsController(&f)
		return card.Selector{Kind: card.Matching, Filter: f}
	case ir.Among:
		some := s.selector(of.Of)
		if some.Kind == card.Matching {
			s.narrow(&some.Filter, of.Where)
		}
		return some
	case ir.Union:
		if len(of) > 0 {
			return s.selector(of[0])
		}
	case ir.ControllerOf:
		return controllerOf(s.selector(of.Of))
	case ir.OwnerOf:
		return controllerOf(s.selector(of.Of))
	case ir.Top:
		return card.Selector{Kind: card.Matching, Filter: card.Filter{Zone: card.Library}}
	case ir.Chosen:
		some := s.selector(of.From)
		if some.Kind == card.Matching {
			some.Kind = card.Remembered
			some.Min, some.Max = bounds(of.Min, of.Max)
		}
		return some
	case ir.Earlier:
	case nil:
		return card.Selector{}
	}
	return card.Those
}

func controllerOf(of card.Selector) card.Selector {
	switch of.Kind {
	case card.Targeted:
		return card.Selector{Kind: card.TargetController, Slot: of.Slot}
	case card.Source:
		return card.You
	default:
		return card.ThatController
	}
}

// zone is the first of a set, and the battlefield for none.
func zone(zones ir.Zones) card.Zone {
	if zones == 0 {
		return card.Battlefield
	}
	return card.Zone(bits.TrailingZeros8(uint8(zones)))
}

// ownerAsController follows a Filter's way of saying "your graveyard".
func ownerAsController(f *card.Filter) {
	if f.Zone != card.Battlefield && f.Zone != card.Stack && f.Owner != card.Anyone {
		f.Controller, f.Owner = f.Owner, card.Anyone
	}
}

// identity is the role that a predicate says its candidate is, or could be.
func identity(p ir.Predicate) ir.Selector {
	var parts []ir.Predicate
	switch p := p.(type) { //nolint:gochecksumtype // an outline is a likeness
	case ir.Related:
		if role, is := p.To.(ir.Role); is && p.How == ir.Is {
			return role
		}
	case ir.And:
		parts = p
	case ir.Or:
		parts = p
	default:
	}
	for _, part := range parts {
		if role := identity(part); role != nil {
			return role
		}
	}
	return nil
}

func isItself(p ir.Predicate) bool { return identity(p) == ir.This }

// playersOf is the side of the players that a predicate admits.
func playersOf(p ir.Predicate) card.Relation {
	if identity(p) == ir.You {
		return card.YouControl
	}
	side := card.Anyone
	ir.Walk(p, func(r ir.Related) {
		if r.How == ir.OpponentOf {
			side = card.OpponentControls
		}
	})
	return side
}

func (s *scope) filter(p ir.Predicate) (f card.Filter) {
	s.narrow(&f, p)
	return f
}

var qualities = map[ir.Quality]card.Qualities{
	ir.IsToken: card.IsToken, ir.IsTapped: card.Tapped, ir.IsAttacking: card.Attacking, ir.IsEquipped: card.Equipped,
}

// narrow adds what a Filter can say of a predicate. Its sets mean "any of", so an And of types admits too much.
func (s *scope) narrow(f *card.Filter, p ir.Predicate) {
	switch p := p.(type) {
	case ir.And:
		for _, part := range p {
			s.narrow(f, part)
		}
	case ir.Or:
		for _, part := range p {
			one := s.filter(part)
			f.Types |= one.Types
			f.Colors |= one.Colors
			f.Subtypes = append(f.Subtypes, one.Subtypes...)
		}
	case ir.Not:
		exclude(f, s.filter(p.P), p.P)
	case ir.HasType:
		f.Types |= card.Types(p)
	case ir.HasSupertype:
		f.Supertypes |= card.Supertypes(p)
	case ir.HasSubtype:
		f.Subtypes = append(f.Subtypes, card.Subtype(ir.Subtype(p).String()))
	case ir.HasColor:
		f.Colors |= mana.Colors(p)
	case ir.HasKeyword:
		f.Keywords |= ir.Keywords(p).Exported()
	case ir.InZone:
		f.Zone = zone(ir.Zones(p))
	case ir.Quality:
		f.Qualities |= qualities[p]
	case ir.Related:
		s.relate(f, p)
	case ir.Such:
		s.limit(f, p.That)
	case ir.HasCost, ir.HasAbility, ir.HasChosen, ir.Named, ir.Tagged, nil:
	}
}

func exclude(f *card.Filter, excluded card.Filter, p ir.Predicate) {
	f.NotTypes |= excluded.Types
	f.NotColors |= excluded.Colors
	if excluded.Qualities&card.IsToken != 0 {
		f.Qualities |= card.Nontoken
	}
	if excluded.Controller == card.YouControl {
		f.Controller = card.YouDoNotControl
	}
	if isItself(p) {
		f.Qualities |= card.Other
	}
}

func (s *scope) relate(f *card.Filter, r ir.Related) {
	switch r.How { //nolint:exhaustive // an outline is a likeness
	case ir.ControlledBy:
		f.Controller = s.side(r.To)
	case ir.OwnedBy:
		f.Owner = s.side(r.To)
	case ir.AttachedTo:
		if s.selector(r.To).Kind == card.Source {
			f.Qualities |= card.AttachedToThis
		}
	default:
	}
}

func (s *scope) side(players ir.Selector) card.Relation {
	if players == ir.DefendingPlayer {
		return card.DefenderControls
	}
	switch s.selector(players).Kind {
	case card.Controller:
		return card.YouControl
	case card.AllOpponents:
		return card.OpponentControls
	case card.Targeted, card.TargetController:
		return card.TargetControls
	case card.EventPlayer, card.EventController:
		return card.ThatPlayerControls
	default:
		return card.Anyone
	}
}

// limit adds a bound on power, toughness or mana value.
func (s *scope) limit(f *card.Filter, that ir.Condition) {
	compare, _ := that.(ir.Compare)
	stat, measured := compare.A.(ir.Total)
	n, _ := compare.B.(ir.N)
	switch {
	case !measured:
	case stat.Stat == ir.ManaValue && compare.Is == ir.AtMost:
		f.MaxValue = new(s.amount(compare.B))
	case stat.Stat == ir.Power && compare.Is == ir.AtMost:
		f.MaxPower = int(n)
	case stat.Stat == ir.Power && compare.Is == ir.AtLeast:
		f.MinPower = int(n)
	case stat.Stat == ir.Toughness && compare.Is == ir.AtLeast:
		f.MinToughness = int(n)
	}
}
