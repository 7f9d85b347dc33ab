package play

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Variant is a way to play that adds cards in the command zone, and a few rules.
type Variant uint8

// The variants.
const (
	NoVariant  Variant = iota
	Commander          // 903
	Planechase         // 901
	Archenemy          // 904: one against a team if one player has schemes, and a free-for-all if all do
)

var variantNames = []string{"none", "commander", "planechase", "archenemy"}

// String is the variant's name in files and flags.
func (v Variant) String() string { return variantNames[v] }

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a variant's name.
func (v *Variant) UnmarshalText(name []byte) error {
	i := slices.Index(variantNames, string(name))
	if i < 0 {
		return fmt.Errorf("there is no variant %q: there are commander, planechase and archenemy", name)
	}
	*v = Variant(i)
	return nil
}

// CommanderRecord is what a game remembers of one commander, wherever the card goes (903.3).
type CommanderRecord struct {
	Ref   Ref        // the object that it is now; in a View, zero if the viewer cannot tell
	Card  *card.Card // front face up; a Position leaves it out
	Owner Seat       // likewise

	Casts int           // from the command zone
	Dealt [MaxSeats]int // combat damage, to each player
}

// Tax is the generic mana that casting the commander from the command zone now adds to its cost (903.8).
func (c CommanderRecord) Tax() int { return 2 * c.Casts }

// LethalCommanderDamage is how much combat damage from one commander loses a player the game (903.10a).
const LethalCommanderDamage = 21

// DeckedCard is a face-down card in a planar deck or a scheme deck.
type DeckedCard struct {
	Card  *card.Card
	Owner Seat // NoSeat in a planar deck that all share
	Known bool // everyone saw it go to the bottom
}

// The faces of the planar die, as the Word of a DieRolled.
const (
	Blank      Word = "blank"
	Chaos      Word = "chaos"
	Planeswalk Word = "planeswalk"
)
