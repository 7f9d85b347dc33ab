package ir

import "github.com/kitchentable-game/kitchentable/rules/card"

// Selector names some objects and players.
//
//sumtype:decl
type Selector interface{ isSelector() }

// Role is a selector that needs no argument.
type Role uint8

// The roles.
const (
	This            Role = iota // the object that has the ability
	You                         // the ability's controller
	Host                        // what This is attached to, or an emblem's bearer
	EachPlayer                  // in turn order from the active player
	EachOpponent                // likewise
	ActivePlayer                // whose turn it is
	DefendingPlayer             // whom This attacks, or else its Host, or else the event's attacker (508.5)
	Monarch                     // nobody, if there is none

	EventObject     // see EventKind for these three; of a trigger for "one or more", all of the objects
	EventOther      //
	EventPlayer     //
	EventController // of EventObject, as the event happened

	Candidate      // in a Such: what is being tested
	Affected       // in an effect's or a static ability's amounts: the one it is being applied to; in a Chosen, who chooses
	Linked         // the cards in exile that This put there (607.2a)
	ChosenPlayer   // the player whom Note recorded on This
	Partner        // the creature that This is paired with (702.95b)
	Granter        // in an ability that another object grants: that object
	ChosenObject   // the object that Note recorded on This
	Convokers      // the creatures that convoked This (702.51c)
	Commanders     // yours, wherever they are (903.3e)
	PlayersFromYou // each player, in turn order from you

	// Sources is what can be chosen as a source of damage (609.7a): permanents and spells, and abilities on the
	// stack in place of the objects that they refer to and that are neither. See IsSource.
	Sources
)

// Target is the targets chosen for the TargetSpec at this index. Those that have become illegal are left out.
type Target uint8

// Var is what Bind, Let or ForEach named. Zero is no variable. Delayed and reflexive abilities see their maker's
// variables, and its targets as Earlier.
type Var uint8

// The variables that the engine sets. An ability's own run from 1 to MaxVar.
const (
	MaxVar Var = 63
	Paid   Var = 64 // what was chosen or moved to pay costs: "the sacrificed creature"
)

type (
	// Earlier is, in an ability that Establish or Reflex set up, a target of the ability that did so.
	Earlier uint8

	// All is every object in some zones that a predicate admits. No zones means the battlefield, and of the stack
	// it names only spells. Outside the battlefield and the stack, "your" is OwnedBy.
	All struct {
		Zones Zones
		Where Predicate
	}

	// Among is those of a selector that a predicate admits.
	Among struct {
		Of    Selector
		Where Predicate
		Last  bool // only the last of them
	}

	// Union is all that any of its selectors names.
	Union []Selector

	// ControllerOf is the controllers of objects, as last known. A player is their own.
	ControllerOf struct{ Of Selector }

	// OwnerOf is the owners of objects.
	OwnerOf struct{ Of Selector }

	// Top is the top N cards of players' libraries, from the top down. With Until, it runs through the Nth card
	// that the predicate admits, or else to the bottom.
	Top struct {
		Whose  Selector
		N      Amount
		Until  Predicate
		Bottom bool // they are counted from the bottom up instead
	}

	// Chosen is what players choose, without targeting, as an effect resolves or a cost is paid. It may stand only
	// as a whole field of an effect. Several players choose in turn, and the effect then happens to all their
	// choices at once (101.4). A player who cannot choose Min chooses all they can.
	Chosen struct {
		By       Selector
		From     Selector // Affected is the chooser
		Min, Max Amount   // nil is one
		Random   bool     // chance chooses Max
		Search   bool     // a search (701.23): the chooser sees the libraries that From draws on
		MayFail  bool     // a search for a kind of card, which need not find it (701.23b)
		Power    Amount   // in a cost: the least total power of what is chosen, or nil
		Relief   Amount   // in a cost: the generic mana that each Candidate that is chosen takes off, or nil

		ByManaValue bool // Power is of their mana values instead

		Alike, Unlike Relation // in which any two that are chosen must stand, and must not; Is asks nothing

		HostFor Selector // an Aura or Equipment that could be attached to what is chosen, or nil
	}
)

// Every is All for one zone.
func Every(zone card.Zone, where ...Predicate) All {
	return All{Zones: In(zone), Where: Both(where...)}
}

func (Role) isSelector()         {}
func (Target) isSelector()       {}
func (Var) isSelector()          {}
func (Earlier) isSelector()      {}
func (All) isSelector()          {}
func (Among) isSelector()        {}
func (Union) isSelector()        {}
func (ControllerOf) isSelector() {}
func (OwnerOf) isSelector()      {}
func (Top) isSelector()          {}
func (Chosen) isSelector()       {}
