package card

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Effect is one instruction of a spell or ability: Subject does Verb, by
// Amount, to Object. Each constructor shows which fields its verb uses.
type Effect struct {
	Verb    Verb
	Subject Selector
	Amount  Amount
	Object  Selector

	Change    Change
	Token     *Card
	Delayed   *Ability
	Mana      mana.Cost
	Colors    mana.Colors
	Condition Condition
	Taking    Taking
	To        Zone
	Tapped    bool
	Words     []string // what can be voted for: Then's word, and Else's

	Counter  CounterKind
	Counters int  // +1/+1 counters that what it puts onto the battlefield enters with
	ForYou   bool // what it puts onto the battlefield enters under your control
	Lasting  bool // its Change lasts until your next turn, not until end of turn
	At       Moment
	Instead  Amount // the mana added if Condition holds

	Then, Else []Effect
}

// Verb is what an Effect does.
type Verb uint8

// The verbs.
const (
	Chooses Verb = iota // only names targets
	DealsDamage
	Destroys
	Moves
	ExilesUntilThisLeaves
	CountersSpell
	CopiesSpell
	CastsFree
	Draws
	Discards
	DiscardsHand
	GainsLife
	LosesLife
	Sacrifices
	Creates
	Attaches
	AttachesAnyNumber
	PutsCounters
	Changes
	Goads
	TaxesAttacks
	WatchesThisTurn
	TakesExtraTurn
	AddsMana
	Searches
	Digs
	Scries
	SplitsPiles
	Branches // Then if Condition holds, else Else
	Offers   // Then if Subject wants
	Charges  // Then if Subject pays Mana, else Else
	Votes    // Then if the first word gets more votes, else Else
	Performs // the keyword action in Words, which Then spells out
	Picks
	Untaps
	Shields
	Mills
	DiscardsAtRandom
	ExilesToPlay
	Shuffles
	IsSacrificed
	CreatesCopies
	Delays
	Tempts
	TakesDesignation
	Ventures
)

func anyEffect(effects []Effect, verb Verb) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool { return e.Verb == verb || anyEffect(e.Then, verb) || anyEffect(e.Else, verb) })
}
