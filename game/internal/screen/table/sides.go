package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// sideOf is a seat and its teammates.
func (sn *snapshot) sideOf(seat play.Seat) play.Seats {
	if sn.view.Team.Has(seat) {
		return sn.view.Team
	}
	return seat.Set()
}

// hasTurn reports whether it is a seat's turn, or its team's.
func (sn *snapshot) hasTurn(seat play.Seat) bool { return sn.sideOf(sn.view.Turn.Active).Has(seat) }

// sideName is a player's name, or their team's.
func (sn *snapshot) sideName(seat play.Seat) string {
	if sn.sideOf(seat).Len() > 1 {
		return "The team"
	}
	return sn.names[seat]
}

// sideGauges say which side a seat is on, if there are sides.
func (sn *snapshot) sideGauges(seat play.Seat) []gauge {
	switch team := sn.view.Team; {
	case team == 0:
		return nil
	case !team.Has(seat):
		note := "The archenemy sets a scheme in motion in each of their first main phases."
		return []gauge{{reading: "archenemy", tint: darkTint, about: thing{note: note}}}
	case team.Len() > 1:
		note := sn.listSeats(team) + " share their turns, block for one another, and win or lose together."
		return []gauge{{reading: "team", tint: ui.Cool, about: thing{note: note}}}
	default:
		return nil
	}
}
