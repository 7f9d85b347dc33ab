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
func (s *Session) Report(fault error) (path string, err error) {
	s.thinker.stop()
	if s.slot == nil {
		return "", errors.New("the game is not being saved")
	}
	game := s.Record()
	game.Fault = &save.Fault{Message: fault.Error(), Move: s.attempt}
	if p, is := errors.AsType[panicked](fault); is {
		game.Fault.Stack = p.stack
	}
	return s.slot.Report(game)
}

// Recover returns to the last good decision, whatever the rule on undoing: the one
// that a person was making, or else the last that one made, or else the last turn's start.
func (s *Session) Recover() error {
	game := s.Record()
	switch asked := s.lastAsked(); {
	case game.Prompt.Asked && s.attempt != nil:
		return s.goTo(&game, len(game.Moves))
	case asked >= 0:
		return s.goTo(&game, asked)
	}
	starts := game.TurnStarts()
	i, _ := slices.BinarySearch(starts, len(game.Moves))
	return s.goTo(&game, starts[max(i-1, 0)])
}

// PlayOn gets past a decision that the AI fails at, by giving the plainest legal answer for it.
func (s *Session) PlayOn() error {
	game := s.Record()
	if err := s.goTo(&game, len(game.Moves)); err != nil || s.people.Has(s.game.Decision().Seat) {
		return err
	}
	var answer play.Answer
	s.game.Mend(&answer)
	return s.apply(save.Move{Answer: answer})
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
