package play

import "github.com/kitchentable-game/kitchentable/rules/card"

// Event is something that happened. Its kind says which fields are set.
type Event struct {
	Kind     EventKind
	Seat     Seat
	From, To card.Zone
	Cause    Cause
	Step     Step
	SeenBy   Seats // who may know Object and Card
	Amount   int

	Object, Other   Ref
	Card, OtherCard *card.Card // their definitions, unless they are players
	Word            Word
}

// For is the event as a seat sees it.
func (e Event) For(seat Seat) Event {
	if !e.SeenBy.ShowsTo(seat) {
		e.Object, e.Card = 0, nil
	}
	return e
}

// EventKind is what an Event tells of.
type EventKind uint8

// The kinds of event.
const (
	Rolled           EventKind = iota // Seat rolled Amount for the first turn
	GoesFirst                         // Seat
	Mulliganed                        // Seat
	Kept                              // Seat kept Amount cards
	TurnBegan                         // Seat's turn, the game's Amount-th
	StepBegan                         // Step of Seat's turn
	Moved                             // Seat's Object, as it now is, went From To by Cause
	Revealed                          // Seat showed Object
	Shuffled                          // Seat
	PutOnBottom                       // Seat put Amount cards there
	SpellCast                         // Seat cast Object, with X as Amount; Word may be Kicked
	SpellCopied                       // Seat got Object, a copy
	Activated                         // Seat activated Object's ability Other
	Triggered                         // Seat put Object's ability Other on the stack
	Targeted                          // Seat's Object, or its ability, targets Other
	Resolved                          // Seat's Object, or its ability, began to resolve
	Fizzled                           // Seat's Object, or its ability, had no legal target
	ManaAdded                         // Seat got Amount mana from Object
	Attacked                          // Seat's Object attacks Other
	Blocked                           // Seat's Object blocks Other
	Damaged                           // Object dealt Amount to Other
	Prevented                         // Amount of Object's damage to Other
	LifeChanged                       // Seat's life changed by Amount, by Cause
	CountersAdded                     // Seat put Amount counters on Object; Word names any kind but +1/+1
	Attached                          // Object to Other
	Goaded                            // Seat goaded Object
	Voted                             // Seat for Word
	ExtraTurn                         // Seat will take one
	Lost                              // Seat left the game by Cause
	GameEnded                         // Seat won, or with NoSeat it is a draw
	CountersRemoved                   // Amount counters of the kind Word from Object, by Cause
	ControlChanged                    // Seat now controls Object
	AbilityCountered                  // Seat's Object's ability Other
	Untapped                          // Seat's Object, by an effect
	Shielded                          // the next Amount damage to Other this turn will be prevented
	Tempted                           // the emblem Object tempted Seat for the Amount-th time
	BearerChosen                      // Seat chose Object to bear the emblem Other
	Designated                        // Seat took the designation Object
	Ventured                          // Seat moved to the room Word of the dungeon Object
	Completed                         // Seat completed the dungeon Object
	BecameTapped                      // Seat's Object, by an effect
	Transformed                       // Seat's Object, which is now Card
	TurnedFaceUp                      // Seat's Object
	TurnedFaceDown                    // Seat's Object
	PhasedOut                         // Seat's Object
	PhasedIn                          // Seat's Object
	Chose                             // Seat chose Word, or the player Other, for Object
	DieRolled                         // Seat rolled Amount for Object; Word is the die, a face of the planar die, "heads" or "tails"
	Unattached                        // Seat's Object
	BecameDay                         // or night, as Word says
	Replaced                          // Object's replacement effect applied to an event about Other
	SpecialAction                     // Seat took the one named Word with Object
	UsedTool                          // Seat, by hand for Object, on Other if anything; Word is the tool, then any ": " and details
	WillControl                       // Seat will control the player Other during that player's next turn
	TookControl                       // Seat controls the player Other in the turn that has just begun
)

// Kicked is the Word of a SpellCast whose kicker was paid.
const Kicked Word = "kicked"

var eventNames = [...]string{
	"rolled", "goes-first", "mulliganed", "kept", "turn-began", "step-began", "moved", "revealed", "shuffled",
	"put-on-bottom", "spell-cast", "spell-copied", "activated", "triggered", "targeted", "resolved", "fizzled",
	"mana-added", "attacked", "blocked", "damaged", "prevented", "life-changed", "counters-added", "attached",
	"goaded", "voted", "extra-turn", "lost", "game-ended", "counters-removed", "control-changed", "ability-countered",
	"untapped", "shielded", "tempted", "bearer-chosen", "designated", "ventured", "completed",
	"became-tapped", "transformed", "turned-face-up", "turned-face-down", "phased-out", "phased-in", "chose",
	"die-rolled", "unattached", "became-day", "replaced", "special-action", "used-tool",
	"will-control", "took-control",
}

// String is the kind's name in files.
func (k EventKind) String() string { return eventNames[k] }

// Cause is why a card moved, a life total changed or a player lost.
type Cause uint8

// The causes.
const (
	ByEffect Cause = iota
	ByDrawing
	ByPlaying // a land played or a spell cast
	ByResolving
	ByCreating
	ByDiscarding
	BySacrificing
	ByDestroying
	ByCountering
	ByDamage
	ByPaying
	ByNoToughness
	ByLegendRule
	ByNoHost // an Aura with nothing to enchant
	ByNoLife
	ByEmptyLibrary
	ByConceding
	ByEndlessLoop
	ByMilling
	ByNoLoyalty
	ByWorldRule
	ByPoison
	ByLastChapter
	ByCommanderDamage
	ByPlaneswalking // a plane or phenomenon is turned face up, or down
	ByScheming      // a scheme is set in motion, or goes back under its deck
)

var causeNames = [...]string{
	"effect", "drawing", "playing", "resolving", "creating", "discarding", "sacrificing", "destroying",
	"countering", "damage", "paying", "no-toughness", "legend-rule", "no-host", "no-life", "empty-library",
	"conceding", "endless-loop", "milling", "no-loyalty", "world-rule", "poison", "last-chapter",
	"commander-damage", "planeswalking", "scheming",
}

// String is the cause's name in files.
func (c Cause) String() string { return causeNames[c] }
