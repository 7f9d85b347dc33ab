package save

import (
	"fmt"
	"strconv"
	"strings"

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
	kinds     = upTo(play.UsedTool)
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

// handle names a player ("player 2"), a turn's nth ability ("ability 3"), or a
// card by its number and how often it has changed zones ("#41.2"). The card's name may follow.
type handle string

const (
	playerPrefix  = "player "
	abilityPrefix = "ability "
	cardPrefix    = "#"

	oneZoneChange = play.Ref(play.LastID) + 1
)

func handleOf(ref play.Ref) handle {
	switch {
	case ref == 0:
		return ""
	case ref.IsPlayer():
		return handle(playerPrefix + strconv.Itoa(int(numberOf(ref.Seat()))))
	case ref.IsAbility():
		return handle(abilityPrefix + strconv.Itoa(int(ref-play.AbilityRef(0))))
	}
	return handle(cardPrefix + strconv.Itoa(int(ref.ID())) + "." + strconv.Itoa(int(ref/oneZoneChange)))
}

func (r *roster) namedHandle(ref play.Ref, c *card.Card) handle {
	if c == nil {
		return handleOf(ref)
	}
	return handleOf(ref) + " " + handle(r.nameOf(c))
}

func (d *decoder) ref(h handle) play.Ref {
	ref, _ := d.object(h)
	return ref
}

func (d *decoder) object(h handle) (play.Ref, *card.Card) {
	number := func(digits string, least, most uint64) int {
		n, err := strconv.ParseUint(digits, 10, 32)
		if err != nil || n < least || n > most {
			d.fail("%.60q is not a player, an ability or a card", h)
		}
		return int(min(n, most))
	}
	if h == "" {
		return 0, nil
	}
	if n, is := strings.CutPrefix(string(h), playerPrefix); is {
		return d.seat(seatNumber(number(n, 1, play.MaxSeats))).Ref(), nil
	}
	if n, is := strings.CutPrefix(string(h), abilityPrefix); is {
		return play.AbilityRef(number(n, 0, uint64(play.AbilityRef(0))-1)), nil
	}
	numbers, name, named := strings.Cut(strings.TrimPrefix(string(h), cardPrefix), " ")
	id, changes, _ := strings.Cut(numbers, ".")
	ref := play.Ref(number(id, uint64(play.FirstID), uint64(play.LastID)))
	ref += oneZoneChange * play.Ref(number(changes, 0, uint64(play.AbilityRef(0)/oneZoneChange)-1))
	if !named {
		return ref, nil
	}
	return ref, d.card(cardName(name))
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
