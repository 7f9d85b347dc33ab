package gamelog

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// control tells of one player's hold on another's turn.
func (t *teller) control(e play.Event) string {
	who, whom := t.player(e.Seat), t.other(e)
	switch {
	case e.Kind == play.TookControl:
		return fmt.Sprintf("%s controls %s this turn.", who, whom)
	case e.Other == e.Seat.Ref():
		return who + " will control their own next turn."
	default:
		return fmt.Sprintf("%s will control %s's next turn.", who, whom)
	}
}
