package session

import (
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tickBudget is the most that one Tick plays on for, so that the window stays lively.
const tickBudget = 4 * time.Millisecond

// Tick lets time pass, and plays on as far as it can without a person and
// without hurrying past something that is on show.
func (h *Host) Tick(elapsed time.Duration, prefs settings.Settings) error {
	h.habits.prefs = prefs
	h.pause = max(h.pause-elapsed, 0)
	for start := time.Now(); h.status.Wait == Running && time.Since(start) < tickBudget; {
		m, ready, err := h.nextMove()
		if err != nil || !ready {
			return err
		}
		if h.pause > 0 && h.shows(m.Answer) {
			return nil
		}
		if err := h.play(m); err != nil {
			return err
		}
		if h.Coached() != 0 &&
			slices.ContainsFunc(h.game.Events(), func(e play.Event) bool { return e.Kind != play.StepBegan }) {
			return nil // the coach may have something to say before the next move
		}
	}
	return nil
}

// play makes the AI's move as any player's is made, or else one that the host makes for a person or a director.
func (h *Host) play(m save.Move) error {
	if seat := h.decider(); h.director == nil && !h.people.Has(seat) {
		return h.Submit(seat, h.decision, m.Answer)
	}
	return h.apply(m)
}

// nextMove is the AI's answer or a person's automatic one. If a person must be
// asked it sets the status instead.
func (h *Host) nextMove() (m save.Move, ready bool, err error) {
	d := h.game.Decision()
	if h.habits.loop.runs() {
		h.pause = 0 // so that no answer is asked for twice
		if answer, goesOn := h.loopAnswer(d); goesOn {
			return save.Move{Answer: answer}, true, nil
		}
	}
	switch {
	case h.director != nil:
		return h.directedMove()
	case d.Question == play.GameOver:
		if h.pause == 0 {
			h.setStatus(Status{Wait: Over})
		}
	case !h.people.Has(h.decider()):
		m.Answer, ready, err = h.aiAnswer(d)
	case d.Question == play.Priority:
		status := h.priorityStatus(d.Seat)
		h.setStatus(status)
		ready = status.Wait == Running
	default:
		m.Answer, ready = h.automaticAnswer(d)
		if !ready {
			h.setStatus(h.ask(d))
		}
	}
	return m, ready, err
}
