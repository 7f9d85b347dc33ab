package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Sieve is the commonest parts of a predicate, as plain fields. Going through many objects, it passes over most of
// them, and often settles the rest, without walking the predicate for each.
type Sieve struct {
	types    card.Types // it has one of these, if any is set
	subtype  ir.Subtype
	seats    play.Seats // its controller is one of these
	except   play.Ref
	complete bool // the predicate asks nothing more
}

// SieveFor makes the sieve of a predicate on objects.
func (s *State) SieveFor(from *Item, p ir.Predicate) Sieve {
	sieve := Sieve{seats: play.Everyone, complete: true}
	if parts, isAnd := p.(ir.And); isAnd {
		for _, part := range parts {
			s.narrow(&sieve, from, part)
		}
	} else if p != nil {
		s.narrow(&sieve, from, p)
	}
	return sieve
}

func (s *State) narrow(sieve *Sieve, from *Item, p ir.Predicate) {
	switch p := p.(type) { //nolint:gochecksumtype // the rest are left to Test
	case ir.HasType:
		if sieve.types == 0 {
			sieve.types = card.Types(p)
			return
		}
	case ir.HasSubtype:
		if sieve.subtype == 0 {
			sieve.subtype = ir.Subtype(p)
			return
		}
	case ir.Related:
		if role, isRole := p.To.(ir.Role); isRole && p.How == ir.ControlledBy && role != ir.Candidate {
			sieve.seats &= s.seatsOf(from, role)
			return
		}
	case ir.Not:
		if r, related := p.P.(ir.Related); related && r.How == ir.Is && r.To == ir.Selector(ir.This) {
			sieve.except = s.Follow(from, from.Source)
			return
		}
	default:
	}
	sieve.complete = false
}

// seatsOf is PlayersOf, but as Names has it: a player who has left is still "you" or an opponent.
func (s *State) seatsOf(from *Item, role ir.Role) play.Seats {
	switch role { //nolint:exhaustive // the rest name only players who are in the game
	case ir.You:
		return from.Controller.Set()
	case ir.EachOpponent:
		return play.Everyone &^ s.Side(from.Controller)
	default:
		return s.PlayersOf(from, role)
	}
}

// Stops reports whether an object fails the sieve. It spells out Seats.Has, less the test for NoSeat.
func (sieve *Sieve) Stops(o *Object) bool {
	return sieve.types != 0 && o.Now.Types&sieve.types == 0 || sieve.seats>>(o.Controller&7)&1 == 0 || o.Ref == sieve.except
}

// appendAdmitted appends those of some objects that a predicate admits. It may be given the arena.
func (s *State) appendAdmitted(dst *[]play.Ref, from *Item, p ir.Predicate, refs []play.Ref) {
	if len(refs) == 0 {
		return
	}
	sieve, objects := s.SieveFor(from, p), s.Objects
	for _, ref := range refs {
		o := &objects[ref.ID()]
		if sieve.Stops(o) || sieve.subtype != 0 && !o.Now.HasSubtype(sieve.subtype) {
			continue
		}
		if sieve.complete || s.Test(from, p, ref, o) {
			*dst = append(*dst, ref)
		}
	}
}
