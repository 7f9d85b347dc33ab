package program

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Traits are all that continuous effects can change about an object.
type Traits struct {
	Keywords         ir.Keywords
	Power, Toughness int32
	Rules            RuleSet // it has at least one row of each among the state's Imposed
	Card             CardID  // whose cost and text it has
	Name             NameID
	Types            card.Types
	Shown            card.Rules // Rules, as clients know them
	Subtypes         Subtypes
	Supertypes       card.Supertypes
	Colors           mana.Colors
	Status           Status

	GoadedBy, CannotAttack play.Seats
}

// Status is yes-or-no facts that the layers work out.
type Status uint8

// The facts.
const (
	Equipped Status = 1 << iota
	Enchanted
	Stripped   // it has lost the abilities of its text
	Muted      // it has lost even those of its land types
	Granted    // it has abilities among the state's Grants
	Costless   // it is a copy that has no mana cost
	EveryTribe // it is every creature type
	Revisit    // the next pass must reprint it, since it is at work or other than as printed
)

// RuleSet is a set of the rules for objects.
type RuleSet uint64

const _ RuleSet = 1 << (ir.SpellsCost - 1) // all of them fit

// RuleBit is the set that holds one rule.
func RuleBit(r ir.Rule) RuleSet { return 1 << r }

// PlayerRules is a set of the rules for players.
type PlayerRules uint64

// PlayerRuleBit is the set that holds one rule.
func PlayerRuleBit(r ir.Rule) PlayerRules { return 1 << (r - ir.SpellsCost) }

// Subtypes is a set of subtypes. It has room for the basic land types and seven more, and drops any past that.
type Subtypes struct {
	others [7]ir.Subtype
	Basics mana.Colors // the basic land types, by the mana that they make
}

// Has reports whether the subtype is in the set.
func (s *Subtypes) Has(t ir.Subtype) bool {
	if t.IsBasicLand() {
		return s.Basics.Has(mana.Color(t - ir.Plains))
	}
	for _, other := range &s.others {
		if other == t || other == 0 {
			return other != 0
		}
	}
	return false
}

// Add puts a subtype in the set.
func (s *Subtypes) Add(t ir.Subtype) {
	if t.IsBasicLand() {
		s.Basics |= mana.Color(t - ir.Plains).Set()
	} else if free := slices.Index(s.others[:], 0); free >= 0 && !s.Has(t) {
		s.others[free] = t
	}
}

// Keep removes all but the subtypes that go with some card types.
func (s *Subtypes) Keep(types card.Types) {
	if types&card.Lands == 0 {
		s.Basics = 0
	}
	was, n := s.others, 0
	s.others = [len(was)]ir.Subtype{}
	for _, t := range was {
		if t != 0 && t.Of()&types != 0 {
			s.others[n] = t
			n++
		}
	}
}

// All yields the members.
func (s *Subtypes) All(yield func(ir.Subtype) bool) {
	for color := range s.Basics.All {
		if !yield(ir.Plains + ir.Subtype(color)) {
			return
		}
	}
	for _, t := range s.others {
		if t == 0 || !yield(t) {
			return
		}
	}
}

// HasSubtype reports whether the object has a subtype, perhaps by being every creature type.
func (t *Traits) HasSubtype(s ir.Subtype) bool {
	return t.Subtypes.Has(s) || t.Status&EveryTribe != 0 && s.Of()&card.Creatures != 0
}

// IsLegendarySpell reports whether it is a legendary instant or sorcery, which takes a legend to cast (205.4e).
func (t *Traits) IsLegendarySpell() bool {
	return t.Supertypes&card.Legendary != 0 && t.Types&(card.Instants|card.Sorceries) != 0
}
