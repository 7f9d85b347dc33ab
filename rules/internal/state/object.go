package state

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Object is a card, a token or a copy of a spell.
type Object struct {
	Now program.Traits // worked out by Settle

	Ref                  play.Ref
	Flags                Flags
	Damage, Timestamp    int32
	AttachedTo, ExiledBy play.Ref
	Attacking, Blocking  play.Ref

	Card   program.CardID    // the face that is up, or would be if it were not face down
	CopyOf program.CardID    // what it entered as a copy of
	Return program.AbilityID // whose condition, seen from ExiledBy, brings it back from exile
	Level  int16             // an emblem's, or a dungeon's room
	Permit Permit

	Zone              card.Zone
	Owner, Controller play.Seat
	KnownTo           play.Seats
	GoadedUntil       play.Seats // each of these players' next turns
	EnteredUnder      play.Seat  // its controller, unless an effect says otherwise
	Defender          play.Seat  // while it is attacking or Withdrawn
	ExiledFor         play.Seat  // who controlled the effect that Return belongs to
}

// Permit lets a player play a card from where it lies.
type Permit struct {
	Way   ir.Tag // the only one that it can be cast by, if any
	Until play.Permit
	Seat  play.Seat
	Terms Terms
}

// Terms are the yes-or-no parts of a Permit. See ir.Allow.
type Terms uint16

// The terms.
const (
	SpellsOnly Terms = 1 << iota
	Free
	AnyMana
	NotYet
	AsSorcery
	ForTwo
	AsAdventure // it may be cast as its Adventure, though it lasts as long as AfterAdventure does
	AnyType
	ThenExiled
)

// Flags are an object's yes-or-no facts. A zone change clears them.
type Flags uint32

// The flags.
const (
	Tapped         Flags = 1 << iota
	NewlyArrived         // since its controller's turn began
	Recent               // it was NewlyArrived as its controller's latest turn began
	Deathtouched         // since state-based actions were last checked
	SpareLegend          // was not the one kept
	ExileAfter           // a spell that is exiled rather than put into a graveyard
	ExileAlways          // or anywhere else (702.34a)
	Copy                 // of a spell, or of a card that is about to be cast
	Token                //
	FaceDown             //
	Warded               // while it is face down
	Manifested           //
	Bestowed             //
	Uncounterable        // by the mana that paid for it
	PhasedOut            //
	PhasedWithHost       // 702.26g
	StaysTapped          // by its controller's choice, in this untap step
	Blocked              // stays so if its blockers leave (509.1h)
	BlocksOrdered        // its blockers have been put in order
	StruckFirst          // had first or double strike as the first-strike step began
	AssignsAsUsual       // declined to assign damage as though it weren't blocked
	Assigned             // in this damage step
	Withdrawn            // was attacking Defender until it was removed from this combat
	Drafted              // another player has chosen that it attacks, and its controller has yet to declare
	Withheld             // or that it does not
	Unpaid               // it was Drafted, but its controller would not pay for its attack

	CombatFlags = Blocked | BlocksOrdered | StruckFirst | AssignsAsUsual | Assigned | Withdrawn |
		Drafted | Withheld | Unpaid
)

// Is reports whether any of the flags is set.
func (o *Object) Is(f Flags) bool { return o.Flags&f != 0 }

// Has reports whether the object has any of the keywords.
func (o *Object) Has(k card.Keywords) bool { return o.Now.Keywords&ir.Keywords(k) != 0 }

// HasAny is Has for the keywords that only package ir knows.
func (o *Object) HasAny(k ir.Keywords) bool { return o.Now.Keywords&k != 0 }

// Obeys reports whether a rule is imposed on the object, if only toward some things.
func (o *Object) Obeys(r ir.Rule) bool { return o.Now.Rules&program.RuleBit(r) != 0 }

