package session

import (
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Resume goes on with a saved game. If today's rules do not play its last turn
// as it was saved, that goes as far as it matches, and lost counts the moves after.
func Resume(game save.Game) (s *Session, lost int, err error) {
	s = begin(game, nil)
	if err := s.goTo(&game, len(game.Moves)); err != nil {
		return nil, 0, err
	}
	for seat := range s.laptop.seen {
		s.laptop.seen[seat] = len(s.record.Events)
	}
	return s, len(game.Moves) - len(s.record.Moves), nil
}

// goTo makes this the game that a record was after some number of moves, and puts its question again.
func (h *Host) goTo(game *save.Game, moves int) error {
	engine, reached, err := game.Restore(moves)
	if err != nil {
		return err
	}
	h.thinker.stop()
	h.record, h.game = game.Until(reached), engine
	h.decision++
	h.travels++
	h.pause, h.attempt = 0, nil
	h.phones.awaited = 0
	h.habits.rewind()
	h.laptop.rewind(len(h.record.Events))
	for seat, standing := range h.undoing.standing {
		h.undoing.standing[seat] = min(standing, reached)
	}
	h.status = h.prompted(h.record.Prompt)
	h.version++
	h.autosave()
	return nil
}

// prompted is the status that puts a recorded prompt again.
func (h *Host) prompted(p save.Prompt) Status {
	d := h.game.Decision()
	if h.decider() != h.laptop.holder || h.status.Wait == Curtain {
		h.laptop.holder = play.NoSeat
	}
	switch responders := p.Responders & h.people & h.game.Alive() &^ h.phones.seats; {
	case !h.people.Has(h.decider()) || d.Question == play.GameOver:
	case p.Asked:
		h.laptop.wanting = d.Seat.Set() // or a look at a hand would let the stops pass for them
		return h.ask(d)
	case responders != 0 && d.Question == play.Priority:
		return Status{Wait: Responses, Seats: responders}
	}
	return Status{}
}

func (l *laptop) rewind(events int) {
	l.optional, l.alone = false, false
	l.looking, l.wanting, l.settled = false, 0, 0
	for seat, seen := range l.seen {
		l.seen[seat] = min(seen, events)
	}
}

// Record is the game so far, hidden cards and all. A replay's is the whole game.
func (h *Host) Record() save.Game {
	if h.status.Wait == Watching {
		return h.replay.whole
	}
	game := h.record
	game.Prompt = save.Prompt{
		Asked: h.status.Wait == Asking || h.status.Wait == Curtain && !h.laptop.looking, Responders: h.status.Seats,
	}
	return game
}

// KeepIn has the game save itself in a slot from its next change on.
func (h *Host) KeepIn(slot *savedir.Slot) { h.slot = slot }

// SaveTrouble is why the game could not last save itself, if it could not.
func (h *Host) SaveTrouble() error {
	if h.slot == nil {
		return nil
	}
	return h.slot.Trouble()
}

func (h *Host) autosave() {
	if h.slot != nil {
		h.slot.Keep(h.Record())
	}
}
