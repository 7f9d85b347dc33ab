package session

import (
	"errors"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Session is a game and the people and AI who are playing it. It is for one goroutine.
type Session struct {
	record save.Game
	people play.Seats
	game   *rules.Game
	spare  rules.Game // for looking a step ahead

	status  Status
	version int
	pause   time.Duration // until the next thing is shown
	thinker thinker
	habits  habits
	laptop  laptop

	undoing undoing
	slot    *savedir.Slot // nil if the game is not saved
	attempt *save.Move    // in the engine's hands, for the report if it fails
	replay  *Replay       // nil unless it is Watching

	director Director // nil unless the game is guided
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
	s := &Session{record: record, game: game}
	for seat, chair := range record.Table.Chairs {
		if chair.Who == setup.Human {
			s.people |= play.Seat(seat).Set()
		}
	}
	s.laptop.holder = play.NoSeat
	return s
}

// Table is how the game was set up.
func (s *Session) Table() setup.Table { return s.record.Table }

// People holds the seats that people sit in, whether or not they have lost.
func (s *Session) People() play.Seats { return s.people }

// Decklist is a seat's cards, which everyone may know.
func (s *Session) Decklist(seat play.Seat) []*card.Card { return s.record.Decks[seat] }

// Status is what the session is waiting for.
func (s *Session) Status() Status { return s.status }

// Version changes whenever the view, the events or the status do.
func (s *Session) Version() int { return s.version }

// Result is as for rules.Game.
func (s *Session) Result() (winner play.Seat, over bool) { return s.game.Result() }

// Close stops any thinking in the background.
func (s *Session) Close() { s.thinker.stop() }

// Answer gives the answer of the person who is being asked.
func (s *Session) Answer(answer play.Answer) error {
	if s.status.Wait != Asking {
		return errors.New("nobody is being asked anything")
	}
	if err := s.vet(answer); err != nil {
		return err
	}
	seat := s.status.Seat
	if err := s.apply(save.Move{Answer: answer, Asked: true}); err != nil {
		return err
	}
	s.laptop.answered(seat)
	return nil
}

// Repeat activates an ability several times over, keeping priority in between.
// It stops early if the ability can no longer be activated.
func (s *Session) Repeat(answer play.Answer, times int) error {
	seat := s.status.Seat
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
	if !s.people.Has(seat) {
		return errors.New("only a person can concede")
	}
	return s.apply(save.Move{Seat: seat, Concedes: true, Asked: true})
}

// apply is the one place where the game changes.
func (s *Session) apply(m save.Move) error {
	s.attempt = &m
	asked := s.game.Decision()
	if err := s.record.Apply(s.game, m); err != nil {
		if m.Asked {
			s.attempt = nil // a refusal is no fault
		}
		return err
	}
	if s.director != nil {
		s.director.Follow(s.game, asked, m.Answer)
	}
	s.thinker.stop()
	s.attempt, s.undoing.future = nil, nil
	s.setStatus(Status{})
	s.autosave()
	if events := s.game.Events(); len(events) > 0 {
		s.version++
		s.pause = s.pauseAfter(events)
		s.habits.notice(events)
		s.laptop.notice(events)
	}
	return nil
}

func (s *Session) setStatus(status Status) {
	if status != s.status {
		s.status = status
		s.version++
		s.autosave()
	}
}
