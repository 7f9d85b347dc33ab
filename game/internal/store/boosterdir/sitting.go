package boosterdir

import (
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
)

// State is all of a game in progress. It is stored as JSON.
type State interface {
	// Validate refuses a state that no game for so many seats could have reached, or that could not be played on.
	Validate(seats int) error
	Over() bool
}

// Prelude is a State that ends by starting a match of Magic, which has its own saves and its own result.
type Prelude interface {
	MatchID() uint64
}

// Seat is a player.
type Seat struct {
	Name string    `json:"name"`
	Who  setup.Who `json:"who"`
}

// IsPerson reports whether a person sits there.
func (s Seat) IsPerson() bool { return s.Who == setup.Human }

// Sitting is one game and those who play it.
type Sitting struct {
	Seats []Seat // as they were typed
	State State

	Closing bool // the game is over, but its result has yet to be shown
	Saved   time.Time
}

// Unfinished reports whether there is a sitting, and more of it to play or to see.
func (s *Sitting) Unfinished() bool { return s != nil && (!s.State.Over() || s.Closing) }

// outranks reports whether a sitting should be continued rather than another, which may be nil.
func (s *Sitting) outranks(other *Sitting) bool {
	switch {
	case other == nil:
		return true
	case s.Unfinished() != other.Unfinished():
		return s.Unfinished()
	}
	return s.Saved.After(other.Saved)
}