// IsCreature reports whether the object is a creature, or a creature card or spell.
func (o *Object) IsCreature() bool { return o.Now.Types&card.Creatures != 0 }

// IsPlaneswalker reports whether the object is a planeswalker, or such a card or spell.
func (o *Object) IsPlaneswalker() bool { return o.Now.Types&card.Planeswalkers != 0 }

// IsAura reports whether the object is an Aura.
func (o *Object) IsAura() bool {
	return o.Now.Types&card.Enchantments != 0 && o.Now.Subtypes.Has(ir.Aura)
}

// IsEquipment reports whether the object is an Equipment.
func (o *Object) IsEquipment() bool { return o.Now.Subtypes.Has(ir.Equipment) }

// IsLegend reports whether the object is legendary.
func (o *Object) IsLegend() bool { return o.Now.Supertypes&card.Legendary != 0 }

// HasText reports whether the object still has the abilities of its text.
func (o *Object) HasText() bool { return o.Now.Status&program.Stripped == 0 }

// Attacks reports whether the object is attacking one of some players, or a planeswalker of theirs.
func (o *Object) Attacks(side play.Seats) bool { return o.Attacking != 0 && side.Has(o.Defender) }

// hasDefender reports whether the object has a defending player, which outlasts its removal from combat (508.5).
func (o *Object) hasDefender() bool { return o.Attacking != 0 || o.Is(Withdrawn) }

