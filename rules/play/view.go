package play

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// View is the game as one seat may see it. It shares nothing with the game.
type View struct {
	Viewer      Seat
	Turn        Turn
	Decision    Decision
	Players     []PlayerView
	Battlefield []Object    // in order of arrival
	Stack       []StackItem // top last
	Waiting     []StackItem // triggered abilities on their way to the stack
	Chosen      []Ref       // permanents picked so far, to be sacrificed once everyone has chosen (101.4b)
	Command     []Object    // what is face up in the command zone
	PhasedOut   []Object
	MoreBlocks  []Pair // of creatures that block several attackers, those that their Blocking does not name

	Variant    Variant
	Commanders []CommanderRecord
	Team       Seats // those who face the archenemy, and share their turns
	PlanarDie  Ref   // among Command; rolling it is its one activated ability
}

// PlayerView is one player's numbers and cards.
type PlayerView struct {
	Player
	Hand      []Object // those that the viewer knows; HandSize counts them all
	Shown     []Object // cards in the library that the viewer is being shown
	Graveyard []Object // top last
	Exile     []Object
}

// Turn is where the game stands.
type Turn struct {
	Number      int // counts every player's turns, from one
	Active      Seat
	Step        Step
	FirstStrike bool // this combat has, or looks set to have, a first-strike step
	LandPlayed  bool
	Day, Night  bool
}

// Player is what everyone knows about a player.
type Player struct {
	Life             int
	Lost             bool
	HandSize         int
	LibrarySize      int
	Mana             mana.Pool
	Mulligans        int
	DamageTaken      int // this turn
	AttackTax        int // the mana it costs to attack them with each creature
	Shield           int // damage that will yet be prevented this turn
	CompletedDungeon bool
	Poison, Energy   int
}

// Object is a card or token as it now is.
type Object struct {
	Ref               Ref
	Card              *card.Card
	Zone              card.Zone
	Owner, Controller Seat

	Power, Toughness int
	Keywords         card.Keywords
	Rules            card.Rules
	Damage           int
	Counters         int // +1/+1 counters
	Tapped           bool
	Sick             bool // a creature that cannot yet attack or pay {T}

	AttachedTo   Ref // a permanent or a player; for an emblem, its bearer
	ExiledBy     Ref // it returns when this permanent leaves
	Attacking    Ref // a player or a planeswalker
	Blocking     Ref
	Blocked      bool
	GoadedBy     Seats
	CannotAttack Seats

	Defender                     Seat // while it is Attacking, the player who can block it
	Permit                       Permit
	MinusCounters, Loyalty, Hone int
	Level                        int // how often an emblem has tempted, or which of a dungeon's abilities is its owner's room, from zero
	Shield                       int // damage that will yet be prevented this turn

	Types     card.Types // as they are now, like Colors; Card is what it is a copy of, or a blank if it is face down
	Colors    mana.Colors
	Token     bool
	FaceDown  bool
	Back      bool // its second face is up
	PhasedOut bool

	Traits Traits
	Toxic  uint8 // the poison counters that its combat damage gives a player as well
}

// Traits is a set of what bears on a permanent's fights beyond its Keywords and Rules.
type Traits uint8

// The traits.
const (
	Withers     Traits = 1 << iota // its damage to a creature is -1/-1 counters
	Infects                        // and its damage to a player is poison counters
	CannotBlock                    // at all
	Selective                      // only Game.CouldBlock can say what it can block, or what can block it
	DoesNotUntap
	IgnoresDefender
	AssignsByToughness
)

// Details are what there is to say about an object or a player beyond its Object or Player.
type Details struct {
	Printed          *card.Card // the card that it really is, front face up, if the viewer knows
	Name             string     // if it is a copy that has a name other than its Card's
	Supertypes       card.Supertypes
	Subtypes         []card.Subtype
	AllCreatureTypes bool
	Keywords         []string // in lower case, those of its Object among them
	Counters         []Counters
	Notes            []string // what was chosen for it, and the like
}

// Counters is some counters of one kind, by its printed name.
type Counters struct {
	Kind string
	N    int
}

// Permit is for how long the owner of an exiled card may play it.
type Permit uint8

// The permits.
const (
	NoPermit        Permit = iota
	AfterAdventure         // for as long as it stays, but not as the Adventure (715.3d)
	ThroughNextTurn        // its owner's
	ThroughThisTurn
)

// String is the permit's name in files.
func (p Permit) String() string {
	return [...]string{"none", "after-adventure", "through-next-turn", "through-this-turn"}[p]
}

// StackItem is a spell or an ability on the stack.
type StackItem struct {
	Ref        Ref
	Source     Ref // the spell itself, or the object whose ability it is
	Card       *card.Card
	Ability    *card.Ability // nil for a permanent spell with no target
	Controller Seat
	X          int
	Copy       bool
	Targets    []Pick
	Kicked     bool
}

// Influence is one thing that is changing a permanent.
type Influence struct {
	Source           *card.Card
	Controller       Seat
	Change           *card.Change
	Power, Toughness int // what it adds, with any count worked out
	Temporary        bool
	Lasting          bool // a Temporary one that ends at Controller's next turn, not with this one
}
