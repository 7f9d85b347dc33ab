package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Reins is who controls another player (723). Only the active side is ever controlled, so a turn has one holder.
type Reins struct {
	Held   play.Seats // the players who are controlled in this turn
	Holder play.Seat  // by whom, if there are any

	Next       [play.MaxSeats]play.Seats // for each player, the one who will control their next turn, or nobody
	TurnsAfter [play.MaxSeats]uint8      // the extra turns that will follow that turn
}

// Decider is who makes a player's decisions.
func (s *State) Decider(seat play.Seat) play.Seat {
	if s.Reins.Held.Has(seat) {
		return s.Reins.Holder
	}
	return seat
}

// Onlookers are those who see what some players are shown: they, and whoever controls one of them (723.4).
func (s *State) Onlookers(seats play.Seats) play.Seats {
	if seats&s.Reins.Held != 0 {
		return seats | s.Reins.Holder.Set()
	}
	return seats
}

// ShowHolder shows the holder the hands of those whom they control, and the face-down cards that those may look at.
// What a player only remembers, such as the bottom of a library, stays their own.
func (s *State) ShowHolder() {
	for i := range s.Objects {
		if o := &s.Objects[i]; o.Is(FaceDown) || o.Zone == card.Hand && s.Reins.Held.Has(o.Owner) {
			o.KnownTo = s.Onlookers(o.KnownTo)
		}
	}
}

// Slack reports whether nobody is controlled, and nothing waits for a player's next turn.
func (r *Reins) Slack() bool { return *r == Reins{Holder: r.Holder} }
