package table

import "github.com/kitchentable-game/kitchentable/rules/play"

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

func (sn *snapshot) isControlled(seat play.Seat) bool { return sn.game.Decider(seat) != seat }

// whoseTurn names the turn, and who controls it if that is another player.
func (sn *snapshot) whoseTurn() string {
	active := sn.view.Turn.Active
	turn := sn.sideName(active) + "'s turn"
	if sn.isControlled(active) {
		return turn + ", played by " + sn.names[sn.game.Decider(active)]
	}
	return turn
}
