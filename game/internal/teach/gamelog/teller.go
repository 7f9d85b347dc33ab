package gamelog

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// teller builds one line, and notes the cards and players that it comes to name.
type teller struct {
	names []string
	team  play.Seats
	line  Line
}

func (t *teller) player(seat play.Seat) string {
	if seat < 0 || int(seat) >= len(t.names) {
		return "Nobody"
	}
	return t.names[seat]
}

// onTeam reports whether a seat has teammates.
func (t *teller) onTeam(seat play.Seat) bool {
	return t.team.Len() > 1 && seat != play.NoSeat && t.team.Has(seat)
}

func (t *teller) card(c *card.Card) string {
	if c == nil {
		return "a card"
	}
	if !slices.Contains(t.line.Cards, c) {
		t.line.Cards = append(t.line.Cards, c)
	}
	return c.Name
}

// other names the player or object on the receiving end of an event.
func (t *teller) other(e play.Event) string {
	if e.Other.IsPlayer() {
		t.line.Concerns |= e.Other.Seat().Set()
		return t.player(e.Other.Seat())
	}
	t.line.Touches = append(t.line.Touches, e.Other)
	return t.card(e.OtherCard)
}

// cards lists the events' cards, counting repeats: "Fog Bank and 2 × Drake".
func (t *teller) cards(events []play.Event) string {
	var order []*card.Card
	counts := map[*card.Card]int{}
	for _, e := range events {
		counts[e.Card]++
		if counts[e.Card] == 1 {
			order = append(order, e.Card)
		}
	}
	parts := make([]string, len(order))
	for i, c := range order {
		switch n := counts[c]; {
		case n == 1:
			parts[i] = t.card(c)
		case c == nil:
			parts[i] = Count(n, "card")
		default:
			parts[i] = fmt.Sprintf("%d × %s", n, t.card(c))
		}
	}
	return List(parts)
}

// owned is cards with whose they are: "Ann's Fog Bank".
func (t *teller) owned(events []play.Event) string {
	return possessive(t.player(events[0].Seat), events[0].Card) + t.cards(events)
}

func agree(group []play.Event, one, several string) string {
	if len(group) == 1 {
		return one
	}
	return several
}
