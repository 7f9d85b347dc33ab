package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// List is the list of a zone's objects: a seat's own, or a shared one.
// The stack and the outside of the game have none.
func (s *State) List(seat play.Seat, zone card.Zone) *[]play.Ref {
	switch zone {
	case card.Battlefield:
		return &s.Battlefield
	case card.Command:
		return &s.Command
	case card.Library:
		return &s.Zones[seat].Library
	case card.Hand:
		return &s.Zones[seat].Hand
	case card.Graveyard:
		return &s.Zones[seat].Graveyard
	case card.Exiled:
		return &s.Zones[seat].Exile
	default:
		return nil
	}
}

// Relocate makes an object a new one in another zone (400.7). What leaves the
// battlefield stays in its list until Sweep, so that a batch costs one pass.
func (s *State) Relocate(o *Object, to card.Zone) {
	s.unlist(o)
	ref, known := o.Ref, o.KnownTo
	if !o.Zone.Hidden() || !to.Hidden() { // a handle must not count a card's unseen moves
		ref = ref.Successor()
	}
	if to == card.Hand {
		known |= o.Owner.Set()
	} else if to != card.Library {
		known = play.Everyone
	}
	if o.Zone == card.Battlefield || to == card.Battlefield && !s.Def(o).Inert {
		s.Touch()
	}
	*o = Object{Ref: ref, Card: s.Def(o).Whole, Zone: to, Owner: o.Owner, Controller: o.Owner, EnteredUnder: o.Owner, KnownTo: known}
	s.Reprint(o)
	if list := s.List(o.Owner, to); list != nil {
		*list = append(*list, ref)
	}
}

func (s *State) unlist(o *Object) {
	switch o.Zone {
	case card.Battlefield, card.Gone:
	case card.Stack:
		s.Unstack(o.Ref)
	default:
		list := s.List(o.Owner, o.Zone)
		for i, ref := range slices.Backward(*list) {
			if ref == o.Ref {
				*list = append((*list)[:i], (*list)[i+1:]...)
				break
			}
		}
	}
}

// Sweep drops from the battlefield's list what has left it.
func (s *State) Sweep() {
	s.Battlefield = slices.DeleteFunc(s.Battlefield, func(ref play.Ref) bool { return s.Find(ref) == nil })
}

// Stacked finds a spell or ability on the stack, or returns nil.
func (s *State) Stacked(ref play.Ref) *Item {
	if i := s.stackIndex(ref); i >= 0 {
		return &s.Stack[i]
	}
	return nil
}

// Unstack takes an item off the stack, if it is there.
func (s *State) Unstack(ref play.Ref) {
	if i := s.stackIndex(ref); i >= 0 {
		s.Stack = slices.Delete(s.Stack, i, i+1)
	}
}

func (s *State) stackIndex(ref play.Ref) int {
	i := len(s.Stack) - 1
	for i >= 0 && s.Stack[i].Ref != ref {
		i--
	}
	return i
}