// Withdraw removes the object from a combat that goes on (506.4).
func (o *Object) Withdraw() {
	defender, attacked := o.Defender, o.hasDefender()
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

// TooNewToTap reports whether summoning sickness keeps it from paying {T} or {Q}.
func (o *Object) TooNewToTap() bool { return o.Sick() && !o.Obeys(ir.TapsAtOnce) }

// At is the row of a Ref that is known to be valid, whatever object it holds now.
func (s *State) At(ref play.Ref) *Object { return &s.Objects[ref.ID()] }

// Def is the compiled card whose cost and text an object has now.
func (s *State) Def(o *Object) *program.Card { return s.Catalog.Cards[o.Now.Card] }

// Own is the compiled card that an object is, whatever it is a copy of.
func (s *State) Own(o *Object) *program.Card { return s.Catalog.Cards[o.Card] }

// ShowsSecond reports whether an object has its second face up.
func (s *State) ShowsSecond(o *Object) bool { return s.Own(o).Second == o.Card }

// InCommand finds a seat's object in the command zone, or returns nil.
func (s *State) InCommand(seat play.Seat, wanted func(*Object) bool) *Object {
	for _, ref := range s.Command {
		if o := s.At(ref); o.Owner == seat && wanted(o) {
			return o
		}
	}
	return nil
}

// IsDungeon reports whether the object is a dungeon.
func (o *Object) IsDungeon() bool { return o.Now.Types&card.Dungeons != 0 }

// IsPlanar reports whether the object is a plane or a phenomenon.
func (o *Object) IsPlanar() bool { return o.Now.Types&(card.Planes|card.Phenomena) != 0 }

// IsScheme reports whether the object is a scheme.
func (o *Object) IsScheme() bool { return o.Now.Types&card.Schemes != 0 }

// IsDesignation reports whether the object is a designation.
func (o *Object) IsDesignation() bool { return o.Now.Types&card.Designations != 0 }

// Monarch is the monarch, or NoSeat.
func (s *State) Monarch() play.Seat {
	for _, ref := range s.Command {
		if o := s.At(ref); o.Card == s.Catalog.Monarch {
			return o.Owner
		}
	}
	return play.NoSeat
}

// Find returns the object if it still exists, or else nil. Any Ref is safe. What is phased out does not (702.26b).
func (s *State) Find(ref play.Ref) *Object {
	if id := ref.ID(); int(id) < len(s.Objects) {
		if o := &s.Objects[id]; o.Ref == ref && o.Zone != card.Gone && !o.Is(PhasedOut) {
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
	s.Objects = append(s.Objects, Object{})
	o := &s.Objects[ref]
	o.Ref, o.Card, o.Zone, o.Owner, o.Controller, o.Now = ref, id, card.Gone, owner, owner, s.Catalog.Cards[id].Printed
	return ref
}

// Reprint gives an object its printed characteristics, or those of what it entered as a copy of.
func (s *State) Reprint(o *Object) {
	id := o.Card
	if o.CopyOf != 0 || o.Is(FaceDown) {
		id = s.copiable(o)
	}
	o.Now = s.Catalog.Cards[id].Printed
	o.Now.GoadedBy = o.GoadedUntil
	if o.Is(Bestowed) {
		Bestow(&o.Now)
	}
	if id != o.Card || o.GoadedUntil != 0 || o.Is(Bestowed) || o.CopyOf != 0 {
		o.Alter()
	}
}

// Alter has the layers start the object afresh. Without it they pass over a permanent that is as printed, so call
// it with any change to its face, its being a copy or its goading.
func (o *Object) Alter() { o.Now.Status |= program.Revisit }

// Bestow makes a card an Aura and no creature (702.103b).
func Bestow(t *program.Traits) {
	t.Types = t.Types&^card.Creatures | card.Enchantments
	t.Subtypes.Keep(t.Types)
	t.Subtypes.Add(ir.Aura)
}

// AsCopied is the face that a copy of an object gets. Being flipped is a status, and is not copied (707.2).
func (s *State) AsCopied(o *Object) program.CardID {
	if def := s.Def(o); def.Layout == ir.Flip {
		return def.First
	}
	return o.Now.Card
}

func (s *State) copiable(o *Object) program.CardID {
	switch {
	case !o.Is(FaceDown) || o.Zone != card.Battlefield && o.Zone != card.Stack:
		return cmp.Or(o.CopyOf, o.Card)
	case o.Is(Warded):
		return s.Catalog.Warded
	default:
		return s.Catalog.Blank
	}
}

// EachActivated visits an object's activated abilities, with what granted them, in the order in which plays number them.
func (s *State) EachActivated(o *Object, visit func(a *program.Ability, granter play.Ref)) {
	if o.Now.Status&program.Muted == 0 {
		for color := range o.Now.Subtypes.Basics.All {
			visit(s.Catalog.BasicMana[color], 0)
		}
	}
	if o.HasText() {
		for _, a := range s.Def(o).Activated {
			visit(a, 0)
		}
	}
	for i := 0; o.Now.Status&program.Granted != 0 && i < len(s.Grants); i++ {
		if grant := s.Grants[i]; grant.On == o.Ref && s.Catalog.Abilities[grant.Ability].Sort == program.IsActivated {
			visit(s.Catalog.Abilities[grant.Ability], grant.By)
		}
	}
	if !o.Is(FaceDown) || o.Zone != card.Battlefield {
		return
	}
	own := s.Own(o)
	for _, a := range own.Activated {
		if a.Special && a.Keyword == ir.Morph && o.Now.Status&program.Muted == 0 { // 702.37e
			visit(a, 0)
		}
	}
	if o.Is(Manifested) && own.Unmanifest != nil {
		visit(own.Unmanifest, 0)
	}
}

// Activated is an object's nth activated ability, or nil.
func (s *State) Activated(o *Object, n int) (found *program.Ability, by play.Ref) {
	s.EachActivated(o, func(a *program.Ability, granter play.Ref) {
		if n == 0 {
			found, by = a, granter
		}
		n--
	})
	return found, by
}

func (s *State) hasName(o *Object, name program.NameID) bool {
	return name != 0 && (o.Now.Name == name || s.Def(o).OtherName == name)
}

// isBlank reports whether a card has no characteristics, as one in exile face down has none (406.3a).
func (o *Object) isBlank() bool { return o.Zone == card.Exiled && o.Is(FaceDown) }
