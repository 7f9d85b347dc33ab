package play

import "github.com/kitchentable-game/kitchentable/rules/card"

// Options are the table's choices among the rules.
type Options struct {
	// OrderedBlockers has the attacker order several blockers and assign lethal
	// damage to each before the next, as the box's rulebook says.
	OrderedBlockers bool

	Variant Variant
}

// Position is a game at a quiet moment: outside combat's declarations, with an
// empty stack and the active player holding priority. Scenarios and saves start from one.
type Position struct {
	Options    Options
	Turn       int // zero means some turn after the first
	Active     Seat
	Step       Step // Upkeep, Draw, Main1, BeginCombat, Main2 or End
	LandPlayed bool
	Players    []PlayerPosition

	// Cards lists each library from the top down, each graveyard from the bottom
	// up, and the battlefield in order of arrival.
	Cards []Placement

	ExtraTurns    []Seat // the last is taken first
	InRotation    *Seat  // during an extra turn, whose turn came last in the usual order
	Random        uint64 // the state of the shuffler
	AbilitiesUsed int    // this turn, to number the next
	NextID        ID     // of the next token; zero follows the highest in Cards

	Counters []PlacedCounters // of the kinds that a Placement has no field for

	Commanders []CommanderRecord
	Decked     []DeckedCard // each deck from the top down
	Team       Seats        // those who face the archenemy, with any who have lost
}

// PlayerPosition is a player's part of a Position.
type PlayerPosition struct {
	Name             string
	Life             int
	Lost             bool
	Mulligans        int
	DamageTaken      int        // this turn
	AttackTax        int        // until their next turn
	TaxedBy          *card.Card // what imposed it, if that is known
	Drawn            int        // cards this turn
	CompletedDungeon bool
	Monarch          bool
}

// Placement is one card or token in a Position, or something in the command zone.
type Placement struct {
	Ref     Ref // unique by ID; Ref(FirstID + i) will do for the ith
	Card    *card.Card
	Owner   Seat
	Zone    card.Zone
	KnownTo Seats // who knows a hidden card, besides the owner of a hand

	Tapped     bool
	Sick       bool
	Damage     int
	Counters   int
	Timestamp  int // equal ones follow the listed order
	AttachedTo Ref // its host, or an emblem's bearer
	ExiledBy   Ref
	GoadedBy   Seats // until each of their next turns

	// Controller is the player under whose control a permanent entered, if not its owner. Auras may have changed it since.
	Controller                   Ref
	MinusCounters, Loyalty, Hone int
	Level                        int // as for an Object
	Permit                       Permit
	Back, FaceDown               bool // of a permanent
}

// PlacedCounters are counters on a player, or on a card in a Position.
type PlacedCounters struct {
	On Ref
	Counters
}

// PositionError says why a Position is impossible.
type PositionError struct {
	Card    int // the index of the Placement at fault, or -1
	Problem string
}

func (e *PositionError) Error() string { return "impossible position: " + e.Problem }
