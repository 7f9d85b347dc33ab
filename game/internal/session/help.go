package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Help is the help that a seat has. NoSeat has none.
func (s *Session) Help(seat play.Seat) setup.Help {
	if seat == play.NoSeat {
		return setup.Help{}
	}
	return s.record.Table.Chairs[seat].Help
}

// Coached holds the people still in the game who have the coach.
func (s *Session) Coached() (seats play.Seats) {
	for seat := range (s.people & s.game.Alive()).All {
		if s.Help(seat).Coach {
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

// CanOpenHand reports whether whoever has the laptop may turn a seat's hand face up, which is so unless it is another person's secret.
func (s *Session) CanOpenHand(seat play.Seat) bool {
	return !s.people.Has(seat) || !s.guards(seat) || s.Viewer() == seat
}

// Shares reports whether the screen as it stands is one that a person may look at.
func (s *Session) Shares(seat play.Seat) bool {
	viewer := s.Viewer()
	return s.status.Wait != Curtain && (viewer == seat || viewer == play.NoSeat || !s.guards(viewer))
}

// PausesToTeach reports whether a seat's learning pace stops at a step: at each of its own turn, and once in each phase of another's.
func (s *Session) PausesToTeach(seat play.Seat, turn play.Turn) bool {
	onePerPhase := []play.Step{play.Draw, play.Main1, play.BeginCombat, play.Main2, play.End}
	return s.Help(seat).LearningPace && (seat == turn.Active || slices.Contains(onePerPhase, turn.Step))
}

func (s *Session) openHands() (open play.Seats) {
	for chair := range s.record.Table.Chairs {
		if s.record.Table.ShowsHand(chair) {
			open |= play.Seat(chair).Set()
		}
	}
	return open
}
