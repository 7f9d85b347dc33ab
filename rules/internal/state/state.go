// Package state is a game's tables and the queries over them: the layers, and what selectors, predicates, amounts
// and conditions come to. It knows nothing of turns or decisions beyond storing them.
//
// State is flat data. Its rows hold no pointers, so copying the slices copies the game, at any decision, in the
// middle of a resolution or an event too.
//
// Some of it is stored and some derived. Settle works out the derived part (each object's Now, and Derived) from
// the stored part, and does so only after a Touch. So whatever changes the stored part in a way that a continuous
// effect could notice must Touch, and whatever reads the derived part must Settle. The Auditor checks both.
//
// Start at state.go, rows.go and object.go for the tables. layers.go and modify.go are Settle, and select.go,
// predicate.go, amount.go and condition.go work out the four sorts of node that package ir leaves to the game.
package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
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
	PhasedOut   []play.Ref
	Command     []play.Ref
	Zones       [play.MaxSeats]Zones
	Stack       []Item // top last
	Waiting     []Item // triggers not yet on the stack
	Effects     []Effect
	Marks       []Mark
	Earmarked   []Earmark
	Blocks      []Block // grouped by attacker
	Hits        []Hit   // combat damage that has been assigned
	ExtraTurns  []play.Seat
	Commanders  []Commander
	Decked      []Decked // the planar or scheme decks, each from the top down
	Used        []Use    // this turn
	History     []Record // this turn, after the last turn's if a card looks that far back

	// These are what is under way. Each frame has a stretch of Events, and those before the first frame's belong
	// to the Task. The last frame's are dealt with first, and then it runs on.
	Frames  []Frame
	Events  []Event
	Applied []Applied

	// These only grow while anything is on the stack, and are cut back between steps.
	Bindings []Binding
	Departed []Object // as they last were, for last known information (608.2h)
	Removed  []Item   // spells and abilities that left the stack without resolving, likewise

	Derived

	scratch
}

// Derived is the lists that Settle works out.
type Derived struct {
	Watchers  []Watcher // triggered abilities
	Replacers []Watcher
	Grants    []Grant
	Imposed   []Imposed
	Bases     []Base // if some card asks
}

// scratch is working memory that means nothing between calls.
type scratch struct {
	arena        []play.Ref // a stack of selections, since one may be needed to make another
	lens         *Object    // stands in for the object with its Ref
	aims         *Scope     // the targets of a spell that is not yet cast: aimed, or nil
	aimed        Scope
	overlooked   play.Ref
	timing       bool // it is a duration's
	present      bool // a condition is asking where an object is now, and not where it last was
	sizing       bool
	preview      Object
	greetings    []Watcher // the replacements that have been granted to it
	entering     play.Ref  // what is being previewed, which no count of permanents includes yet
	atWork       []play.Ref
	applications []application
	affected     []play.Ref
	saved        []savedTraits
	savedGrants  []Grant
	kept         []Binding
}

// Scalars is the part of a State that has a fixed size.
type Scalars struct {
	Options      play.Options
	Random       Random
	Seats        int
	Players      [play.MaxSeats]Player
	Alive        play.Seats
	Winner       play.Seat
	Team         play.Seats // who face the archenemy; everyone else is a side alone
	SharedPlanes bool       // 901.15
	LoadedDie    uint8      // one more than the face that the planar die will show next, or zero

	Turn       int
	Active     play.Seat // of a team, its first player who is still in the game
	InRotation play.Seat // whose turn came last in the usual order
	Step       play.Step
	Priority   play.Seat
	Passed     play.Seats
	Time       Time
	Reins      Reins

	Attacked      bool // attackers were declared in this combat
	FirstStrike   bool // this combat has a first-strike step
	CleanupIsBusy bool // something happened in this cleanup step, so players get priority (514.3a)
	AddedPhases   AddedPhases
	Clock         int32
	AbilitiesUsed int   // this turn
	LastTurn      int32 // how many of History's rows are the last turn's
	LastCombat    int32 // and how many came before this turn's latest combat
	Batch         int32 // tells apart the events that have set off the Waiting triggers
	Proposed      int32 // how many events have been, since there last were none

	Task   Task
	Owing  play.Seats // who has yet to answer a question of the Task's that goes round the table
	Opened play.Seats // who has had their chance to use cards from their opening hand (103.6)
	Asked  Asked
	Loop   Loop

	AnyMana   bool // has been added in this step
	Contested bool // an effect may be changing who controls a permanent
	Banished  bool // some card may be exiled until something happens
	Lent      bool // somebody has been allowed to play a card that is not in their own exile
	Dirty     bool // layers need applying
	Checked   bool // no state-based action can apply
	Summary
}

// Summary is what Settle finds out about the game as a whole, so that most questions take one test.
type Summary struct {
	Watched, Replaced program.EventKinds
	MovesTo           ir.Zones // where the moves that are watched end
	StepsWatched      ir.Steps
	Senses            program.Senses      // of all static abilities
	Noticed           card.Types          // likewise
	Ruled             program.PlayerRules // every rule that is imposed on some player
	MostOff           int32               // the most that those could take off a cost
	Legends, Worlds   int16               // at most
	Roles             int16

	Unusual         bool // some card can be played or used otherwise than its own text says
	Elsewhere       bool // an effect changes objects that are not permanents
	Strips          bool // an effect can take abilities away
	Bars            bool // or keep keywords from being gained
	Retyped         bool // or change card types or supertypes
	Reshapes        bool // or could change the types of a permanent that enters, or grant it something to do as it does
	Forbids         bool // some abilities cannot be activated
	Echoes          bool // some trigger more than once
	Switches        bool // some effect switches power and toughness
	WatchersApart   bool // some of Watchers are not the printed abilities of permanents, which come first
	Shielded        bool
	Conditional     bool // some effect lasts for as long as something holds
	StateTriggers   bool
	ManaTriggers    bool
	AnyPlaneswalker bool
	AnyDaybound     bool
}

