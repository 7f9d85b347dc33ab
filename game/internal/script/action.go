package script

import (
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// action is what every step that a player takes has in common.
type action struct {
	by      play.Seat
	refused bool
}

func (s *scenario) readAction(n *yamltree.Node) action {
	return action{by: s.readSeat(n.Need("by")), refused: n.Get("refused").Bool()}
}

// judge compares what became of an action with what the script wanted.
func (a action) judge(refusal error) error {
	switch {
	case a.refused && refusal == nil:
		return errors.New("wanted a refusal, found that it is allowed")
	case !a.refused && refusal != nil:
		return fmt.Errorf("wanted it to be allowed, found a refusal: %w", refusal)
	}
	return nil
}

// expectRefusal checks that the engine allows no reading of an action, and that trying changes nothing.
func (r *run) expectRefusal(a action, drafts iter.Seq[play.Answer]) error {
	before := r.snapshot()
	draft, _ := r.firstLegal(drafts)
	if err := a.judge(r.game.Apply(draft)); err != nil {
		return err
	}
	if !reflect.DeepEqual(before, r.snapshot()) {
		return errors.New("wanted a refusal to change nothing, found that the game has changed")
	}
	r.retrying = true
	r.noteRefusal(draft)
	return nil
}

// seatState is what a player sees, with the order of their library.
type seatState struct {
	view    play.View
	library []play.Ref
}

func (r *run) snapshot() []seatState {
	var seats []seatState
	for seat := range play.Seat(r.game.Seats()) {
		seats = append(seats, seatState{r.game.View(seat), slices.Clone(r.game.Cards(seat, card.Library))})
	}
	return seats
}

func (s *scenario) readConcession(n, value *yamltree.Node) func(*run) error {
	a := s.readAction(n)
	if !value.Bool() {
		value.Wanted("true")
	}
	return func(r *run) error {
		refusal := r.game.Concede(a.by)
		if err := a.judge(refusal); err != nil || a.refused {
			return err
		}
		if err := r.observe(); err != nil {
			return err
		}
		return r.settle()
	}
}
