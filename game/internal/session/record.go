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
func (s *Session) goTo(game *save.Game, moves int) error {
	engine, reached, err := game.Restore(moves)
	if err != nil {
		return err
	}
	s.thinker.stop()
	s.record, s.game, s.pause, s.attempt = game.Until(reached), engine, 0, nil
	s.habits.endingTurn, s.habits.attacking, s.habits.dozing, s.habits.skipping = false, false, 0, false
	s.laptop.rewind(len(s.record.Events))
	for seat, standing := range s.undoing.standing {
		s.undoing.standing[seat] = min(standing, reached)
	}
	s.status = s.prompted(s.record.Prompt)
	s.version++
	s.autosave()
	return nil
}

func (s *Session) prompted(p save.Prompt) Status {
	d := s.game.Decision()
	if d.Seat != s.laptop.holder || s.status.Wait == Curtain {
		s.laptop.holder = play.NoSeat
	}
	switch responders := p.Responders & s.people & s.game.Alive(); {
	case !s.people.Has(d.Seat) || d.Question == play.GameOver:
	case p.Asked:
		s.laptop.wanting = d.Seat.Set() // or a look at a hand would let the stops pass for them
		return s.ask(d)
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
func (s *Session) Record() save.Game {
	if s.status.Wait == Watching {
		return s.replay.whole
	}
	game := s.record
	game.Prompt = save.Prompt{Asked: s.status.Wait == Asking || s.status.Wait == Curtain && !s.laptop.looking, Responders: s.status.Seats}
	return game
}

// KeepIn has the game save itself in a slot from its next change on.
func (s *Session) KeepIn(slot *savedir.Slot) { s.slot = slot }

// SaveTrouble is why the game could not last save itself, if it could not.
func (s *Session) SaveTrouble() error {
	if s.slot == nil {
		return nil
	}
	return s.slot.Trouble()
}

func (s *Session) autosave() {
	if s.slot != nil {
		s.slot.Keep(s.Record())
	}
}