// Time is day, night or neither (731).
type Time uint8

// The times.
const (
	Neither Time = iota
	Day
	Night
)

// AddedPhases are the phases that effects have added to the turn (500.8).
type AddedPhases struct {
	Combats uint8     // still to come after this phase
	Mains   uint8     // how many of those a main phase follows
	Resume  play.Step // where the turn goes on after them, if not where it usually would
	InOne   bool      // this phase is one of them
	AMain   bool      // and a main phase follows it
}

// Zones are the zones that each player has one of. The top of a library is its last card.
type Zones struct{ Library, Hand, Graveyard, Exile []play.Ref }

// Player is a player's numbers. Their counters are among the Marks.
type Player struct {
	Life, DamageTaken int
	AttackTax         int
	TaxedBy           program.CardID
	Mulligans         int
	Drawn             int32 // this turn
	LandsPlayed       int32 // this turn
	Cast              int32 // this turn, if a card counts them
	SkippedTurns      int32 // still to come
	DrewInStep        bool  // in their own draw step, which it still is
	CompletedDungeon  bool
	Kept              bool
	Redrawing         bool // has declared a mulligan in this round
	DrewFromEmpty     bool
	Pool              mana.Pool
}

// Task is what the engine does next when no event or frame is under way and it is not waiting for an answer.
// Each can be run again until its question is answered, which is what lets a player concede at any moment.
type Task uint8

// The tasks.
const (
	TakeMulligans Task = iota
	GivePriority
	Untap
	BeginUpkeep
	DeclareAttackers
	DeclareBlockers
	OrderBlockers
	AssignDamage
	CleanUp
	Over
)

// Asked is the pending question. Its options are worked out when they are needed, so that it names no hidden card.
type Asked struct {
	Question play.Question
	Seat     play.Seat
	About    play.Ref // an attacker, one of several legends, or the like
}

// Loop tracks a chain of triggers that no player's choice has broken (104.4b).
type Loop struct {
	Depth int32
	Mark  uint64 // the game's fingerprint at an earlier link
}

// CopyFrom makes s a copy of from, reusing its buffers.
func (s *State) CopyFrom(from *State) {
	s.Catalog, s.Scalars = from.Catalog, from.Scalars
	for seat := range s.Zones {
		mine, theirs := &s.Zones[seat], &from.Zones[seat]
		refill(&mine.Library, theirs.Library)
		refill(&mine.Hand, theirs.Hand)
		refill(&mine.Graveyard, theirs.Graveyard)
		refill(&mine.Exile, theirs.Exile)
	}
	refill(&s.Objects, from.Objects)
	refill(&s.Battlefield, from.Battlefield)
	refill(&s.PhasedOut, from.PhasedOut)
	refill(&s.Command, from.Command)
	refill(&s.Stack, from.Stack)
	refill(&s.Waiting, from.Waiting)
	refill(&s.Effects, from.Effects)
	refill(&s.Marks, from.Marks)
	refill(&s.Earmarked, from.Earmarked)
	refill(&s.Blocks, from.Blocks)
	refill(&s.Hits, from.Hits)
	refill(&s.ExtraTurns, from.ExtraTurns)
	refill(&s.Commanders, from.Commanders)
	refill(&s.Decked, from.Decked)
	refill(&s.Used, from.Used)
	refill(&s.History, from.History)
	refill(&s.Frames, from.Frames)
	refill(&s.Events, from.Events)
	refill(&s.Applied, from.Applied)
	refill(&s.Bindings, from.Bindings)
	refill(&s.Departed, from.Departed)
	refill(&s.Removed, from.Removed)
	s.copyFrom(&from.Derived)
}

func (d *Derived) copyFrom(from *Derived) {
	refill(&d.Watchers, from.Watchers)
	refill(&d.Replacers, from.Replacers)
	refill(&d.Grants, from.Grants)
	refill(&d.Bases, from.Bases)
	refill(&d.Imposed, from.Imposed)
}

// refill takes only comparable rows, which keeps slices out of them.
func refill[Row comparable](dst *[]Row, src []Row) { *dst = append((*dst)[:0], src...) }

// Touch notes a change that may alter characteristics or call for a state-based action.
func (s *State) Touch() { s.Dirty, s.Checked = true, false }

// TouchIf touches if some static ability senses such a thing.
func (s *State) TouchIf(sensed program.Senses) {
	if s.Senses&(sensed|program.SensesAnything) != 0 {
		s.Touch()
	}
}

// TouchIfSensed notes a change that alters no characteristic by itself, such as a tap or a draw. It is needed after
// each of those, since a static ability may yet depend on it, and does nothing while none that could is at work.
func (s *State) TouchIfSensed() { s.TouchIf(program.SensesAnything) }

// Tick returns a new timestamp (613.7).
func (s *State) Tick() int32 {
	s.Clock++
	return s.Clock
}

// Ability is an item's program, or nil for a permanent spell that has none.
func (s *State) Ability(item *Item) *program.Ability { return s.Catalog.Abilities[item.Ability] }

// Frame is the frame that is running. There must be one, and it does not outlive the start of another.
func (s *State) Frame() *Frame { return &s.Frames[len(s.Frames)-1] }

// Pending lists the events that are next to be dealt with.
func (s *State) Pending() []Event {
	if len(s.Frames) == 0 {
		return s.Events
	}
	return s.Events[s.Frame().FirstEvent:]
}
