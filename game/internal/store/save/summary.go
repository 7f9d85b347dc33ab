package save

import (
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Summary is what a list of games needs to know of each. A file's first line holds it.
type Summary struct {
	Table  setup.Table
	Saved  time.Time // zero unless it was read from a file that says
	Staged bool      // it began from a position, not from a deal
	Turn   int       // zero during mulligans
	Over   bool
	Winner play.Seat // NoSeat for a draw or an unfinished game
}

// Summary sums the game up.
func (g *Game) Summary() Summary {
	s := Summary{Table: g.Table, Staged: g.staged(), Winner: play.NoSeat}
	for _, e := range slices.Backward(g.Events) {
		switch e.Kind { //nolint:exhaustive // only these are summed up
		case play.GameEnded:
			s.Over, s.Winner = true, e.Seat
		case play.TurnBegan:
			s.Turn = e.Amount
			return s
		}
	}
	if s.Staged {
		start, _ := g.checkpoints[0].position(g) // Restore tells of a bad one
		s.Turn = start.Turn
	}
	return s
}

// TurnStarts lists zero, and then the number of moves after which each later turn had begun.
func (g *Game) TurnStarts() []int {
	starts := []int{0}
	for n := range g.Moves {
		if slices.ContainsFunc(g.Events[g.EventsAfter(n):g.EventsAfter(n+1)], beginsTurn) {
			starts = append(starts, n+1)
		}
	}
	return starts
}

func beginsTurn(e play.Event) bool { return e.Kind == play.TurnBegan }
