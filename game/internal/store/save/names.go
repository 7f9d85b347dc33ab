package save

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type enum interface {
	~uint8
	fmt.Stringer
}

// vocabulary holds the names of an enumeration's values. No name stands for the zero value.
type vocabulary[T enum] map[string]T

func upTo[T enum](last T) vocabulary[T] {
	words := vocabulary[T]{"": 0}
	for value := range last + 1 {
		words[value.String()] = value
	}
	return words
}

var (
	questions = upTo(play.ByHand)
	kinds     = upTo(play.TookControl)
	causes    = upTo(play.ByScheming)
	steps     = upTo(play.Cleanup)
	zones     = upTo(card.Command)
	permits   = upTo(play.ThroughThisTurn)
	colors    = upTo(mana.Colorless)
	actions   = upTo(action(play.UseByHand))
)

type action play.Action

func (a action) String() string {
	return [...]string{"pass", "play-land", "cast", "activate", "use-by-hand"}[a]
}

func nameUnlessZero[T enum](value T) string {
	if value == 0 {
		return ""
	}
	return value.String()
}

func (v vocabulary[T]) read(d *decoder, name string) T {
	value, known := v[name]
	if !known {
		d.fail("the word %.40q is unknown", name)
	}
	return value
}

// decoder turns the file's words into the engine's values, and keeps the first error.
type decoder struct {
	chairs int
	roster *roster
	err    error
}

func (d *decoder) fail(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

// seatNumber counts from one, and is zero for nobody.
type seatNumber int

func numberOf(seat play.Seat) seatNumber { return seatNumber(seat + 1) }

func numbersOf(seats play.Seats) []seatNumber {
	var numbers []seatNumber
	for seat := range seats.All {
		numbers = append(numbers, numberOf(seat))
	}
	return numbers
}

func (d *decoder) seatOrNobody(n seatNumber) play.Seat {
	if n == 0 {
		return play.NoSeat
	}
	return d.seat(n)
}

func (d *decoder) seat(n seatNumber) play.Seat { return d.seatAmong(n, d.chairs) }

func (d *decoder) seatAmong(n seatNumber, chairs int) play.Seat {
	if n < 1 || int(n) > chairs {
		d.fail("there is no seat %d", n)
		return 0
	}
	return play.Seat(n - 1)
}

// seats reads a set, which may hold empty chairs, as play.Everyone does.
func (d *decoder) seats(numbers []seatNumber) (set play.Seats) {
	for _, n := range numbers {
		set |= d.seatAmong(n, play.MaxSeats).Set()
	}
	return set
}

// each converts a list, and keeps an empty one nil.
func each[From, To any](list []From, convert func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
