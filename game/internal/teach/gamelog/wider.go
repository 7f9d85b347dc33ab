package gamelog

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// beyondTheBox tells of control, shields and what happens in the command zone.
func (t *teller) beyondTheBox(e play.Event) string {
	who := t.player(e.Seat)
	switch e.Kind { //nolint:exhaustive // the rest are not logged
	case play.ControlChanged:
		t.line.Touches = append(t.line.Touches, e.Object)
		t.line.Concerns |= e.Seat.Set()
		return fmt.Sprintf("%s gains control of %s.", who, t.card(e.Card))
	case play.AbilityCountered:
		t.line.Concerns |= e.Seat.Set()
		return t.card(e.Card) + "'s ability is countered."
	case play.Untapped:
		return fmt.Sprintf("%s's %s untaps.", who, t.card(e.Card))
	case play.Shielded:
		return fmt.Sprintf("The next %d damage to %s this turn will be prevented.", e.Amount, t.other(e))
	case play.Tempted:
		return fmt.Sprintf("%s tempts %s (%s so far).", t.card(e.Card), who, Times(e.Amount))
	case play.BearerChosen:
		return fmt.Sprintf("%s chooses %s to bear %s.", who, t.card(e.Card), t.card(e.OtherCard))
	case play.Designated:
		return fmt.Sprintf("%s takes %s.", who, t.card(e.Card))
	case play.Ventured:
		return fmt.Sprintf("%s ventures to %s in %s.", who, e.Word, t.card(e.Card))
	case play.Completed:
		return fmt.Sprintf("%s completes %s.", who, t.card(e.Card))
	default:
		return ""
	}
}

// ExiledInstead reports whether an event is a death that an effect has replaced with exile.
func ExiledInstead(e play.Event) bool {
	deaths := []play.Cause{play.ByDamage, play.ByDestroying, play.BySacrificing, play.ByNoToughness, play.ByLegendRule}
	return e.From == card.Battlefield && e.To == card.Exiled && slices.Contains(deaths, e.Cause)
}

func (t *teller) counters(e play.Event) string {
	verb, kind := "gets", cmp.Or(string(e.Word), card.PlusOne.String())
	if e.Kind == play.CountersRemoved {
		verb = "loses"
	}
	return fmt.Sprintf("%s %s %s.", t.card(e.Card), verb, some(e.Amount, kind+" counter"))
}
