package session

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// OfferStart has a person who has just won the opening roll say who takes the first turn (rule 103.1).
// An AI that wins takes it.
func (h *Host) OfferStart() {
	rolled := slices.ContainsFunc(h.record.Events, func(e play.Event) bool { return e.Kind == play.Rolled })
	unbegun := len(h.record.Moves) == 0 && h.status.Wait == Running // a hand that was being looked at has been seen
	if winner := h.game.Turn().Active; rolled && unbegun && h.people.Has(winner) {
		h.setStatus(Status{Wait: Starting, Seat: winner})
	}
}

// Start gives the first turn to a seat. Everyone is dealt the same cards whoever that is.
func (s *Session) Start(first play.Seat) error {
	if s.Status().Wait != Starting {
		return errors.New("the game has already started")
	}
	if first != s.status.Seat {
		record, game, err := save.Deal(s.record.Table, &first)
		if err != nil {
			return err
		}
		s.record, s.game = record, game
		s.decision++
		s.travels++
	}
	s.setStatus(Status{})
	return nil
}
