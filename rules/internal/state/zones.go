package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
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
	case card.Stack, card.Gone:
	}
	return nil
}

// After is the Ref that an object will have in another zone. A handle must not count a card's unseen moves.
func (o *Object) After(to card.Zone) play.Ref {
	if o.Zone.Hidden() && to.Hidden() {
		return o.Ref
	}
	return o.Ref.Successor()
}

// Relocate makes an object a new one in another zone (400.7). What leaves the battlefield stays in its list until
// Sweep, so that a batch costs one pass.
func (s *State) Relocate(o *Object, to card.Zone) {
	s.unlist(o)
	s.Checked = s.Checked && !s.StateTriggers // even a land or a card in hand may set one off (603.8)
	ref, known, def := o.After(to), o.KnownTo, s.Catalog.Cards[s.Own(o).Whole]
	if to == card.Hand {
		known |= s.Onlookers(o.Owner.Set())
	} else if to != card.Library {
		known = play.Everyone
	}
	if o.Zone == card.Battlefield {
		s.Checked = false
	}
	missed := o.Zone == card.Battlefield && !s.noteLeaving(o)
	noticed := to == card.Battlefield && (def.AtWork && !def.OnlyWatches || def.Printed.Types&s.Noticed != 0)
	if missed || noticed || def.WorksIn&ir.In(o.Zone, to) != 0 || s.Senses&program.SensesAnything != 0 ||
		s.Elsewhere || s.Commander(o.Ref) != nil {
		s.Touch()
	}
	owner, flags := o.Owner, o.Flags&Token
	if to == card.Gone {
		flags |= o.Flags & Copy // so that what waits for a card can tell
	}
	*o = Object{}
	o.Now, o.Ref, o.Card, o.Zone, o.Flags = def.Printed, ref, def.Whole, to, flags
	o.Owner, o.Controller, o.EnteredUnder, o.KnownTo = owner, owner, owner, known
	if list := s.List(o.Owner, to); list != nil {
		*list = append(*list, ref)
	}
}

func (s *State) unlist(o *Object) {
	switch o.Zone {
	case card.Battlefield, card.Gone:
	case card.Stack:
		s.Unstack(o.Ref)
	case card.Library, card.Hand, card.Graveyard, card.Exiled, card.Command:
		list := s.List(o.Owner, o.Zone)
		for i, ref := range slices.Backward(*list) {
			if ref == o.Ref {
				*list = append((*list)[:i], (*list)[i+1:]...)
				break
			}
		}
	}
}

// Sweep drops from the battlefield's list what has left it, or phased out.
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

// Enter gives an object what a move onto the battlefield says it enters with, counters aside.
func (s *State) Enter(o *Object, e *Event) {
	o.Controller, o.EnteredUnder, o.AttachedTo, o.CopyOf = e.Player, e.Player, e.Other, e.Face
	o.Flags |= NewlyArrived
	if e.Is(EntersTapped) {
		o.Flags |= Tapped
	}
	own := s.Own(o)
	atNight := s.Time == Night && own.Printed.Keywords&ir.Daybound != 0 // 702.145b
	if (e.Is(EntersTransformed) || atNight) && own.Second != 0 {
		o.Card = own.Second
	}
	if e.Is(EntersFaceDown) {
		o.Flags |= FaceDown
	}
	if e.Is(EntersWarded) {
		o.Flags |= Warded
	}
	if o.Card != o.Now.Card || o.CopyOf != 0 || o.Is(FaceDown) {
		s.Reprint(o)
		s.Touch()
	}
}

// IsDueBack reports whether what an exiled card was exiled until has happened (610.3).
func (s *State) IsDueBack(o *Object) bool {
	from := Item{Scope: Scope{Source: o.ExiledBy, Controller: o.ExiledFor}}
	return s.Holds(&from, s.Catalog.Abilities[o.Return].If)
}

// lastStacked is an item on the stack, or a spell as it was when something removed it from there (608.2h).
func (s *State) lastStacked(ref play.Ref) *Item {
	if i := slices.IndexFunc(s.Removed, func(item Item) bool { return item.Ref == ref }); i >= 0 {
		return &s.Removed[i]
	}
	return s.Stacked(ref)
}
