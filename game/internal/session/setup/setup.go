// Package setup describes a table before its game starts: who sits where, with
// which deck, under which options.
//
// Start at Table. Settings and saves hold one as JSON, so its fields' names in files never change.
//
// A table on its way to a game goes through Named, WithStandIns, WithCommandZone and WithSideboards, each of which
// returns a changed copy. Start then gives it to the engine. ParseSeats reads one from the command line.
package setup

import (
	"cmp"
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/store/enumtext"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Table is all that is needed to start a game.
type Table struct {
	Chairs          []Chair  `json:"chairs"`
	OrderedBlockers bool     `json:"ordered_blockers"`
	OpenHands       bool     `json:"open_hands"`
	Undo            UndoRule `json:"undo"`
	Seed            uint64   `json:"seed,omitempty"` // zero is a seed like any other

	BestOfThree bool  `json:"best_of_three,omitempty"` // see IsMatch
	Match       Match `json:"-"`

	VariantOptions
	Command CommandZone `json:"-"`
}

// Chair is one seat at a table. Resolve gives its deck, and With changes that.
type Chair struct {
	Name string `json:"name"` // empty for the one that Table.Named gives
	Who  Who    `json:"who"`
	Deck string `json:"deck"`           // a key for decks.Find, unless there is a List
	List *List  `json:"list,omitempty"` // of a deck that is not from the box
	Help Help   `json:"help,omitzero"`

	StandIns bool `json:"stand_ins,omitempty"` // a person would rather not play cards by hand
}

// Default is a person against one AI, with the two decks that are easiest to pick up.
func Default() Table {
	return Table{Chairs: []Chair{{Who: Human, Deck: "green"}, {Who: Normal, Deck: "red"}}}
}

// People counts the chairs that people sit in.
func (t Table) People() int {
	n := 0
	for _, chair := range t.Chairs {
		if chair.Who == Human {
			n++
		}
	}
	return n
}

// Validate reports why a game could not start at the table.
func (t Table) Validate() error {
	if n := len(t.Chairs); n < play.MinSeats || n > play.MaxSeats {
		return fmt.Errorf("a table has %d to %d seats, not %d", play.MinSeats, play.MaxSeats, n)
	}
	for i, chair := range t.Chairs {
		if err := cmp.Or(chair.validate(), chair.Help.Validate()); err != nil {
			return fmt.Errorf("seat %d: %w", i+1, err)
		}
	}
	return cmp.Or(t.validateVariant(), t.ValidateMatch())
}

// Who is what plays a seat: a person, or a level of AI.
type Who uint8

// Those who can play.
const (
	Human Who = iota
	Easy
	Normal
	Hard
	Random
)

var whoNames = []string{"human", "easy", "normal", "hard", "random"}

// String is the name in files and on the command line.
func (w Who) String() string { return whoNames[w] }

// MarshalText writes the name.
func (w Who) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a name.
func (w *Who) UnmarshalText(text []byte) error { return enumtext.Parse(w, text, whoNames) }

// UndoRule is how far people may take their decisions back.
type UndoRule uint8

// The rules for undoing.
const (
	UndoDefault   UndoRule = iota // see Table.UndoInForce
	UndoFree                      // back to the start of the game
	UndoUntilSeen                 // until something hidden was seen
	UndoOff
)

var undoNames = []string{"default", "free", "until-seen", "off"}

// String is the name in files.
func (u UndoRule) String() string { return undoNames[u] }

// MarshalText writes the name.
func (u UndoRule) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads a name.
func (u *UndoRule) UnmarshalText(text []byte) error { return enumtext.Parse(u, text, undoNames) }

// UndoInForce is the table's rule, with the default settled: free for one
// person, and until something hidden was seen for several.
func (t Table) UndoInForce() UndoRule {
	switch {
	case t.Undo != UndoDefault:
		return t.Undo
	case t.People() > 1:
		return UndoUntilSeen
	}
	return UndoFree
}
