package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// bulk is what people have said about the whole of the present stack. It lasts until the stack is empty, or somebody
// makes a play.
type bulk struct {
	passing play.Seats
	seen    []play.Ref // what was on the stack when they said so
	answers map[bulkKey]play.Answer
}

// bulkKey is one question of one ability.
type bulkKey struct {
	seat     play.Seat
	ability  *card.Ability
	question play.Question
	prompt   string
}

func keyOf(d play.Decision) bulkKey { return bulkKey{d.Seat, d.Ability, d.Question, d.Prompt} }

// ResolveAll passes for the person being asked, or for all at the laptop who might respond, until the stack is empty.
// A new play wakes them, and so does a new threat.
func (s *Session) ResolveAll() error {
	seats := s.game.Decision().Seat.Set()
	if s.Status().Wait == Responses {
		seats = s.people &^ s.phones.seats &^ s.controlled()
	}
	before := s.habits.bulk
	s.habits.bulk.passing, s.habits.bulk.seen = before.passing|seats, nil
	for i := range s.game.StackSize() {
		s.habits.bulk.seen = append(s.habits.bulk.seen, s.game.StackItem(i).Ref)
	}
	if s.Status().Wait == Responses {
		s.GoOn()
		return nil
	}
	err := s.Answer(play.Answer{})
	if err != nil {
		s.habits.bulk = before
	}
	return err
}

// Alike counts the triggers that may put the pending question, the one that is putting it among them.
func (s *Session) Alike() (n int) {
	d := s.game.Decision()
	if d.Ability == nil || !slices.Contains(askedInBulk, d.Question) {
		return 0
	}
	view := s.View()
	items := view.Stack
	if d.Question == play.Targets || d.Question == play.ChooseMode { // those on the stack have been asked
		items = view.Waiting
	}
	for _, item := range items {
		if item.Ability == d.Ability && item.Ref.IsAbility() {
			n++
		}
	}
	return n
}

var askedInBulk = []play.Question{
	play.May, play.Pay, play.Targets, play.ChooseMode, play.ChooseOption, play.ChooseOpponent, play.ChooseDefender,
}

// AnswerAlike is Answer for every one of them. A person is asked again wherever the answer does not fit.
func (s *Session) AnswerAlike(answer play.Answer) error {
	key := keyOf(s.game.Decision())
	if err := s.Answer(answer); err != nil {
		return err
	}
	if s.game.StackSize() > 0 || s.game.Decision().Question != play.Priority {
		if s.habits.bulk.answers == nil {
			s.habits.bulk.answers = map[bulkKey]play.Answer{}
		}
		answer = answer.Clone()
		answer.Mana = nil // each is paid with what is left
		s.habits.bulk.answers[key] = answer
	}
	return nil
}

// bulkAnswer is a person's answer to all questions like the pending one, if it is legal for this.
func (h *Host) bulkAnswer(d play.Decision) (play.Answer, bool) {
	answer, given := h.habits.bulk.answers[keyOf(d)]
	return answer.Clone(), given && h.game.Check(answer) == nil
}

// passes reports whether a seat has said to let the top of the stack resolve.
func (b *bulk) passes(seat play.Seat, top play.StackItem, when occasion) bool {
	return b.passing.Has(seat) && (when != threat || slices.Contains(b.seen, top.Ref))
}

// followBulk ends what has run its course, after a move.
func (h *Host) followBulk(made play.Answer) {
	settled := h.game.StackSize() == 0 && h.game.Decision().Question == play.Priority
	if settled || made.Play.Action != play.Pass {
		h.habits.bulk = bulk{}
	}
}
