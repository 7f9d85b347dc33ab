package gamelog

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var planarRolls = map[play.Word]string{
	play.Blank: "a blank", play.Chaos: "chaos {CHAOS}", play.Planeswalk: "the planeswalker symbol {PW}",
}

// ofVariants tells of commanders, planes and schemes. It reports whether the event is one of theirs, even if it goes
// without saying.
func (t *teller) ofVariants(e play.Event, group []play.Event) (sentence string, is bool) {
	who, arrives := t.player(e.Seat), e.To == card.Command
	switch {
	case e.Kind == play.DieRolled && planarRolls[e.Word] != "":
		return fmt.Sprintf("%s rolls the planar die: %s.", who, planarRolls[e.Word]), true
	case e.Kind == play.SpecialAction && e.Card != nil && e.Card.Is(card.Emblems): // the roll says it
		return "", true
	case e.Kind != play.Moved || e.Card == nil:
		return "", false
	case e.Cause == play.ByPlaneswalking && arrives && e.Card.Is(card.Phenomena):
		return fmt.Sprintf("%s encounters %s.", who, t.cards(group)), true
	case e.Cause == play.ByPlaneswalking && arrives:
		return fmt.Sprintf("%s planeswalks to %s.", who, t.cards(group)), true
	case e.Cause == play.ByScheming && arrives:
		return fmt.Sprintf("%s sets %s in motion.", who, t.cards(group)), true
	case e.Cause == play.ByScheming && e.Card.Supertypes&card.Ongoing != 0:
		return fmt.Sprintf("%s abandons %s.", who, t.cards(group)), true
	case e.Card.Is(card.Planes | card.Phenomena | card.Schemes | card.Emblems | card.Dungeons | card.Designations):
		return "", false
	case arrives && e.From != card.Gone:
		t.line.Concerns |= e.Seat.Set()
		return fmt.Sprintf("%s's %s %s to the command zone.", who, t.cards(group), agree(group, "goes", "go")), true
	case e.From == card.Command && destinations[e.To] != "":
		return fmt.Sprintf("%s puts %s %s from the command zone.", who, t.cards(group), destinations[e.To]), true
	default:
		return "", false
	}
}

// TellOfTeam is Tell for a game in which some players share their turns, and win together.
func TellOfTeam(events []play.Event, names []string, team play.Seats) []Line {
	lines := Tell(events, names)
	var members []string
	for seat := range team.All {
		members = append(members, names[seat])
	}
	for i, line := range lines {
		switch e := events[line.Event]; {
		case team.Len() < 2 || e.Seat == play.NoSeat || !team.Has(e.Seat):
		case e.Kind == play.TurnBegan:
			lines[i].Text = fmt.Sprintf("Turn %d: The team", e.Amount)
		case e.Kind == play.GameEnded:
			lines[i].Text = List(members) + " win the game."
		}
	}
	return lines
}
