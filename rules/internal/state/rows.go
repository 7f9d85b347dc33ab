package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Scope is what an ability's words mean: "this", "you", X, and its targets and variables.
type Scope struct {
	Source, Granter play.Ref
	X               int32
	First, Count    int32 // its stretch of the Bindings
	Controller      play.Seat
	Base            uint8 // the slot of the first target of the mode that is running
}

// Item is a spell or ability, on the stack or on its way there. Queries also take one as their point of view.
type Item struct {
	Scope
	Ref       play.Ref
	Ability   program.AbilityID
	Untapped  bool  // its source has untapped since it was put on the stack
	Overtaken bool  // its source has transformed since it was put on the stack
	Ordered   bool  // its place among simultaneous triggers is settled
	Depth     int32 // how many triggers led to it
	Batch     int32 // of the events that triggered it
	Event     Cause

	// Offered are the tags that a spell would bear, while casting it is only being considered.
	Offered [3]Offered

	// These are set only in the course of a query or an instruction.
	Candidate, Affected play.Ref
}

// Offered is a tag, and how many times over.
type Offered struct {
	Tag ir.Tag
	N   uint8
}

// Cause is the event that set off a trigger, or that a replacement applies to. See ir.EventKind.
type Cause struct {
	Object, Other play.Ref
	Amount        int32
	Player        play.Seat
	Controller    play.Seat // of Object, as it happened
	Left          bool      // Object is as it was before it moved
	Before        int16     // how many spells were cast before it this turn
}

// Binding puts an object, a player or a number in a variable or a target's slot.
type Binding struct {
	Ref     play.Ref
	N       int32
	Name    ir.Var
	Illegal bool // a target, as the item began to resolve
}

// Frame is an ability that is running.
type Frame struct {
	Item       Item
	Next       int32 // the instruction to run
	FirstEvent int32
	Replacing  int32 // the Serial of the event that it applies to, if it is a replacement
	Serial     int32 // and the Timestamp of its effect, if it has one
	Resolving  bool  // it is the top of the stack, and leaves when it is done
	Registers
}

// Registers are what one instruction remembers between its questions.
type Registers struct {
	Stage uint8
	Owing play.Seats // who has yet to answer
	Lead  int32      // of a vote's first word, or how many times something has been done
}

// Event is something that is about to happen. It is proposed, may be replaced, and is then committed with the
// rest of its batch. Its fields are as for its ir.EventKind.
type Event struct {
	Object, Other play.Ref // Other is also the host of a permanent that enters attached
	Defender      play.Ref // whom a permanent enters attacking
	Amount        int32    // or for a move into a library, how many cards stay above it
	Prevented     int32
	X             int32
	Serial        int32
	Flags         EventFlags
	Key           uint16            // a counter's kind or a tag, or for RunsAbility the ability
	Face          program.CardID    // what a permanent enters as a copy of
	Return        program.AbilityID // whose condition brings an exiled card back; Other is then its source
	Kind          ir.EventKind
	Player        play.Seat
	From, To      card.Zone
	Cause         play.Cause
	Place         ir.Place
	Into          ir.Var // of the frame that proposed it
	Permit        play.Permit
}

// The kinds of event that only the engine knows.
const (
	RunsAbility ir.EventKind = ir.EventKinds + iota // Object's, from the instruction in Amount, without the stack
)

// EventFlags are an event's yes-or-no facts.
type EventFlags uint32

