package ir

import "github.com/kitchentable-game/kitchentable/rules/mana"

// Amount is a number that is worked out when it is needed. It may be negative, but an effect that cannot use a
// negative number takes it as zero (107.1b).
//
//sumtype:decl
type Amount interface{ isAmount() }

// N is a fixed number.
type N int

// Many stands for "any number" or "all" as an upper bound.
const Many N = 1 << 30

// Figure is an amount that needs no argument.
type Figure uint8

// The figures.
const (
	// X is the X of the spell or ability, or of a cost paid as it resolves. In an ability about its own source
	// entering or being cast it is the spell's (107.3m), and in one that Announce triggers, the announcer's.
	X           Figure = iota
	EventAmount        // see EventKind; of a trigger for "one or more", the total
	Share              // Affected's part of what its TargetSpec divided
	StartingLife
	SpellsBefore // how many spells were cast this turn before the one that triggered the ability (702.40a)
)

type (
	// Count is how many objects and players a selector names.
	Count struct{ Of Selector }

	// Total is the sum of a statistic over what a selector names: "its power", "your life total".
	Total struct {
		Stat Stat
		Of   Selector
	}

	// Extreme is the greatest, or the least, that an amount is for any Candidate of a selector. Of none it is zero.
	Extreme struct {
		Value Amount
		Of    Selector
		Least bool
	}

	// Counters is how many counters of a kind, or with AnyCounter of all kinds, are on objects or players.
	Counters struct {
		Kind Counter
		On   Selector
	}

	// Tags is how many times objects or players bear a tag: how often a spell was kicked, a Class's level.
	Tags struct {
		Tag Tag
		On  Selector
	}

	// Variety is how many different values of a trait there are among objects.
	Variety struct {
		Trait Trait
		Among Selector
	}

	// Symbols is how many mana symbols of some colours are in objects' costs: devotion (700.5).
	Symbols struct {
		Colors mana.Colors
		Chosen bool // and the one that Note recorded on This
		Among  Selector
	}

	// Spent is how much mana of some types was spent to cast an object, or with Distinct how many of those types.
	Spent struct {
		Colors   mana.Colors
		Distinct bool
		On       Selector
		From     Subtype // if it is set, only mana from sources with this subtype counts, of whatever type
		Snow     bool    // or only mana from snow sources
	}

	// Value is the number in a variable: what Let, ChooseNumber or Roll put there, or how much the effect under a
	// Bind did in all (life lost, damage dealt, counters removed, cards drawn or moved).
	Value Var

	// Happened counts this turn's events that match a pattern, or with Sum adds up their amounts. Its predicates
	// see objects as they then were.
	Happened struct {
		Event    Pattern
		Sum      bool
		LastTurn bool // it looks at the previous turn instead
		Combat   bool // or only at this combat
		Distinct bool // events that have one Object count once
	}

	// Sum adds its parts.
	Sum []Amount
	// Product multiplies its parts.
	Product []Amount

	// Quotient divides by a number, rounding down unless it says otherwise.
	Quotient struct {
		Of    Amount
		By    int
		Among Amount // in place of By, or nil
		Up    bool
	}

	// Either is one of two amounts.
	Either struct {
		If         Condition
		Then, Else Amount
	}

	// NonNegative is an amount, or zero if that is negative. "Gets +X/+X, where X is its power" needs it (107.1b).
	NonNegative struct{ Of Amount }
)

// Minus is an amount's negative.
func Minus(a Amount) Amount {
	if n, ok := a.(N); ok {
		return -n
	}
	return Product{N(-1), a}
}

// Stat is a number that an object or a player has.
type Stat uint8

// The statistics.
const (
	Power Stat = iota
	Toughness
	ManaValue
	DamageMarked
	Life
	DamageTaken    // by a player, this turn
	CardsDrawn     // by a player, this turn
	Level          // how often an emblem has tempted
	CommanderCasts // how often a commander, or a player's commanders, have been cast from the command zone
	FirstLife      // a player's starting life total
	TargetCount    // of a spell or an ability on the stack
	BasePower      // before boosts, counters and switches (208.4b)
)

// Trait is something in which objects differ.
type Trait uint8

// The traits.
const (
	CardTypes Trait = iota
	Colors
	BasicLandTypes
	Names
	Powers
	ManaValues
	PartyRoles   // the size of a party (700.8)
	Identities   // the colours in commanders' identities (903.4)
	LargestTribe // the most of them that have one creature type
	Namesakes    // the most of them that have one name
)

func (N) isAmount()           {}
func (Figure) isAmount()      {}
func (Count) isAmount()       {}
func (Total) isAmount()       {}
func (Extreme) isAmount()     {}
func (Counters) isAmount()    {}
func (Tags) isAmount()        {}
func (Variety) isAmount()     {}
func (Symbols) isAmount()     {}
func (Spent) isAmount()       {}
func (Value) isAmount()       {}
func (Happened) isAmount()    {}
func (Sum) isAmount()         {}
func (Product) isAmount()     {}
func (Quotient) isAmount()    {}
func (Either) isAmount()      {}
func (NonNegative) isAmount() {}
