package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// price is the mana and life that a form's payment takes, or nothing.
func price(form play.Form) string {
	var parts []string
	if form.Cost.Value() > 0 {
		parts = append(parts, form.Cost.String())
	}
	if form.Life > 0 {
		parts = append(parts, fmt.Sprintf("%d life", form.Life))
	}
	return gamelog.List(parts)
}

var costRequests = map[play.Role]string{
	play.Discarded: "to discard", play.Sacrificed: "to sacrifice", play.Exiled: "to exile", play.Tapped: "to tap",
	play.Returned: "to return to its owner's hand", play.Shown: "to reveal", play.Spent: "to pay with",
}

// costRequest asks for the picks that pay a cost.
func (qs *questions) costRequest(slot *play.Slot) string {
	d := qs.ask.draft
	_, room := d.Missing()
	switch {
	case slot.Power > 0:
		power := qs.sumOfPicks(slot, func(o play.Object) int { return o.Power })
		return fmt.Sprintf("Choose creatures %s, with total power %d or more. So far: %d.",
			costRequests[slot.Role], slot.Power, power)
	case slot.ManaValue > 0:
		value := qs.sumOfPicks(slot, manaValue)
		return fmt.Sprintf("Choose cards %s, with total mana value %d or more. So far: %d.",
			costRequests[slot.Role], slot.ManaValue, value)
	case slot.Max > 1:
		return fmt.Sprintf("Choose what %s: %d of %d chosen.", costRequests[slot.Role], slot.Max-room, slot.Max)
	case slot.Role == play.Discarded:
		return "Choose a card to discard."
	default:
		return "Choose what " + costRequests[slot.Role] + "."
	}
}

func (qs *questions) sumOfPicks(slot *play.Slot, measure func(play.Object) int) (sum int) {
	d := qs.ask.draft
	for _, pick := range d.Answer.Picks {
		if &d.Form.Slots[pick.Slot] == slot {
			sum += measure(qs.objects[pick.Ref])
		}
	}
	return sum
}

// manaValue is that of a card in a graveyard, where both halves of a split card count (709.4b).
func manaValue(o play.Object) int {
	if c := o.Card; c.Back != nil && c.Printed != nil && c.Printed.Layout == "split" {
		return c.Cost.Value() + c.Back.Cost.Value()
	}
	return o.Card.Cost.Value()
}
