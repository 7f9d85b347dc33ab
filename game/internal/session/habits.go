package session

import (
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// habits are the standing instructions that people have given about being asked.
type habits struct {
	prefs        settings.Settings
	Modes                   // the laptop's
	endingTurn   play.Seats // whose turn it is, and who have no more to do in it
	attacking    play.Seats // on their way to declare attackers
	doneWithMain play.Seats // have passed in this main phase of their team's, and wait for the rest of it
	untilOwnTurn play.Seats // passing until their turn
	skipping     bool       // to the end, with no person left in the game
	triggers     map[habitKey]Habit

	bulk  bulk
	trail []Stride // the last person's plays and answers in this step
	loop  loop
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

// notice ends the instructions that the last move has run out.
func (h *habits) notice(g *rules.Game) {
	for _, e := range g.Events() {
		if e.Kind == play.SpellCast || e.Kind == play.Activated { // a teammate's play is no reason to think again
			mates := g.Side(e.Seat) &^ e.Seat.Set()
			h.attacking, h.doneWithMain = h.attacking&mates, h.doneWithMain&mates
		}
		if e.Kind == play.StepBegan {
			h.doneWithMain = 0
		}
		if e.Kind == play.StepBegan && e.Step != play.BeginCombat {
			h.attacking = 0
		}
		if e.Kind == play.TurnBegan {
			h.endingTurn, h.untilOwnTurn = 0, h.untilOwnTurn&^g.Side(e.Seat)
		}
	}
}

// rewind drops what was said about one moment of the game, and keeps what stands for all of it.
func (h *habits) rewind() { *h = habits{prefs: h.prefs, Modes: h.Modes, triggers: h.triggers} }

// resting is who want to be asked only about threats and combat.
func (h *habits) resting() play.Seats {
	return h.untilOwnTurn | h.endingTurn | h.attacking | h.doneWithMain
}

// modesOf is the switches that hold for a seat: its phone's, or else the laptop's.
func (h *Host) modesOf(seat play.Seat) *Modes {
	if h.phones.seats.Has(seat) {
		return &h.phones.modes[seat]
	}
	return &h.habits.Modes
}

// Modes are this screen's switches as they stand.
func (s *Session) Modes() Modes { return *s.modesOf(s.phone) }

// SetModes changes the switches.
func (s *Session) SetModes(m Modes) {
	*s.modesOf(s.phone) = m
	s.version++
}

// SetHabit gives a person a standing answer about a trigger.
func (h *Host) SetHabit(seat play.Seat, trigger *card.Ability, habit Habit) {
	if h.habits.triggers == nil {
		h.habits.triggers = map[habitKey]Habit{}
	}
	h.habits.triggers[habitKey{h.Decider(seat), trigger}] = habit
}

// HasHabits reports whether anyone on this screen has a standing answer.
func (s *Session) HasHabits() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(s.habits.triggers)), s.ownsHabit)
}

// ForgetHabits drops those answers.
func (s *Session) ForgetHabits() {
	maps.DeleteFunc(s.habits.triggers, func(key habitKey, _ Habit) bool { return s.ownsHabit(key) })
}

func (s *Session) ownsHabit(key habitKey) bool {
	return key.seat == s.phone || s.phone == play.NoSeat && !s.phones.seats.Has(key.seat)
}

// EndTurn passes for the active person, now and for the rest of their turn, threats aside.
// They make no attack that they need not.
func (s *Session) EndTurn() error {
	turn, seat := s.game.Turn().Number, s.game.Decision().Seat
	if err := s.Answer(play.Answer{}); err != nil {
		return err
	}
	if s.game.Turn().Number == turn {
		s.habits.endingTurn |= seat.Set()
	}
	return nil
}

// GoToAttackers passes for the active person until they are to declare attackers, unless someone makes a play first.
func (s *Session) GoToAttackers() error {
	s.habits.attacking |= s.game.Decision().Seat.Set()
	return s.Answer(play.Answer{})
}

// PassUntilTurn passes for the person being asked, now and until their next turn, threats aside.
func (s *Session) PassUntilTurn() error {
	s.habits.untilOwnTurn |= s.status.Seat.Set()
	return s.Answer(play.Answer{})
}

// SkipToEnd plays the rest of the game without pauses.
func (h *Host) SkipToEnd() { h.habits.skipping, h.pause = true, 0 }

// Skipping reports whether the game is being skipped to its end.
func (h *Host) Skipping() bool { return h.habits.skipping }

// automaticAnswer answers for a person a question, other than priority, that is not worth asking.
func (h *Host) automaticAnswer(d play.Decision) (answer play.Answer, ok bool) {
	if same, given := h.bulkAnswer(d); given {
		return same, true
	}
	switch d.Question { //nolint:exhaustive // a person is asked the rest
	case play.Attackers, play.Blockers:
		if d.Question == play.Attackers && h.habits.endingTurn.Has(d.Seat) && h.game.Check(answer) == nil {
			return answer, true
		}
		var form play.Form
		return answer, h.game.Next(answer, &form) == nil && len(form.Slots[0].Options) == 0
	case play.May:
		habit := h.habits.triggers[habitKey{h.decider(), d.Ability}]
		return play.Answer{Yes: habit == AlwaysYes}, habit == AlwaysYes || habit == AlwaysNo
	case play.OrderTriggers:
		h.game.Mend(&answer)
		return answer, !h.modesOf(h.decider()).FullControl && h.triggersAreEqual(d.Seat)
	default:
		return answer, false
	}
}

func (h *Host) triggersAreEqual(seat play.Seat) bool {
	own := slices.DeleteFunc(h.game.View(play.NoSeat).Waiting, func(t play.StackItem) bool {
		return t.Controller != seat
	})
	return !slices.ContainsFunc(own, func(t play.StackItem) bool { return t.Ability != own[0].Ability })
}
