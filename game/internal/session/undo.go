package session

import (
	"errors"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// undoing is what has been taken back.
type undoing struct {
	future *save.Game // the game before the first undo, until a new move is made
	// A card that was played and taken back has still been seen, so the others' moves before it stand.
	standing [play.MaxSeats]int
}

// Undoable says whose decision Undo would take back, or why it cannot.
func (s *Session) Undoable() (whose play.Seat, err error) {
	n, rule := s.lastAsked(), s.record.Table.UndoInForce()
	switch {
	case rule == setup.UndoOff:
		return play.NoSeat, errors.New("every decision stands at this table")
	case n < 0:
		return play.NoSeat, errors.New("there is no decision to take back")
	}
	whose = s.record.Maker(n)
	if rule == setup.UndoUntilSeen && (n < s.undoing.standing[whose] || s.revealedSince(n)) {
		return play.NoSeat, errors.New("something hidden has been seen since the last decision")
	}
	if s.phone != play.NoSeat && whose != s.phone {
		return play.NoSeat, errors.New("the last decision was another player's, which only the laptop can take back")
	}
	return whose, nil
}

// AtLaptop reports whether it is certain that a person is the one at this screen.
func (s *Session) AtLaptop(seat play.Seat) bool {
	switch {
	case s.phone != play.NoSeat:
		return seat == s.phone
	case s.phones.seats.Has(seat):
		return false
	case s.people.Len() == 1:
		return s.people.Has(seat)
	case s.status.Wait == Asking || s.status.Wait == Looking:
		return s.status.Seat == seat
	}
	return s.status.Wait != Curtain && s.laptop.holder == seat
}

// Undo returns to the last decision that a person was asked. The shuffler goes back with it.
func (s *Session) Undo() error {
	whose, err := s.Undoable()
	if err != nil {
		return err
	}
	n := s.lastAsked()
	if slices.ContainsFunc(s.eventsSince(n), func(e play.Event) bool { return showsFromHand(e, s.people) }) {
		for other := range (s.people &^ whose.Set()).All {
			s.undoing.standing[other] = n
		}
	}
	if s.undoing.future == nil {
		s.undoing.future = new(s.Record())
	}
	return s.goTo(s.undoing.future, n)
}

// CanRedo reports whether there is a decision that Redo would make again.
func (s *Session) CanRedo() bool {
	return s.phone == play.NoSeat && s.undoing.future != nil && len(s.record.Moves) < len(s.undoing.future.Moves)
}

// Redo makes an undone decision again, and the AI's recorded answers up to the next.
func (s *Session) Redo() error {
	if !s.CanRedo() {
		return errors.New("nothing has been taken back")
	}
	future, n := s.undoing.future, len(s.record.Moves)+1
	for n < len(future.Moves) && !s.wasAsked(future, n) {
		n++
	}
	return s.goTo(future, n)
}

func (h *Host) wasAsked(game *save.Game, move int) bool {
	return game.Moves[move].Asked && h.people.Has(game.Maker(move))
}

// lastAsked is the index of the last move that a person made, or -1.
func (h *Host) lastAsked() int {
	n := len(h.record.Moves) - 1
	for n >= 0 && !h.wasAsked(&h.record, n) {
		n--
	}
	return n
}

func (h *Host) eventsSince(moves int) []play.Event {
	return h.record.Events[h.record.EventsAfter(moves):]
}

// revealedSince reports whether anyone has learnt a hidden card through a move
// or what followed it, apart from those that its maker showed from their own hand.
func (h *Host) revealedSince(move int) bool {
	maker := h.record.Maker(move)
	played := h.record.Moves[move].Seat
	first := h.record.EventsAfter(move)
	for i, e := range h.eventsSince(move) {
		present := h.people | h.openHands() // what goes into an open hand, everyone sees
		for seat := range h.people.All {
			if h.guards(seat) && !h.phones.seats.Has(seat) && seat != maker && h.laptop.seen[seat] <= first+i {
				present &^= seat.Set() // what they drew is still behind the curtain
			}
		}
		if showsFromLibrary(e, present) || e.Seat != played && showsFromHand(e, h.people) {
			return true
		}
	}
	return h.people.Has(h.decider()) && looksAtLibrary(h.game)
}

func showsFromLibrary(e play.Event, people play.Seats) bool {
	switch e.Kind { //nolint:exhaustive // any other shows a card only by moving it
	case play.Revealed:
		return true
	case play.UsedTool:
		return isLook(e)
	case play.Shuffled, play.PutOnBottom: // after a look that left no choice to ask about
		return people.Has(e.Seat)
	default:
		return e.Kind == play.Moved && e.From == card.Library && e.SeenBy&people != 0
	}
}

func showsFromHand(e play.Event, people play.Seats) bool {
	return e.Kind == play.Moved && e.From == card.Hand && e.SeenBy&people&^e.Seat.Set() != 0
}

// isLook reports whether a tool's use showed hidden cards. Undoing it would take that out of the log.
func isLook(e play.Event) bool {
	tool, _, _ := strings.Cut(string(e.Word), ": ")
	return slices.Contains([]play.Word{play.ToolLook, play.ToolLookAtHand, play.ToolSearch}, play.Word(tool))
}
