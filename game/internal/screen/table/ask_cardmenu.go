package table

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const byHandKey ui.Key = 'B'

// menuOf lists all that can be done with a card: its plays, and then carrying out its lines by hand.
func (as *asking) menuOf(ref play.Ref) []play.Play {
	ways := as.draft.Ways(ref)
	if slices.Contains(as.draft.ByHand(), ref) {
		return append(slices.Clip(ways), play.Play{Action: play.UseByHand, Object: ref})
	}
	return ways
}

// openCardMenu opens a card's menu if it has lines to do by hand, and reports whether it has.
func (as *asking) openCardMenu(ref play.Ref) bool {
	if as.draft == nil || !slices.Contains(as.draft.ByHand(), ref) {
		return false
	}
	ways := as.menuOf(ref)
	as.dialog, as.guard = func() { as.paintWays(ways, 0, 0) }, guardTime
	return true
}

// clickOrOpenMenu is click, but for a card that has lines which wait for the person. One that can be cast is cast.
func (as *asking) clickOrOpenMenu(refs []play.Ref) {
	zone := as.objects[refs[0]].Zone
	lies := zone == card.Battlefield || zone != card.Hand && as.draft != nil && len(as.draft.Ways(refs[0])) == 0
	if !lies || len(as.standingLines(refs[0])) == 0 || !as.openCardMenu(refs[0]) {
		as.click(refs)
	}
}

// standingLines are those of a card, or of the one that it hides or is really, that the table never stops for.
func (as *asking) standingLines(ref play.Ref) []string {
	for _, c := range []*card.Card{as.objects[ref].Card, as.detailsOf(ref).Printed} {
		if c != nil && len(oracle.Standing(c)) > 0 {
			return oracle.Standing(c)
		}
	}
	return nil
}

func (as *asking) describeByHand(ref play.Ref) string {
	words := "open the tools, to put something right"
	if lines := as.standingLines(ref); lines != nil {
		standing := card.Ability{Text: cardface.WithoutReminders(strings.Join(lines, "\n"))}
		words = "do by hand:\n" + printedWords(nil, &standing)
	}
	if o := as.objects[ref]; o.Zone == card.Hand || o.FaceDown {
		return "Reveal it, and " + words
	}
	return gamelog.Capital(words)
}

// byHandButton opens the menu of the card that is pointed at, or else lists the cards that have lines to do by hand.
func (as *asking) byHandButton() button {
	b := button{label: "By hand", key: byHandKey, note: "Carry out a line of one of your cards that is not automatic. (B)"}
	if as.draft != nil && len(as.draft.ByHand()) > 0 {
		b.do = func() {
			if refs := as.things[as.Pointed()].refs; len(refs) == 0 || !as.openCardMenu(refs[0]) {
				as.listByHand(0)
			}
		}
	}
	return b
}

func (as *asking) listByHand(first int) {
	const perPage = 10
	var entries []button
	for _, ref := range as.draft.ByHand() {
		label := as.nameOf(ref)
		if o, shown := as.objects[ref]; shown && o.Zone != card.Battlefield {
			label += " (" + o.Zone.String() + ")"
		}
		if !slices.ContainsFunc(entries, func(b button) bool { return b.label == label }) {
			entries = append(entries, button{label: label, do: func() { as.openCardMenu(ref) }})
		}
	}
	end := min(first+perPage, len(entries))
	page := slices.Clone(entries[first:end])
	if len(entries) > perPage {
		page = append(page, button{label: "More cards", do: func() { as.listByHand(end % len(entries)) }})
	}
	page = append(page, button{label: "Cancel", primary: true, do: as.closeDialog})
	as.dialog = func() { as.paintList("Which card?", page, as.closeDialog) }
}
