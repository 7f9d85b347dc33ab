package setup

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The bounds of a seat's starting life.
const (
	UsualLife = 20
	MostLife  = 99
)

// Help is what makes the game easier to learn in one seat. The zero Help is the ordinary game.
type Help struct {
	Coach        bool `json:"coach,omitempty"`
	NoHints      bool `json:"no_hints,omitempty"`
	LearningPace bool `json:"learning_pace,omitempty"`
	OpenHand     bool `json:"open_hand,omitempty"`
	Life         int  `json:"life,omitempty"` // zero for the usual

	NoLandWarning bool `json:"no_land_warning,omitempty"`
	NoResponses   bool `json:"no_responses,omitempty"` // they are left out of "Anyone respond?"
}

// UsualLife is the life that a chair begins with, unless its Help says otherwise (903.7, 904.5).
func (t Table) UsualLife(chair int) int {
	if t.Variant == play.Commander || t.Variant == play.Archenemy && !t.Team().Has(play.Seat(chair)) {
		return 2 * UsualLife
	}
	return UsualLife
}

// Validate reports a starting life that is out of bounds.
func (h Help) Validate() error {
	if h.Life < 0 || h.Life > MostLife {
		return fmt.Errorf("starting life is from 1 to %d, not %d", MostLife, h.Life)
	}
	return nil
}

// ShowsHand reports whether a chair plays with its hand face up.
func (t Table) ShowsHand(chair int) bool { return t.OpenHands || t.Chairs[chair].Help.OpenHand }
