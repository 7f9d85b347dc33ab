// Package state is a game's tables and the queries over them: layers, filters
// and amounts. It knows nothing of turns or decisions beyond storing them.
//
// State is flat data. Its rows hold no pointers, so copying the slices copies
// the game, at any decision, in mid-resolution too.
package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// State is a whole game.
type State struct {
	Catalog *program.Catalog
	Scalars

	Objects     []Object // by ID
	Battlefield []play.Ref
	Zones       [play.MaxSeats]Zones
	Stack       []Item // top last
	Waiting     []Item // triggers not yet on the stack
	Effects     []Effect
	Blocks      []Block // grouped by attacker
	Hits        []Hit   // damage about to be dealt
	Held        []play.Ref
	ExtraTurns  []play.Seat

	// These only grow while anything is on the stack, and are emptied between steps.
	Targets  []Target
	Departed []Object // as they last were, for last known information (608.2h)

	// These are worked out by Settle.
	Watchers    []Watcher
	Discounters []play.Ref

	// These are scratch.
	atWork       []play.Ref
	applications []application
}

// Scalars is the part of a State that has a fixed size.
type Scalars struct {
	Options play.Options
	Random  Random
	Seats   int
	Players [play.MaxSeats]Player
	Alive   play.Seats
	Winner  play.Seat

	Turn       int
	Active     play.Seat
	InRotation play.Seat // whose turn came last in the usual order
	Step       play.Step
	LandPlayed bool
	Priority   play.Seat
	Passed     play.Seats

	Attacked      bool // attackers were declared in this combat
	FirstStrike   bool // this combat has a first-strike step
	CleanupStirs  bool // something happened in this cleanup step, so players get priority (514.3a)
	Clock         int32
	AbilitiesUsed int // this turn

	Task  Task
	Owing play.Seats // who has yet to answer a question that goes round the table
	Asked Asked
	Frame Frame
	Loop  Loop

	Dirty bool // layers need applying
	Calm  bool // no state-based action can apply
	Summary
}

// Summary is what Settle finds out about the battlefield as a whole.
type Summary struct {
	Watched     card.Events
	TurnMatters bool // to some static ability
	Legends     int
}

// Zones are the zones that each player has one of. The top of a library is its last card.
type Zones struct{ Library, Hand, Graveyard, Exile []play.Ref }

// Player is a player's numbers.
type Player struct {
	Life, DamageTaken int
	AttackTax         int
	TaxedBy           program.CardID
	Mulligans         int
	Kept              bool
	Redrawing         bool // has declared a mulligan in this round
	DrewFromEmpty     bool
	Pool              mana.Pool
}

// Task is what the engine does next when it is not waiting for an answer.
// Each can be run again until its question is answered, which is what lets a
// player concede at any moment.
type Task uint8

// The tasks.
const (
	TakeMulligans Task = iota
	GivePriority
	Resolve
	DeclareAttackers
	DeclareBlockers
	OrderBlockers
	AssignDamage
	CleanUp
	Over
)

// Asked is the pending question. Its options are worked out when they are
// needed, so that it names no hidden card.
type Asked struct {
	Question play.Question
	Seat     play.Seat
	About    play.Ref // an attacker, or one of several legends
}

// Frame is the resolution in progress.
type Frame struct {
	Item Item
	Next int32 // the instruction to run
	Registers
}

// Registers are what one instruction remembers between its questions.
type Registers struct {
	Stage   uint8
	Chooser play.Seat // who splits piles
	Lead    int       // of a vote's first word
	Looker  play.Seat
	InView  int // how many cards from the top of Looker's library
}

// Loop tracks a chain of triggers that no player's choice has broken (104.4b).
type Loop struct {
	Depth int32
	Mark  uint64 // the game's fingerprint at an earlier link
}

// Item is a spell or ability, on the stack or on its way there. Queries also
// take one as their point of view, for "this" and "you".
type Item struct {
	Ref        play.Ref
	Source     play.Ref
	Ability    program.AbilityID
	Controller play.Seat
	CastInMain bool
	Ordered    bool // its place among simultaneous triggers is settled

	X                        int32
	FirstTarget, TargetCount int32
	Depth                    int32 // how many triggers led to it
	Sacrificed, Created      play.Ref
	Event                    TriggerEvent
}

// TriggerEvent is what set a trigger off.
type TriggerEvent struct {
	Object play.Ref
	Player play.Seat
	Amount int32
}

// Target is one target of an Item.
type Target struct {
	Ref     play.Ref
	Slot    uint8
	Illegal bool // as the item began to resolve
}

// Effect is a change or a delayed trigger that lasts until end of turn.
type Effect struct {
	On         play.Ref
	Source     play.Ref
	Change     program.ChangeID
	Delayed    program.AbilityID
	Controller play.Seat
	Times      int32
	Timestamp  int32
}

// Watcher is a triggered ability that can trigger now.
type Watcher struct {
	Source     play.Ref
	Pinned     play.Ref // the only object that a delayed trigger watches
	On         card.Events
	Ability    program.AbilityID
	Controller play.Seat
}

// Block is one creature blocking another.
type Block struct{ Attacker, Blocker play.Ref }

// Hit is damage from one source to one recipient.
type Hit struct {
	Source, To play.Ref
	Amount     int
}

// CopyFrom makes s a copy of from, reusing its buffers.
func (s *State) CopyFrom(from *State) {
	s.Catalog, s.Scalars = from.Catalog, from.Scalars
	refill(&s.Objects, from.Objects)
	refill(&s.Battlefield, from.Battlefield)
	for seat := range s.Zones {
		mine, theirs := &s.Zones[seat], &from.Zones[seat]
		refill(&mine.Library, theirs.Library)
		refill(&mine.Hand, theirs.Hand)
		refill(&mine.Graveyard, theirs.Graveyard)
		refill(&mine.Exile, theirs.Exile)
	}
	refill(&s.Stack, from.Stack)
	refill(&s.Waiting, from.Waiting)
	refill(&s.Effects, from.Effects)
	refill(&s.Blocks, from.Blocks)
	refill(&s.Hits, from.Hits)
	refill(&s.Held, from.Held)
	refill(&s.ExtraTurns, from.ExtraTurns)
	refill(&s.Targets, from.Targets)
	refill(&s.Departed, from.Departed)
	refill(&s.Watchers, from.Watchers)
	refill(&s.Discounters, from.Discounters)
}

func refill[Row Object | play.Ref | Item | Effect | Block | Hit | play.Seat | Target | Watcher](dst *[]Row, src []Row) {
	*dst = append((*dst)[:0], src...)
}

// Touch notes a change that may alter characteristics or call for a state-based action.
func (s *State) Touch() { s.Dirty, s.Calm = true, false }

// Tick returns a new timestamp (613.7).
func (s *State) Tick() int32 {
	s.Clock++
	return s.Clock
}

// Opponents are a seat's opponents who are still in the game.
func (s *State) Opponents(seat play.Seat) play.Seats { return s.Alive &^ seat.Set() }

// Ability is an item's program, or nil for a permanent spell that has none.
func (s *State) Ability(item *Item) *program.Ability { return s.Catalog.Abilities[item.Ability] }

// TargetsOf lists an item's targets.
func (s *State) TargetsOf(item *Item) []Target {
	return s.Targets[item.FirstTarget : item.FirstTarget+item.TargetCount]
}
