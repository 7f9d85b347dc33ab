package session

import (
	"time"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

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
