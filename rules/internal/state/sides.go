package state

import "github.com/kitchentable-game/kitchentable/rules/play"

// Side is a player and their teammates, whether or not they are still in the game.
func (s *State) Side(seat play.Seat) play.Seats {
	if s.Team.Has(seat) {
		return s.Team
	}
	return seat.Set()
}

// Opponents are a seat's opponents who are still in the game.
func (s *State) Opponents(seat play.Seat) play.Seats { return s.Alive &^ s.Side(seat) }

// IsActive reports whether it is a player's turn, or their team's (805.4).
func (s *State) IsActive(seat play.Seat) bool { return s.Side(s.Active).Has(seat) }

// Leader is who takes a side's turn: the team's first player after the archenemy, of those still in the game.
func (s *State) Leader(seat play.Seat) play.Seat {
	if members := s.Team & s.Alive; s.Team.Has(seat) && members != 0 {
		return members.From((^s.Team).From(0))
	}
	return seat
}

// The life totals that players begin with (103.4).
const (
	usualLife = 20
	ampleLife = 40
)

// StartingLife is a player's life total as a game of this variant begins.
func (s *State) StartingLife(seat play.Seat) int {
	if v := s.Options.Variant; v == play.Commander || v == play.Archenemy && !s.Team.Has(seat) {
		return ampleLife
	}
	return usualLife
}
