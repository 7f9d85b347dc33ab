package save

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Maker is who made a move: its Seat, or the player who controlled that seat. The turn's events say which.
func (g *Game) Maker(move int) play.Seat {
	m := &g.Moves[move]
	if m.Concedes {
		return m.Seat
	}
	var left play.Seats
	for _, e := range slices.Backward(g.Events[:m.events]) {
		switch {
		case e.Kind == play.TurnBegan:
			return m.Seat
		case e.Kind == play.Lost:
			left |= e.Seat.Set()
		case e.Kind == play.TookControl && e.Other == m.Seat.Ref() && !left.Has(e.Seat):
			return e.Seat
		}
	}
	return m.Seat
}
