package session

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// panicked is a panic, and where it happened.
type panicked struct {
	message, stack string
}

func (p panicked) Error() string { return p.message }

// Panicked makes an error of a panic. Call it from the deferred function that recovered the value.
func Panicked(value any) error { return panicked{fmt.Sprint(value), string(debug.Stack())} }

// Report writes a file from which a panic, or an error from Tick, can be reproduced.
// The record is as sound as ever, but the game must not go on until Recover or PlayOn.
func (h *Host) Report(fault error) (path string, err error) {
	h.thinker.stop()
	if h.slot == nil {
		return "", errors.New("the game is not being saved")
	}
	game := h.Record()
	game.Fault = &save.Fault{Message: fault.Error(), Move: h.attempt}
	if p, is := errors.AsType[panicked](fault); is {
		game.Fault.Stack = p.stack
	}
	return h.slot.Report(game)
}

// Recover returns to the last good decision, whatever the rule on undoing: the one
// that a person was making, or else the last that one made, or else the last turn's start.
func (h *Host) Recover() error {
	game := h.Record()
	switch asked := h.lastAsked(); {
	case game.Prompt.Asked && h.attempt != nil:
		return h.goTo(&game, len(game.Moves))
	case asked >= 0:
		return h.goTo(&game, asked)
	}
	starts := game.TurnStarts()
	i, _ := slices.BinarySearch(starts, len(game.Moves))
	return h.goTo(&game, starts[max(i-1, 0)])
}

// PlayOn gets past a decision that the AI fails at, by giving the plainest legal answer for it.
func (h *Host) PlayOn() error {
	game := h.Record()
	if err := h.goTo(&game, len(game.Moves)); err != nil || h.people.Has(h.game.Decision().Seat) {
		return err
	}
	var answer play.Answer
	h.game.Mend(&answer)
	return h.apply(save.Move{Answer: answer})
}

// Reproduce does again what a report's game failed at, and returns the fault, or nil if there is none now.
func Reproduce(report save.Game) (fault error) {
	defer func() {
		if value := recover(); value != nil {
			fault = Panicked(value)
		}
	}()
	s, _, err := Resume(report)
	if err != nil {
		return err
	}
	defer s.Close()
	if m := report.Fault.Move; m != nil {
		return s.apply(*m)
	}
	for s.View(); s.status.Wait == Running; {
		if m, ready, err := s.nextMove(); err != nil {
			return err
		} else if ready {
			return s.apply(m)
		}
	}
	return nil
}
