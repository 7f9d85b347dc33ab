package script

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (r *run) waitsFor(seat play.Seat, q play.Question) bool {
	return r.asks(q) && r.game.Decision().Seat == seat
}

// pass passes priority, or declares no attackers or blockers.
func (r *run) pass() error {
	if err := r.game.Check(play.Answer{}); err != nil {
		d := r.game.Decision()
		return fmt.Errorf("wanted %s to declare no %v, found a refusal: %w", r.playerName(d.Seat), d.Question, err)
	}
	return r.act(play.Answer{})
}

// passUntil has everyone pass until something is so, or the game is over.
func (r *run) passUntil(done func() bool) error { return r.repeatUntil(r.pass, done) }

func (r *run) repeatUntil(decide func() error, done func() bool) error {
	for !done() && !r.asks(play.GameOver) {
		if err := decide(); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) finishDeclarations() error {
	return r.passUntil(func() bool { return r.asks(play.Priority) })
}

// passTo brings priority to a player without letting anything resolve or the step end.
func (r *run) passTo(seat play.Seat) error {
	if err := r.finishDeclarations(); err != nil {
		return err
	}
	for size := r.game.StackSize(); !r.waitsFor(seat, play.Priority); {
		if r.asks(play.GameOver) || !r.game.Alive().Has(seat) {
			return fmt.Errorf("wanted %s to get priority, found that their game is over", r.playerName(seat))
		}
		if err := r.apply(play.Answer{}); err != nil {
			return err
		}
		if len(r.game.Events()) > 0 || r.game.StackSize() != size {
			const failure = "wanted %s to get priority, found that they have passed and the game would move on first"
			return fmt.Errorf(failure, r.playerName(seat))
		}
	}
	return nil
}

func (s *scenario) readResolve(_, value *yamltree.Node) func(*run) error {
	if value.Text() == "all" {
		return func(r *run) error {
			return r.passUntil(func() bool { return r.asks(play.Priority) && r.game.StackSize() == 0 })
		}
	}
	if strings.Trim(value.Text(), "0123456789") != "" {
		value.Wanted(`a number or "all"`)
	}
	n := value.Int(0, maxNumber, 0)
	return func(r *run) error { return r.resolve(n) }
}

func (r *run) resolve(n int) error {
	if err := r.finishDeclarations(); err != nil {
		return err
	}
	for left := 0; left < n && !r.asks(play.GameOver); {
		before := r.stack()
		if len(before) == 0 {
			return fmt.Errorf("wanted %d to leave the stack, found it empty after %d", n, left)
		}
		if err := r.pass(); err != nil {
			return err
		}
		for ref := range r.stack() {
			delete(before, ref)
		}
		left += len(before)
	}
	return nil
}

func (r *run) stack() map[play.Ref]bool {
	refs := map[play.Ref]bool{}
	for i := range r.game.StackSize() {
		refs[r.game.StackItem(i).Ref] = true
	}
	return refs
}

// moment is a step of somebody's turn, or with NoSeat of anybody's.
type moment struct {
	step play.Step
	of   play.Seat
}

func (s *scenario) readMoment(n, step *yamltree.Node) moment {
	m := moment{oneOf(step, "step", allSteps), play.NoSeat}
	if of := n.Get("of"); of != nil {
		m.of = s.readSeat(of)
	}
	return m
}

// reach makes decisions until the first priority of the next such moment.
func (r *run) reach(m moment, decide func() error) error {
	start := r.stepsBegun
	return r.repeatUntil(decide, func() bool {
		turn := r.game.Turn()
		isTheirTurn := m.of == play.NoSeat || r.game.Side(turn.Active).Has(m.of)
		return r.stepsBegun > start && r.asks(play.Priority) && turn.Step == m.step && isTheirTurn
	})
}

func (s *scenario) readAdvance(n, step *yamltree.Node) func(*run) error {
	m := s.readMoment(n, step)
	return func(r *run) error { return r.reach(m, r.pass) }
}
