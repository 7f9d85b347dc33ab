package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// habits are the standing instructions that people have given about being asked.
type habits struct {
	prefs settings.Settings
	Modes
	endingTurn bool       // the active person has no more to do in it
	attacking  bool       // the active person is on their way to declare attackers
	dozing     play.Seats // passing until their turn
	skipping   bool       // to the end, with no person left in the game
	triggers   map[habitKey]Habit
}

// Modes are the switches that make the game stop more often.
type Modes struct {
	FullControl bool // at every priority
	Hold        bool // once, after the next play, so that its maker can respond to it
	Interrupt   bool // once, at the next priority
}

// Habit is a person's standing answer about a triggered ability.
type Habit uint8

// The habits. Each of them also means not to stop for a response.
const (
	NoHabit Habit = iota
	AlwaysYes
	AlwaysNo
	NeverStop
)

type habitKey struct {
	seat    play.Seat
	ability *card.Ability
}

func (h *habits) notice(events []play.Event) {
	for _, e := range events {
		if e.Kind == play.SpellCast || e.Kind == play.Activated || e.Kind == play.StepBegan && e.Step != play.BeginCombat {
			h.attacking = false
		}
		if e.Kind == play.TurnBegan {
			h.endingTurn, h.dozing = false, h.dozing&^e.Seat.Set()
		}
	}
}

// Modes are the switches as they stand.
func (s *Session) Modes() Modes { return s.habits.Modes }

// SetModes changes the switches.
func (s *Session) SetModes(m Modes) {
	s.habits.Modes = m
	s.version++
}

// SetHabit gives a person a standing answer about a trigger.
func (s *Session) SetHabit(seat play.Seat, trigger *card.Ability, habit Habit) {
	if s.habits.triggers == nil {
		s.habits.triggers = map[habitKey]Habit{}
	}
	s.habits.triggers[habitKey{seat, trigger}] = habit
}

// HasHabits reports whether anyone has a standing answer.
func (s *Session) HasHabits() bool { return len(s.habits.triggers) > 0 }

// ForgetHabits drops every standing answer.
func (s *Session) ForgetHabits() { s.habits.triggers = nil }

// EndTurn passes for the active person, now and for the rest of their turn, threats aside.
// They make no attack that they need not.
func (s *Session) EndTurn() error {
	turn := s.game.Turn().Number
	if err := s.Answer(play.Answer{}); err != nil {
		return err
	}
	s.habits.endingTurn = s.game.Turn().Number == turn
	return nil
}

// GoToAttackers passes for the active person until they are to declare attackers, unless someone makes a play first.
func (s *Session) GoToAttackers() error {
	s.habits.attacking = true
	return s.Answer(play.Answer{})
}

// PassUntilTurn passes for the person being asked, now and until their next turn, threats aside.
func (s *Session) PassUntilTurn() error {
	s.habits.dozing |= s.status.Seat.Set()
	return s.Answer(play.Answer{})
}

// SkipToEnd plays the rest of the game without pauses.
func (s *Session) SkipToEnd() { s.habits.skipping, s.pause = true, 0 }

// Skipping reports whether the game is being skipped to its end.
func (s *Session) Skipping() bool { return s.habits.skipping }

// automaticAnswer answers for a person a question, other than priority, that is not worth asking.
func (s *Session) automaticAnswer(d play.Decision) (answer play.Answer, ok bool) {
	switch d.Question { //nolint:exhaustive // a person is asked the rest
	case play.Attackers, play.Blockers:
		if d.Question == play.Attackers && s.habits.endingTurn && s.game.Check(answer) == nil {
			return answer, true
		}
		var form play.Form
		return answer, s.game.Next(answer, &form) == nil && len(form.Slots[0].Options) == 0
	case play.May:
		habit := s.habits.triggers[habitKey{d.Seat, d.Ability}]
		return play.Answer{Yes: habit == AlwaysYes}, habit == AlwaysYes || habit == AlwaysNo
	case play.OrderTriggers:
		s.game.Mend(&answer)
		return answer, !s.habits.FullControl && s.triggersAreEqual(d.Seat)
	default:
		return answer, false
	}
}

func (s *Session) triggersAreEqual(seat play.Seat) bool {
	own := slices.DeleteFunc(s.game.View(play.NoSeat).Waiting, func(t play.StackItem) bool { return t.Controller != seat })
	return !slices.ContainsFunc(own, func(t play.StackItem) bool { return t.Ability != own[0].Ability })
}
