package session

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Session is one screen's place at a Host's game: the laptop's, or a phone's. It gives out only what that screen may
// show, and answers only for the seats that the screen speaks for.
type Session struct {
	*Host
	phone  play.Seat // whose it is, or NoSeat for the laptop
	viewed int       // the decision that a phone last saw, which is the one that it answers
}

// Status is what the session is waiting for.
type Status struct {
	Wait  Wait
	Seat  play.Seat  // who is asked, is to take the laptop, or is looking
	Seats play.Seats // who might respond
}

// Wait is a kind of Status.
type Wait uint8

// What a session can wait for.
const (
	Running   Wait = iota // nothing: the AI is thinking, or something is on show
	Asking                // Seat, to Answer
	Curtain               // Seat, to TakeLaptop
	Looking               // Seat, to StopLooking at their hand
	Responses             // one of Seats to Respond, or anyone to GoOn
	Held                  // the director, to Redirect
	Elsewhere             // Seat, or one of Seats, to act on another screen
	Starting              // Seat, who won the roll, to Start the game
	Over
	Watching // nothing ever: this is a Replay
)

// New deals a game at a table whose chairs are named.
func New(table setup.Table) (*Session, error) {
	record, game, err := save.Deal(table, table.First())
	if err != nil {
		return nil, err
	}
	return begin(record, game), nil
}

// FromPosition starts from a position, with a chair for each of its players.
// A player's decklist is the cards that they own in it.
func FromPosition(table setup.Table, position play.Position) (*Session, error) {
	record, game, err := save.FromPosition(table, position)
	if err != nil {
		return nil, err
	}
	return begin(record, game), nil
}

func begin(record save.Game, game *rules.Game) *Session {
	s := &Session{Host: &Host{record: record, game: game}, phone: play.NoSeat}
	for seat, chair := range record.Table.Chairs {
		if chair.Who == setup.Human {
			s.people |= play.Seat(seat).Set()
		}
	}
	s.laptop.holder = play.NoSeat
	return s
}

// Status is what this screen is waiting for.
func (s *Session) Status() Status {
	if s.phone != play.NoSeat {
		return s.phoneStatus()
	}
	if s.status.Wait == Asking && s.phones.seats.Has(s.status.Seat) && s.phones.private {
		return Status{Wait: Elsewhere, Seat: s.status.Seat, Seats: s.phones.awaited}
	}
	return s.status
}

// Answer gives the answer of the person who is being asked on this screen.
func (s *Session) Answer(answer play.Answer) error {
	status, decision := s.Status(), s.decision
	if s.phone != play.NoSeat {
		decision = s.viewed
	}
	if status.Wait != Asking {
		return ErrNotAsked
	}
	return s.Submit(status.Seat, decision, answer)
}

// Repeat activates an ability several times over, keeping priority in between.
// It stops early if the ability can no longer be activated.
func (s *Session) Repeat(answer play.Answer, times int) error {
	seat := s.game.Decision().Seat
	if err := s.Answer(answer); err != nil {
		return err
	}
	again := save.Move{Answer: play.Answer{Play: answer.Play}}
	canRepeat := func() bool {
		d := s.game.Decision()
		return d.Question == play.Priority && d.Seat == seat && slices.Contains(s.game.Plays(nil), answer.Play)
	}
	for done := 1; done < times && canRepeat(); done++ {
		if err := s.apply(again); err != nil {
			return err
		}
	}
	return nil
}

// Concede takes a person out of the game.
func (s *Session) Concede(seat play.Seat) error {
	switch {
	case !s.people.Has(seat):
		return errors.New("only a person can concede")
	case s.phone != play.NoSeat && s.phone != seat:
		return errors.New("a phone can concede only for its own seat")
	}
	return s.apply(save.Move{Seat: seat, Concedes: true, Asked: true})
}
