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
		return fmt.Sprintf("%s %s to the command zone.", t.owned(group), agree(group, "goes", "go")), true
	case e.From == card.Command && destinations[e.To] != "":
		return fmt.Sprintf("%s puts %s %s from the command zone.", who, t.cards(group), destinations[e.To]), true
	default:
		return "", false
	}
}
