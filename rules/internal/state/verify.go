package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Auditor checks what must be true of the tables at every decision. It keeps its buffers between calls.
type Auditor struct {
	listed []bool // by ID
	fresh  State
}

// Verify returns an error only for a bug.
func (a *Auditor) Verify(s *State) error {
	return cmp.Or(a.verifyZones(s), s.verifyPlayers(), a.verifyCache(s))
}

func (a *Auditor) verifyZones(s *State) error {
	a.listed = slices.Grow(a.listed[:0], len(s.Objects))[:len(s.Objects)]
	clear(a.listed)
	err := a.verifyList(s, s.Battlefield, card.Battlefield, play.NoSeat)
	for _, item := range s.Stack {
		if !item.Ref.IsAbility() {
			err = cmp.Or(err, a.verifyList(s, []play.Ref{item.Ref}, card.Stack, play.NoSeat))
		}
	}
	for seat := range play.Seat(s.Seats) {
		for _, zone := range [...]card.Zone{card.Library, card.Hand, card.Graveyard, card.Exiled} {
			err = cmp.Or(err, a.verifyList(s, *s.List(seat, zone), zone, seat))
		}
	}
	for id, listed := range a.listed {
		if !listed && err == nil && s.Objects[id].Zone != card.Gone {
			return fmt.Errorf("%s is listed in no zone", s.Def(&s.Objects[id]).Def.Name)
		}
	}
	return err
}

// verifyList checks the objects listed in a zone, which is shared if it has no owner.
func (a *Auditor) verifyList(s *State, refs []play.Ref, zone card.Zone, owner play.Seat) error {
	for _, ref := range refs {
		o := s.Find(ref)
		if o == nil || o.Zone != zone || owner != play.NoSeat && o.Owner != owner || a.listed[ref.ID()] {
			return fmt.Errorf("object %d is listed twice, or in a %v that it is not in", ref, zone)
		}
		a.listed[ref.ID()] = true
		if problem := s.problemWith(o); problem != "" {
			return fmt.Errorf("%s in a %v %s", s.Def(o).Def.Name, zone, problem)
		}
	}
	return nil
}

func (s *State) problemWith(o *Object) string {
	switch {
	case o.Zone != card.Battlefield && s.Def(o).Def.Token:
		return "is a token"
	case s.Task != Over && (!s.Alive.Has(o.Owner) || !s.Alive.Has(o.Controller)):
		return "belongs to a player who has left"
	case !o.Zone.Hidden() && o.KnownTo != play.Everyone, o.Zone == card.Hand && !o.KnownTo.Has(o.Owner):
		return "is unknown to a player who can see it"
	case o.Attacking|o.Blocking != 0 && !s.Step.IsCombat():
		return "is in combat outside the combat phase"
	case o.ExiledBy != 0 && s.Permanent(o.ExiledBy) == nil:
		return "should have returned"
	default:
		return ""
	}
}

func (s *State) verifyPlayers() error {
	for seat := range s.Alive.All {
		if pool := s.Players[seat].Pool; slices.Min(pool[:]) < 0 {
			return fmt.Errorf("seat %d spent mana that it did not have", seat)
		}
	}
	if s.Task != Over && (s.Alive.Len() < play.MinSeats || !s.Alive.Has(s.Asked.Seat)) {
		return errors.New("the game waits for a player who has left, or has nobody to play against")
	}
	return nil
}

func (a *Auditor) verifyCache(s *State) error {
	fresh := &a.fresh
	fresh.CopyFrom(s)
	fresh.applyLayers()
	for _, ref := range s.Battlefield {
		if cached := s.At(ref); cached.Now != fresh.At(ref).Now {
			return fmt.Errorf("%s is cached as %+v, but is %+v", s.Def(cached).Def.Name, cached.Now, fresh.At(ref).Now)
		}
	}
	if !slices.Equal(s.Watchers, fresh.Watchers) || !slices.Equal(s.Discounters, fresh.Discounters) || s.Scalars != fresh.Scalars {
		return errors.New("the cached abilities at work are out of date")
	}
	return nil
}
