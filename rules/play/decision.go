package play

import "github.com/kitchentable-game/kitchentable/rules/card"

// Decision is what the game is waiting for. It holds nothing hidden.
//
// Priority, Attackers and Blockers are always asked. The engine answers any
// other question itself if everyone can tell that it has only one answer.
type Decision struct {
	Question Question
	Seat     Seat // whose decision it is, often not the source's controller; Game.Decider says who makes it

	Source  Ref           // the spell, ability's source or attacker that it is about, if any
	Card    *card.Card    // the source's definition
	Ability *card.Ability // being put on the stack, copied or resolved
	Effect  *card.Effect  // being resolved
	Words   []Word        // the choices of a question whose Shape is OneWord; shared, so do not change them

	// Prompt says in plain words what a compiled card is asking. It is empty for a card tree, whose Effect says,
	// and where the Text of the Ability says it better.
	Prompt string

	Tool Word // that is asking, if one is; the Text of the Ability is then the lines that are being done by hand
}

// Word is a choice by name: a vote, a pile or a room.
type Word string

// The words of TakePile.
const (
	FirstPile  Word = "first pile"
	SecondPile Word = "second pile"
)

// Question is a kind of decision.
type Question uint8

// The questions.
const (
	GameOver Question = iota

	Priority
	CastFree // cast one of the targeted cards during a resolution, or pass to cast no more

	Mulligan        // yes takes one
	May             // yes does Effect.Then
	Pay             // yes pays the form's Cost, with any X
	AssignUnblocked // yes has Source assign its damage as though it weren't blocked

	Vote
	TakePile // the form's two Piles

	Targets    // of a triggered ability
	NewTargets // of a copy, whose present targets are always among the options
	PutBack    // cards for the bottom of the library after a mulligan, the last picked lowest
	Discard
	Sacrifice
	KeepLegend
	ChooseOpponent // to split piles
	SplitPiles     // the picks form the first pile
	Search
	TakeCards // from those looked at
	Scry      // the picks go to the bottom, the last picked lowest
	AttachAny

	OrderTriggers // the first resolves first
	OrderTop      // the first is drawn first
	OrderBottom   // the last is lowest
	OrderBlockers

	Attackers // pairs of a creature and the player or planeswalker that it attacks
	Blockers  // pairs of a blocker and an attacker

	AssignDamage // pairs of Source and a recipient, with amounts

	ChooseRoom      // the name of the dungeon's next
	ChooseBearer    // as the Ring tempts
	ChooseOne       // permanent or player, for the effects that follow Effect
	ChooseHost      // for Source, an Aura that is entering without being cast
	OrderPrevention // sources of damage to Source, whose shield stops the first one's first

	ChooseObjects     // as the Prompt says
	ChooseOption      // one of Words, as the Prompt says
	ChooseNumber      // as X, from the form's MinX to its MaxX
	ChooseMode        // of a triggered ability: one of Words, in the order of its choices of modes
	ChooseReplacement // the source of the effect that applies next to an event (616.1)
	ChooseDefender    // for Source, which is entering attacking
	Surveil           // the picks go to the graveyard
	StayTapped        // the picks do not untap
	ToCommandZone     // yes moves Source, a commander, there from where it is or rather than where it is going (903.9)
	ByHand            // one of Words: a tool with which to carry out the lines in the Prompt, or Done
)

var questionNames = [...]string{
	"game-over", "priority", "cast-free", "mulligan", "may", "pay", "assign-unblocked", "vote", "take-pile",
	"targets", "new-targets", "put-back", "discard", "sacrifice", "keep-legend", "choose-opponent",
	"split-piles", "search", "take-cards", "scry", "attach-any",
	"order-triggers", "order-top", "order-bottom", "order-blockers", "attackers", "blockers", "assign-damage",
	"choose-room", "choose-bearer", "choose-one", "choose-host", "order-prevention",
	"choose-objects", "choose-option", "choose-number", "choose-mode", "choose-replacement", "choose-defender",
	"surveil", "stay-tapped", "to-command-zone", "by-hand",
}

// String is the question's name in files.
func (q Question) String() string { return questionNames[q] }

// Shape says which fields of an Answer a question reads.
type Shape uint8

// The shapes.
const (
	NoAnswer Shape = iota
	OnePlay        // Play, with Picks for its targets and costs, X and Mana
	YesOrNo        // Yes, with X and Mana if it pays
	OneWord        // Word
	Subset         // Picks
	Ordering       // Picks: every option, in order
	Pairing        // Pairs, with Mana if attacking costs any
	Division       // Pairs with amounts
	Number         // X
)

// Shape is the shape of the question's answers.
func (q Question) Shape() Shape {
	switch q {
	case GameOver:
		return NoAnswer
	case Priority, CastFree:
		return OnePlay
	case Mulligan, May, Pay, AssignUnblocked, ToCommandZone:
		return YesOrNo
	case ChooseNumber:
		return Number
	case Vote, TakePile, ChooseRoom, ChooseOption, ChooseMode, ByHand:
		return OneWord
	case OrderTriggers, OrderTop, OrderBottom, OrderBlockers, OrderPrevention:
		return Ordering
	case Attackers, Blockers:
		return Pairing
	case AssignDamage:
		return Division
	case Targets, NewTargets, PutBack, Discard, Sacrifice, KeepLegend, ChooseOpponent, SplitPiles, Search, TakeCards,
		Scry, AttachAny, ChooseBearer, ChooseOne, ChooseHost, ChooseObjects, ChooseReplacement, ChooseDefender,
		Surveil, StayTapped:
	}
	return Subset
}
