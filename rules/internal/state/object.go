package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Object is a card, a token or a copy of a spell.
type Object struct {
	Ref               play.Ref
	Card              program.CardID
	Flags             Flags
	Zone              card.Zone
	Owner, Controller play.Seat
	KnownTo           play.Seats
	GoadedUntil       play.Seats // each of these players' next turns
	EnteredUnder      play.Seat  // its controller, unless an effect says otherwise
	Defender          play.Seat  // while it is attacking or Withdrawn
	Permit            play.Permit

	Damage, Timestamp    int32
	Counters             int32 // +1/+1 ones, or if negative -1/-1 ones, since they cancel (704.5q)
	Marks                int32 // a planeswalker's loyalty, another permanent's hone counters, an emblem's level or a dungeon's room
	AttachedTo, ExiledBy play.Ref
	Attacking, Blocking  play.Ref

	Now program.Traits // worked out by Settle
}

// Flags are an object's yes-or-no facts. A zone change clears them.
type Flags uint16

// The flags.
const (
	Tapped         Flags = 1 << iota
	NewlyArrived         // since its controller's turn began
	Deathtouched         // since state-based actions were last checked
	SpareLegend          // was not the one kept
	Banishing            // something is exiled until it leaves
	ExileAfter           // a spell that is exiled rather than put into a graveyard
	Copy                 // of a spell
	Blocked              // stays so if its blockers leave (509.1h)
	BlocksOrdered        // its blockers have been put in order
	StruckFirst          // had first or double strike as the first-strike step began
	AssignsAsUsual       // declined to assign damage as though it weren't blocked
	Assigned             // in this damage step
	Withdrawn            // was attacking Defender until it was removed from this combat

	CombatFlags = Blocked | BlocksOrdered | StruckFirst | AssignsAsUsual | Assigned | Withdrawn
)

// Is reports whether any of the flags is set.
func (o *Object) Is(f Flags) bool { return o.Flags&f != 0 }

// Has reports whether the object has any of the keywords.
func (o *Object) Has(k card.Keywords) bool { return o.Now.Keywords&k != 0 }

// Obeys reports whether any of the rules applies to the object.
func (o *Object) Obeys(r card.Rules) bool { return o.Now.Rules&r != 0 }

// IsCreature reports whether the object is a creature, or a creature card or spell.
func (o *Object) IsCreature() bool { return o.Now.Types&card.Creatures != 0 }

// IsPlaneswalker reports whether the object is a planeswalker, or such a card or spell.
func (o *Object) IsPlaneswalker() bool { return o.Now.Types&card.Planeswalkers != 0 }

// AttacksSideOf reports whether the object is attacking a player or one of their planeswalkers.
func (o *Object) AttacksSideOf(seat play.Seat) bool { return o.Attacking != 0 && o.Defender == seat }

// isDefendedBy reports whether a player is the object's defending player, which outlasts its removal from combat (508.5).
func (o *Object) isDefendedBy(seat play.Seat) bool {
	return o.Defender == seat && (o.Attacking != 0 || o.Is(Withdrawn))
}

// Withdraw removes the object from a combat that goes on (506.4).
func (o *Object) Withdraw() {
	defender := o.Defender
	attacked := o.isDefendedBy(defender)
	o.LeaveCombat()
	if attacked {
		o.Defender, o.Flags = defender, o.Flags|Withdrawn
	}
}

// LeaveCombat forgets all that the object did in combat.
func (o *Object) LeaveCombat() {
	o.Attacking, o.Blocking, o.Defender, o.Flags = 0, 0, 0, o.Flags&^CombatFlags
}

// Sick reports whether summoning sickness holds the object back (302.6).
func (o *Object) Sick() bool { return o.Is(NewlyArrived) && o.IsCreature() && !o.Has(card.Haste) }

// At is the row of a Ref that is known to be valid, whatever object it holds now.
func (s *State) At(ref play.Ref) *Object { return &s.Objects[ref.ID()] }

// Def is an object's compiled card.
func (s *State) Def(o *Object) *program.Card { return s.Catalog.Cards[o.Card] }

// IsLegend reports whether an object is legendary, as printed or by an effect.
func (s *State) IsLegend(o *Object) bool { return s.Def(o).IsLegend || o.Obeys(card.CountsAsLegendary) }

// Protects reports whether an object has protection from one of another's colours.
func (s *State) Protects(o *Object, from play.Ref) bool {
	return o.Has(card.Protections) && s.hasProtectedColor(o, from)
}

func (s *State) hasProtectedColor(o *Object, from play.Ref) bool {
	return o.Now.Keywords.ProtectedFrom()&s.Def(s.LastKnown(from)).Def.Colors != 0
}

// InCommand finds a seat's emblem, dungeon or designation, or returns nil.
func (s *State) InCommand(seat play.Seat, kind card.Types) *Object {
	for _, ref := range s.Command {
		if o := s.At(ref); o.Owner == seat && o.Now.Types&kind != 0 {
			return o
		}
	}
	return nil
}

// Find returns the object if it still exists, or else nil. Any Ref is safe.
func (s *State) Find(ref play.Ref) *Object {
	if id := ref.ID(); int(id) < len(s.Objects) {
		if o := &s.Objects[id]; o.Ref == ref && o.Zone != card.Gone {
			return o
		}
	}
	return nil
}

// Permanent returns the object if it is still on the battlefield, or else nil.
func (s *State) Permanent(ref play.Ref) *Object {
	if o := s.Find(ref); o != nil && o.Zone == card.Battlefield {
		return o
	}
	return nil
}

// LastKnown returns an object as it is, or as it was when it left the battlefield or the stack.
func (s *State) LastKnown(ref play.Ref) *Object {
	if o := s.Find(ref); o != nil {
		return o
	}
	for i := len(s.Departed) - 1; i >= 0; i-- {
		if s.Departed[i].Ref == ref {
			return &s.Departed[i]
		}
	}
	return s.At(ref)
}

// Reserve adds empty rows until there are n.
func (s *State) Reserve(n int) {
	s.Objects = slices.Grow(s.Objects, max(n-len(s.Objects), 0))
	for len(s.Objects) < n {
		s.Objects = append(s.Objects, Object{Zone: card.Gone, KnownTo: play.Everyone})
	}
}

// Room is how many more objects can be given an ID.
func (s *State) Room() int { return int(play.LastID) - len(s.Objects) }

// Create adds an object that is in no zone yet. Pointers to objects do not outlive it.
func (s *State) Create(id program.CardID, owner play.Seat) play.Ref {
	ref := play.Ref(len(s.Objects))
	s.Objects = append(s.Objects, Object{Ref: ref, Card: id, Zone: card.Gone, Owner: owner, Controller: owner})
	return ref
}

// Reprint gives an object its printed characteristics, with its counters and goading.
func (s *State) Reprint(o *Object) { o.reprint(s.Def(o)) }

func (o *Object) reprint(def *program.Card) {
	o.Now = def.Printed
	o.Now.Power += o.Counters
	o.Now.Toughness += o.Counters
	o.Now.GoadedBy = o.GoadedUntil
}
