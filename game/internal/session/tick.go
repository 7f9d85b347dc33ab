package session

import (
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tickBudget is the most that one Tick plays on for, so that the window stays lively.
const tickBudget = 4 * time.Millisecond

// Tick lets time pass, and plays on as far as it can without a person and
// without hurrying past something that is on show.
func (s *Session) Tick(elapsed time.Duration, prefs settings.Settings) error {
	s.habits.prefs = prefs
	s.pause = max(s.pause-elapsed, 0)
	for start := time.Now(); s.status.Wait == Running && time.Since(start) < tickBudget; {
		m, ready, err := s.nextMove()
		if err != nil || !ready {
			return err
		}
		if s.pause > 0 && s.shows(m.Answer) {
			return nil
		}
		if err := s.apply(m); err != nil {
			return err
		}
		if s.Coached() != 0 && slices.ContainsFunc(s.game.Events(), func(e play.Event) bool { return e.Kind != play.StepBegan }) {
			return nil // the coach may have something to say before the next move
		}
	}
	return nil
}

// nextMove is the AI's answer or a person's automatic one. If a person must be
// asked it sets the status instead.
func (s *Session) nextMove() (m save.Move, ready bool, err error) {
	d := s.game.Decision()
	switch {
	case s.director != nil:
		return s.directedMove()
	case d.Question == play.GameOver:
		if s.pause == 0 {
			s.setStatus(Status{Wait: Over})
		}
	case !s.people.Has(d.Seat):
		m.Answer, ready, err = s.aiAnswer(d)
	case d.Question == play.Priority:
		status := s.priorityStatus(d.Seat)
		s.setStatus(status)
		ready = status.Wait == Running
	default:
		if m.Answer, ready = s.automaticAnswer(d); !ready {
			s.setStatus(s.ask(d))
		}
	}
	return m, ready, err
}

// shows reports whether an answer would make anything happen. Those that would
// not are given during a pause, which hides how long the AI took over them.
func (s *Session) shows(answer play.Answer) bool {
	s.spare.CopyFrom(s.game)
	return s.spare.Apply(answer) != nil || len(s.spare.Events()) > 0
}

// pauseAfter is how long events stay on show before the game moves on by itself.
// It depends on nothing hidden.
func (s *Session) pauseAfter(events []play.Event) time.Duration {
	if s.habits.skipping {
		return 0
	}
	var longest time.Duration
	for _, e := range events {
		longest = max(longest, s.habits.prefs.AISpeed.Pause()*time.Duration(s.percentOfPause(e))/100)
	}
	return longest
}

func (s *Session) percentOfPause(e play.Event) int {
	const glance, look, read = 25, 55, 100
	switch e.Kind { //nolint:exhaustive // the rest need no pause
	case play.SpellCast, play.SpellCopied, play.Activated, play.Attacked, play.Blocked, play.Voted:
		if s.people.Has(e.Seat) {
			return glance
		}
		return read
	case play.Lost, play.Revealed, play.Fizzled, play.ControlChanged, play.Designated, play.Ventured, play.BearerChosen:
		return read
	case play.Triggered, play.Damaged, play.TurnBegan:
		return look
	case play.Moved:
		if e.From == card.Battlefield || e.Cause == play.ByCountering {
			return look
		}
		return glance
	default:
		return 0
	}
}
