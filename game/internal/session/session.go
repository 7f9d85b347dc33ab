package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Session is a game and the people and AI who are playing it. It is for one goroutine.
type Session struct {
	table  setup.Table
	decks  [][]*card.Card
	people play.Seats
	game   *rules.Game
	spare  rules.Game // for looking a step ahead

	moves  []move
	events []play.Event

	status  Status
	version int
	pause   time.Duration // until the next thing is shown
	thinker thinker
	habits  habits
	laptop  laptop
}

// move is one thing that was put to the engine.
type move struct {
	seat     play.Seat
	answer   play.Answer
	concedes bool
	asked    bool // a person made it, rather than the AI or an automatic pass
	events   int  // how many there were before it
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
	Over
)

// New deals a game at a table whose chairs are named.
func New(table setup.Table) (*Session, error) {
	if err := table.Validate(); err != nil {
		return nil, err
	}
	start := rules.Setup{Catalog: pool.Catalog(), Seed: table.Seed, Options: play.Options{OrderedBlockers: table.OrderedBlockers}}
	var lists [][]*card.Card
	for _, chair := range table.Chairs {
		deck, _ := decks.Find(chair.Deck)
		start.Players, lists = append(start.Players, rules.Player{Name: chair.Name, Deck: deck.Cards}), append(lists, deck.Cards)
	}
	game, err := rules.New(start)
	if err != nil {
		return nil, err
	}
	return begin(table, lists, game), nil
}

// FromPosition starts from a position, with a chair for each of its players.
// A player's decklist is the cards that they own in it.
func FromPosition(table setup.Table, position play.Position) (*Session, error) {
	if len(table.Chairs) != len(position.Players) {
		return nil, fmt.Errorf("%d chairs cannot seat %d players", len(table.Chairs), len(position.Players))
	}
	game, err := rules.FromPosition(pool.Catalog(), position)
	if err != nil {
		return nil, err
	}
	lists := make([][]*card.Card, len(position.Players))
	for _, c := range position.Cards {
		if !c.Card.Token {
			lists[c.Owner] = append(lists[c.Owner], c.Card)
		}
	}
	return begin(table, lists, game), nil
}

func begin(table setup.Table, lists [][]*card.Card, game *rules.Game) *Session {
	s := &Session{table: table, decks: lists, game: game, events: slices.Clone(game.Events())}
	for seat, chair := range table.Chairs {
		if chair.Who == setup.Human {
			s.people |= play.Seat(seat).Set()
		}
	}
	s.laptop.holder = play.NoSeat
	return s
}

// Table is how the game was set up.
func (s *Session) Table() setup.Table { return s.table }

// People holds the seats that people sit in, whether or not they have lost.
func (s *Session) People() play.Seats { return s.people }

// Decklist is a seat's cards, which everyone may know.
func (s *Session) Decklist(seat play.Seat) []*card.Card { return s.decks[seat] }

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
	seat, question := s.status.Seat, s.game.Decision().Question
	var form play.Form
	if s.game.Check(answer) == nil && s.game.Next(answer, &form) == nil && (question != play.Pay || answer.Yes) {
		answer.Mana = form.Mana // so that the record does not depend on automatic payment
	}
	if err := s.apply(move{seat: seat, answer: answer.Clone(), asked: true}); err != nil {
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
	again := move{seat: seat, answer: play.Answer{Play: answer.Play}}
	for range times - 1 {
		if d := s.game.Decision(); d.Question != play.Priority || d.Seat != seat || s.game.Check(again.answer) != nil {
			break
		}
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
	return s.apply(move{seat: seat, concedes: true, asked: true})
}

// apply is the one place where the game changes.
func (s *Session) apply(m move) error {
	var err error
	if m.events = len(s.events); m.concedes {
		err = s.game.Concede(m.seat)
	} else {
		err = s.game.Apply(m.answer)
	}
	if err != nil {
		return err
	}
	s.thinker.stop()
	s.moves = append(s.moves, m)
	s.setStatus(Status{})
	if events := s.game.Events(); len(events) > 0 {
		s.events = append(s.events, events...)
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
	}
}
