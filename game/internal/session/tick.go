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
		if m.Answer, ready = h.automaticAnswer(d); !ready {
			h.setStatus(h.ask(d))
		}
	}
	return m, ready, err
}

// shows reports whether an answer would make anything happen. Those that would
// not are given during a pause, which hides how long the AI took over them.
func (h *Host) shows(answer play.Answer) bool {
	h.spare.CopyFrom(h.game)
	return h.spare.Apply(answer) != nil || len(h.spare.Events()) > 0
}

// pauseAfter is how long events stay on show before the game moves on by itself.
// It depends on nothing hidden.
func (h *Host) pauseAfter(events []play.Event) time.Duration {
	if h.habits.skipping {
		return 0
	}
	var longest time.Duration
	for _, e := range events {
		longest = max(longest, h.habits.prefs.AISpeed.Pause()*time.Duration(h.percentOfPause(e))/100)
	}
	const deep = 4 // the deeper a stack is than this, the faster it goes by
	return longest * deep / time.Duration(max(h.game.StackSize(), deep))
}

func (h *Host) percentOfPause(e play.Event) int {
	const glance, look, read = 25, 55, 100
	switch e.Kind { //nolint:exhaustive // the rest need no pause
	case play.SpellCast, play.SpellCopied, play.Activated, play.Attacked, play.Blocked, play.Voted:
		if h.people.Has(h.Decider(e.Seat)) {
			return glance
		}
		return read
	case play.Lost, play.Revealed, play.Fizzled, play.ControlChanged, play.Designated, play.Ventured, play.BearerChosen,
		play.WillControl, play.TookControl:
		return read
	case play.Triggered, play.Damaged, play.TurnBegan, play.DieRolled:
		return look
	case play.Moved:
		if e.To == card.Command && (e.Cause == play.ByPlaneswalking || e.Cause == play.ByScheming) {
			return 3 * read // a new card, with much to read
		}
		if e.From == card.Battlefield || e.Cause == play.ByCountering {
			return look
		}
		return glance
	default:
		return 0
	}
}
