package gamelog

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// changesOfState follow the names of the permanents that they happen to.
var changesOfState = map[play.EventKind]struct{ one, several string }{
	play.BecameTapped:   {"becomes tapped", "become tapped"},
	play.Untapped:       {"untaps", "untap"},
	play.TurnedFaceUp:   {"is turned face up", "are turned face up"},
	play.TurnedFaceDown: {"is turned face down", "are turned face down"},
	play.PhasedOut:      {"phases out", "phase out"},
	play.PhasedIn:       {"phases in", "phase in"},
	play.Unattached:     {"becomes unattached", "become unattached"},
}

var specialActions = map[play.Word]string{
	"foretell": "foretells %s", "suspend": "suspends %s", "plot": "plots %s", "morph": "pays to turn %s face up",
}

// changed tells of what moves no card: a permanent's state, a choice, a roll, and day or night.
func (t *teller) changed(e play.Event, group []play.Event) string {
	who := t.player(e.Seat)
	if words, known := changesOfState[e.Kind]; known {
		t.line.Concerns |= e.Seat.Set()
		return fmt.Sprintf("%s %s.", t.owned(group), agree(group, words.one, words.several))
	}
	switch e.Kind { //nolint:exhaustive // inTheCommandZone has the rest
	case play.Transformed:
		return fmt.Sprintf("%s's card transforms into %s.", who, t.card(e.Card))
	case play.Chose:
		choice := string(e.Word)
		if e.Other != 0 {
			choice = t.other(e)
		}
		return fmt.Sprintf("%s chooses %s for %s.", who, choice, t.card(e.Card))
	case play.DieRolled:
		if strings.HasPrefix(string(e.Word), "d") {
			return fmt.Sprintf("%s rolls a %s for %s, and gets %d.", who, e.Word, t.card(e.Card), e.Amount)
		}
		return fmt.Sprintf("%s flips a coin for %s, and gets %s.", who, t.card(e.Card), e.Word)
	case play.UsedTool:
		return t.usedTool(e, group)
	case play.BecameDay:
		return fmt.Sprintf("It becomes %s.", e.Word)
	case play.Replaced:
		return Capital(t.card(e.Card)) + " changes what happens."
	case play.SpecialAction:
		if deed, known := specialActions[e.Word]; known {
			return who + " " + fmt.Sprintf(deed, t.card(e.Card)) + "."
		}
		return fmt.Sprintf("%s uses %s's %s.", who, t.card(e.Card), e.Word)
	default:
		return t.inTheCommandZone(e)
	}
}
