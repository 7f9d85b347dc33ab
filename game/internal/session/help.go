package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Help is the help that a seat has. NoSeat has none.
func (h *Host) Help(seat play.Seat) setup.Help {
	if seat == play.NoSeat {
		return setup.Help{}
	}
	return h.record.Table.Chairs[seat].Help
}

// Coached holds the people still in the game who have the coach.
func (h *Host) Coached() (seats play.Seats) {
	for seat := range (h.people & h.game.Alive()).All {
		if h.Help(seat).Coach {
			seats |= seat.Set()
		}
	}
	return seats
}

// SetHelp changes a seat's help. Its starting life stays, and its hand opens only if CanOpenHand.
func (s *Session) SetHelp(seat play.Seat, help setup.Help) {
	was := s.Help(seat)
	help.Life, help.OpenHand = was.Life, help.OpenHand && s.CanOpenHand(seat)
	chairs := slices.Clone(s.record.Table.Chairs) // earlier records share the old ones
	chairs[seat].Help, s.record.Table.Chairs = help, chairs
	if s.undoing.future != nil {
		s.undoing.future.Table.Chairs = chairs
	}
	if s.status.Wait == Asking && was.OpenHand && !help.OpenHand {
		s.status = s.ask(s.game.Decision())
	}
	if s.status.Wait == Responses && was.NoResponses != help.NoResponses {
		s.status = Status{} // so that it is asked of the right people
	}
	s.version++
	s.autosave()
}

// CanOpenHand reports whether whoever has the laptop may turn a seat's hand face up, which is so unless it is another
// person's secret.
func (s *Session) CanOpenHand(seat play.Seat) bool {
	return !s.people.Has(seat) || s.openHands().Has(seat) || !s.guards(seat) || s.Viewer() == seat
}

// PausesToTeach reports whether a seat's learning pace stops at a step: at each of its own turn, and once in each phase
// of another's.
func (h *Host) PausesToTeach(seat play.Seat, turn play.Turn) bool {
	onePerPhase := []play.Step{play.Draw, play.Main1, play.BeginCombat, play.Main2, play.End}
	return h.Help(seat).LearningPace && (h.game.Side(turn.Active).Has(seat) || slices.Contains(onePerPhase, turn.Step))
}

func (h *Host) openHands() (open play.Seats) {
	for chair := range h.record.Table.Chairs {
		if h.record.Table.ShowsHand(chair) {
			open |= play.Seat(chair).Set()
		}
	}
	return open
}
