package save

import (
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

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
