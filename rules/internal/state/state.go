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
	Command     []play.Ref
	Delays      []Delay
	Used        []Use // this turn

	// These only grow while anything is on the stack, and are emptied between steps.
	Targets  []Target
	Departed []Object // as they last were, for last known information (608.2h)

	// These are worked out by Settle.
	Watchers    []Watcher
	Discounters []play.Ref // with a discount or a rebate

	// These are scratch.
	atWork, counted []play.Ref
	applications    []application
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

	Contested bool // an effect may be changing who controls a permanent
	Dirty     bool // layers need applying
	Calm      bool // no state-based action can apply
	Summary
}

// Summary is what Settle finds out about the battlefield as a whole.
type Summary struct {
	Watched                  card.Events
	TurnMatters, LifeMatters bool // to some static ability
	Shielded                 bool // some damage may be prevented by a shield
	AnyPlaneswalker          bool
	Legends, Worlds          int // at most
}

// Zones are the zones that each player has one of. The top of a library is its last card.
type Zones struct{ Library, Hand, Graveyard, Exile []play.Ref }

// Player is a player's numbers.
type Player struct {
	Life, DamageTaken int
	AttackTax         int
	TaxedBy           program.CardID
	Mulligans         int
	Drawn             int32 // this turn
	CompletedDungeon  bool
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
	refill(&s.Command, from.Command)
	refill(&s.Delays, from.Delays)
	refill(&s.Used, from.Used)
	refill(&s.Targets, from.Targets)
	refill(&s.Departed, from.Departed)
	refill(&s.Watchers, from.Watchers)
	refill(&s.Discounters, from.Discounters)
}

func refill[Row Object | play.Ref | Item | Effect | Block | Hit | play.Seat | Target | Watcher | Delay | Use](dst *[]Row, src []Row) {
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

// Those lists what an item remembers.
func (s *State) Those(item *Item) []Target {
	return s.Targets[item.FirstThose : item.FirstThose+item.ThoseCount]
}

// Remember makes an item remember some objects or players, in place of any that it did.
func (s *State) Remember(item *Item, refs ...play.Ref) {
	item.FirstThose, item.ThoseCount = int32(len(s.Targets)), int32(len(refs))
	for _, ref := range refs {
		s.Targets = append(s.Targets, Target{Ref: ref})
	}
}

// Shield is how much more damage to a permanent or player will be prevented this turn.
func (s *State) Shield(ref play.Ref) (n int) {
	if !s.Shielded {
		return 0
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.IsShield() && e.On == ref {
			n += int(e.Times)
		}
	}
	return n
}
