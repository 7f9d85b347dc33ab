package ir

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Predicate admits some objects or players. One that speaks of objects admits no player, and the reverse.
//
//sumtype:decl
type Predicate interface{ isPredicate() }

type (
	// And admits what all of its parts do.
	And []Predicate
	// Or admits what any of its parts does.
	Or []Predicate
	// Not admits what its part does not.
	Not struct{ P Predicate }

	// HasType admits objects with any of the card types.
	HasType card.Types
	// HasSupertype admits objects with any of the supertypes.
	HasSupertype card.Supertypes
	// HasSubtype admits objects with the subtype.
	HasSubtype Subtype
	// HasColor admits objects of any of the colours.
	HasColor mana.Colors
	// HasKeyword admits objects with any of the keywords.
	HasKeyword Keywords
	// HasAbility admits objects with an ability that stands for the keyword, such as cycling.
	HasAbility Tag
	// HasChosen admits objects with the colour, type or name that Note recorded on This.
	HasChosen Choice
	// Named admits objects with the name.
	Named string
	// HasCost admits objects with just that mana cost.
	HasCost mana.Cost
	// Tagged admits objects and players that bear the tag.
	Tagged Tag
	// InZone admits objects in any of the zones.
	InZone Zones

	// Related admits what stands in a relation to anything that a selector names.
	Related struct {
		How Relation
		To  Selector
	}

	// Such admits a Candidate of which a condition holds: "with power 2 or less".
	Such struct{ That Condition }
)

// Quality is a predicate that needs no argument.
type Quality uint8

// The qualities.
const (
	Anything Quality = iota
	IsPlayer
	IsToken
	IsCopy // of a spell
	IsTapped
	IsAttacking
	IsBlocking
	IsBlocked
	IsUnblocked // an attacker, once blockers are declared
	IsEquipped
	IsEnchanted
	IsModified // 700.9
	IsGoaded
	IsFaceDown
	IsTransformed
	IsMulticolored
	IsMonocolored
	IsColorless
	IsNew        // it came under its controller's control since their latest turn began
	IsRecent     // it came under their control between the beginnings of their last two turns (702.30a)
	IsPaired     // 702.95b
	HasXInCost   // its mana cost has {X}
	MakesMana    // it has a mana ability
	HasAdventure // 715.2a
	HasNoText    // it has no abilities
	IsCommander  // 903.3
	IsExpendable // no rule keeps it from being sacrificed
)

// Relation is how a Related predicate's candidate stands to something.
type Relation uint8

// The relations.
const (
	Is           Relation = iota // it is that very object or player
	ControlledBy                 // outside the battlefield and the stack, its owner counts
	OwnedBy
	AttachedTo
	HostOf // that is attached to it
	Attacking
	Blocking
	BlockedBy
	Targeting  // a spell or ability that has that as a target
	Became     // it is what that was before its latest change of zone
	IsSource   // it is that choice among the Sources, or the permanent that it became, or what that ability refers to
	OpponentOf // a player
	SharesName
	SharesColor
	SharesCardType
	SharesCreatureType
	SharesLandType
	OffColorFor      // it has a colour that is not in the identity of that player's commanders, if they have any
	OfTribeChosenFor // it has the creature type that Note recorded on that
	OfTypeChosenFor  // or the card type
	SharesManaValue
	CreatedBy // a token that an ability of that created (607.2c)
)

// The commonest relations.
var (
	Itself     Predicate = Related{Is, This}
	Another    Predicate = Not{Itself}
	Yourself   Predicate = Related{Is, You}
	AnOpponent Predicate = Related{OpponentOf, You}
	YouControl Predicate = Related{ControlledBy, You}
	YouOwn     Predicate = Related{OwnedBy, You}
)

// Both is And without nil parts or needless nesting. Of no parts it is nil.
func Both(parts ...Predicate) Predicate { return flat[And](parts) }

func (And) isPredicate()          {}
func (Or) isPredicate()           {}
func (Not) isPredicate()          {}
func (HasType) isPredicate()      {}
func (HasSupertype) isPredicate() {}
func (HasSubtype) isPredicate()   {}
func (HasColor) isPredicate()     {}
func (HasKeyword) isPredicate()   {}
func (HasAbility) isPredicate()   {}
func (HasChosen) isPredicate()    {}
func (Named) isPredicate()        {}
func (HasCost) isPredicate()      {}
func (Tagged) isPredicate()       {}
func (InZone) isPredicate()       {}
func (Related) isPredicate()      {}
func (Such) isPredicate()         {}
func (Quality) isPredicate()      {}