// The flags.
const (
	EndsBatch EventFlags = 1 << iota
	Replaced             // all the replacements that apply to it have
	Cancelled
	OnlyTriggers // it has happened already, and waited only for the events before it
	Combat
	Deflected  // so it need not be to a creature in combat
	Unresolved // a spell that leaves the stack as if it had resolved, but had no legal target
	WithEntry  // counters that Object enters with (122.6)
	Silent     // it is not told
	NoRegeneration
	EntersTapped
	EntersAttacking
	EntersTransformed
	EntersFaceDown // or is exiled face down
	EntersWarded
	EntersBlocking // its Defender
	EntersSent     // to attack its Defender this turn
	EntersAtSide   // whether it attacks its Defender or a planeswalker of theirs is yet to be chosen
	OfCopying      // counters that are an exception of a copy effect, which a later one overrides (707.9e)
	BlockedAlready // the attacker had become blocked before this blocker came (509.3c)
	OfferedCommand // its card is a commander, whose owner has had the choice of 903.9b
	Piercing       // damage that cannot be prevented
)

// Is reports whether any of the flags is set.
func (e *Event) Is(f EventFlags) bool { return e.Flags&f != 0 }

// Applied records that a replacement has had its one chance at an event (614.5).
type Applied struct {
	Event           int32
	Source, Granter play.Ref
	Serial          int32
	Ability         program.AbilityID
}

// Effect is what a resolution left behind: a Change to one object or player, or else an ability of its own.
type Effect struct {
	Scope
	On        play.Ref // what a Change or a shield is on
	Timestamp int32
	Fixed     Fixed
	Absorbs   int32 // how much more damage it prevents, if it is Limited
	Change    program.ChangeID
	Ability   program.AbilityID // with a Change, one that only holds its duration's condition
	Until     ir.Until
	To        play.Seat // to whom it gives control
	Once      bool
	Limited   bool
	Due       bool  // the turn at whose end it ends has begun
	Spent     bool  // it ends with the damage that is about to be dealt
	Dormant   bool  // it has yet to begin: see ir.Until.Waits
	Combats   uint8 // how many added combats were to come as it was made
	Entering  bool  // it was made as its object was about to enter, and passes to the permanent
}

// Fixed is what was worked out for a Change as it began (608.2h).
type Fixed struct {
	Base, Boost [2]int32
	Barred      ir.Keywords // that its object could not gain then, and so never gains from it (113.11)
	Color       mana.Colors
	Subtype     ir.Subtype
	TribesOf    play.Ref
	CopyOf      program.CardID
	Except      program.ChangeID // of the copied object
	ExceptSize  [2]int32
	Amend       program.ChangeID // the effect's own exceptions
	AmendSize   [2]int32
}

// Watcher is a triggered ability that can trigger now, or a replacement that can apply.
type Watcher struct {
	Scope
	On      play.Ref // what a shield protects
	Kinds   program.EventKinds
	Serial  int32 // the Timestamp of its Effect, if it has one
	Ability program.AbilityID
	Self    bool // only events about its own source matter to it
}

// Grant is an ability that an object has been given.
type Grant struct {
	On, By    play.Ref
	Timestamp int32
	Ability   program.AbilityID
}

// Imposed is a rule that is in force for an object or a player.
type Imposed struct {
	Scope
	On     play.Ref
	Change program.ChangeID
	Index  uint8 // among its Imposes
	Rule   ir.Rule
}

// Earmark is mana in a pool that is more than its type: it is restricted, does something, or has a provenance.
type Earmark struct {
	Source  play.Ref
	N       int32
	Ability program.AbilityID // that added it, or none if it has only a provenance
	Seat    play.Seat
	Color   mana.Color
	Provenance
}

// Provenance is what some card asks about the source of mana.
type Provenance struct {
	Snow    bool
	Origins uint8 // a bit for each of the catalog's
}

// Use records one use this turn of an ability that has few. With no Ability it stands for all loyalty abilities.
type Use struct {
	Source  play.Ref
	Granter play.Ref // since each grant of an ability has its own uses
	Ability program.AbilityID
}

// Record is an event that has happened, with its object as it then was.
type Record struct {
	Event Event
	Was   Object
}

// Block is one creature blocking another.
type Block struct{ Attacker, Blocker play.Ref }

// Hit is combat damage from one source to one recipient.
type Hit struct {
	Source, To play.Ref
	Amount     int
}
