package ir

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Pattern describes events. Triggers wait for them, replacements alter them and Happened counts them.
// An event must meet every field that is set. Predicates ignore the zone that an object is in.
type Pattern struct {
	Kind                  EventKind
	Object, Other, Player Predicate
	While                 Condition // checked as the event happens, and not again; it may read the Event roles

	From, To Zones   // for Moves; for Activates, From is where the Object was
	Causes   Causes  // for Moves; for PutsCounters, ByEffect leaves out costs and turn-based actions
	Combat   Combat  // for Damages and IsDamaged
	Counter  Counter // for PutsCounters and RemovesCounters
	Reaches  int     // for PutsCounters: the number on it was below this and no longer is (714.2b)
	Steps    Steps   // for BeginsStep
	Tag      Tag     // for Performs; for Activates, the ability's Keyword

	// Nth counts only the turn's nth event that matches, for each Player. Later ones with From: see OrLater.
	Nth     int
	OrLater bool

	Group Group
}

// LooksBack reports whether a trigger on the pattern sees the game as it was just before the event (603.10a).
func (p *Pattern) LooksBack() bool {
	return p.Kind == Moves && (p.From == In(card.Battlefield) || p.From == In(card.Graveyard) && p.To == 0)
}

// EventKind is a sort of thing that happens. Each says what an event's Object, Other, Player and amount are.
// An amount that is not given is one. Those marked * can be replaced.
type EventKind uint8

// The kinds of event.
const (
	// Moves*: Object changes zones. That covers entering, dying, being discarded, sacrificed, milled and played as
	// a land. Player is its controller on the battlefield or the stack (the new one, if it enters), else its owner.
	// If a spell or an ability destroys it, Other is the player who controls that.
	Moves           EventKind = iota
	Draws                     // *Player draws Object, which a replacement cannot see
	Damages                   // *the source Object deals an amount to Other; Player is Other or its controller
	IsDamaged                 // Object, a permanent or a player, is dealt an amount by all sources together; Player likewise
	GainsLife                 // *Player, an amount
	LosesLife                 // *Player, an amount
	PutsCounters              // *Player puts an amount on Object, a permanent or a player
	RemovesCounters           // an amount, from Object
	CreatesTokens             // *Player creates an amount of tokens like Object; only for replacements
	Taps                      // Object becomes tapped; Player controls it
	Untaps                    // *likewise
	TappedForMana             // Player taps Object for mana
	Casts                     // Player casts Object
	Copies                    // Player copies a spell, and Object is the copy
	Activates                 // Player activates Object's ability Other, which is nothing for a mana ability
	Targets                   // Object becomes the target of the spell or ability Other, which Player controls
	Attacks                   // Object attacks Other, a player or planeswalker; Player is the defending player
	Blocks                    // Object blocks Other; Player controls the blocker
	IsBlockedBy               // Object is blocked by Other, once for each blocker; Player as for Blocks
	GoesUnblocked             // Object attacks and is not blocked; Player is the defending player
	BeginsStep                // of Player's turn; to an ability that it sets off, Object is its source's host
	TurnsFaceUp               // Object; Player controls it
	Transforms                // Object has transformed; Player controls it
	Performs                  // Player, or Object, does what Tag names, by an amount: see Announce
	LosesGame                 // *Player; only for replacements, and not by conceding or by another's winning
	Attaches                  // Object becomes attached to Other, a permanent or a player, if only by entering so

	EventKinds = iota
)

// Group is how events that happen at once trigger an ability (603.2c).
type Group uint8

// The groupings. An ability that triggers once has the events' amounts summed.
const (
	EachEvent Group = iota
	Once            // "one or more"
	OncePerObject
	OncePerOther
	OncePerPlayer
	OncePerController // of the Object
	EachUnit          // once for each one of the event's amount: "whenever a counter is put"
)

// Combat tells combat damage from the rest.
type Combat uint8

// The sorts of damage.
const (
	AnyDamage Combat = iota
	CombatDamage
	NoncombatDamage
)

// Causes is a set of reasons for an event.
type Causes uint32

// Destruction is what regeneration replaces: an effect that destroys, or lethal damage.
const Destruction Causes = 1<<play.ByDestroying | 1<<play.ByDamage

// By is the set that holds one cause.
func By(cause play.Cause) Causes { return 1 << cause }

// Entering matches a permanent that enters the battlefield.
func Entering(what Predicate) Pattern {
	return Pattern{Kind: Moves, Object: what, To: In(card.Battlefield)}
}

// Dying matches a permanent that is put into a graveyard from the battlefield (700.4).
func Dying(what Predicate) Pattern {
	return Pattern{Kind: Moves, Object: what, From: In(card.Battlefield), To: In(card.Graveyard)}
}

// Beginning matches the beginning of a step in some players' turns.
func Beginning(step play.Step, whose Predicate) Pattern {
	return Pattern{Kind: BeginsStep, Steps: StepsOf(step), Player: whose}
}
