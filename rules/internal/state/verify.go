package state

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Verify checks what must be true of the tables at every decision. It uses spare as scratch.
func (s *State) Verify(spare *State) error {
	return errors.Join(s.verifyZones(), s.verifyPlayers(), s.verifyCache(spare))
}

func (s *State) verifyZones() error {
	listed := make([]uint8, len(s.Objects))
	var err error
	count := func(ref play.Ref, zone card.Zone, owner play.Seat) {
		if o := s.Find(ref); o == nil || o.Zone != zone || owner != play.NoSeat && o.Owner != owner {
			err = fmt.Errorf("object %d is listed in a %v that it is not in", ref, zone)
			return
		}
		listed[ref.ID()]++
	}
	for _, ref := range s.Battlefield {
		count(ref, card.Battlefield, play.NoSeat)
	}
	for _, item := range s.Stack {
		if !item.Ref.IsAbility() {
			count(item.Ref, card.Stack, play.NoSeat)
		}
	}
	for seat := range play.Seat(s.Seats) {
		for _, zone := range [...]card.Zone{card.Library, card.Hand, card.Graveyard, card.Exiled} {
			for _, ref := range *s.List(seat, zone) {
				count(ref, zone, seat)
			}
		}
	}
	for id := 0; id < len(s.Objects) && err == nil; id++ {
		if o := &s.Objects[id]; o.Zone != card.Gone {
			err = s.verifyObject(o, int(listed[id]))
		}
	}
	return err
}

func (s *State) verifyObject(o *Object, listings int) error {
	def := s.Def(o).Def
	switch {
	case listings != 1:
		return fmt.Errorf("%s is listed in %d zones", def.Name, listings)
	case def.Token && o.Zone != card.Battlefield:
		return fmt.Errorf("a %s token is in a %v", def.Name, o.Zone)
	case s.Task != Over && (!s.Alive.Has(o.Owner) || !s.Alive.Has(o.Controller)):
		return fmt.Errorf("%s belongs to a player who has left", def.Name)
	case !o.Zone.Hidden() && o.KnownTo != play.Everyone, o.Zone == card.Hand && !o.KnownTo.Has(o.Owner):
		return fmt.Errorf("%s in a %v is unknown to a player who can see it", def.Name, o.Zone)
	case o.Attacking|o.Blocking != 0 && !s.Step.IsCombat():
		return fmt.Errorf("%s is in combat during %v", def.Name, s.Step)
	case o.ExiledBy != 0 && s.Permanent(o.ExiledBy) == nil:
		return fmt.Errorf("%s did not return from exile", def.Name)
	}
	return nil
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

func (s *State) verifyCache(fresh *State) error {
	fresh.CopyFrom(s)
	fresh.applyLayers()
	for _, ref := range s.Battlefield {
		if cached := s.At(ref); cached.Now != fresh.At(ref).Now {
			return fmt.Errorf("%s is cached as %+v, but is %+v", s.Def(cached).Def.Name, cached.Now, fresh.At(ref).Now)
		}
	}
	if !slices.Equal(s.Watchers, fresh.Watchers) || !slices.Equal(s.Discounters, fresh.Discounters) {
		return errors.New("the cached abilities at work are out of date")
	}
	return nil
}
