package table

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// declaration is the prompt for attackers or blockers.
func (t *Table) declaration() prompt {
	d := t.draft
	n := len(d.Answer.Pairs)
	p := prompt{title: "Choose blockers", detail: "Drag a creature onto an attacker, or click it."}
	label, waiting := "No blocks", "Click the attacker to block."
	if n > 0 {
		label = fmt.Sprintf("Block with %d", n)
	}
	if d.Question == play.Attackers {
		p = prompt{title: "Choose attackers", detail: "Drag a creature onto a " + t.defenderKinds() + ", or click it."}
		label, waiting = "No attack", "Click the "+t.defenderKinds()+" to attack."
		if n > 0 {
			label = fmt.Sprintf("Attack with %d", n)
		}
		if d.Form.Cost.Value() > 0 {
			label += " for " + d.Form.Cost.String()
		}
		p.choices = append(p.choices, button{label: "All attack", key: 'A', do: t.thenForesee(d.EnlistAll)})
	}
	if d.Begun() {
		p.choices = append(p.choices, button{label: "Clear", do: t.clearDraft})
	}
	p.main = t.confirm(label)
	if first, chosen, all := d.Batch(); all > 1 {
		p.counter = &counter{fmt.Sprintf("%d of %d %s", chosen, all, t.nameOf(first)), chosen, 0, all, func(n int) { t.thenForesee(func() { d.SetBatch(n) })() }}
	}
	if refusal, ok := errors.AsType[*play.Refusal](d.Problem()); len(d.Held()) > 0 {
		p.detail, p.main.do = waiting, nil
	} else if ok {
		p.detail, p.alarm = refusal.Message, true
	} else if outcome := t.outcome(); outcome != "" && (p.counter != nil || n > 0 && (len(t.outlook.Loyalty) > 0 || t.outlook.TakesInitiative != 0)) {
		// There is no room for both.
		p.detail = outcome
	} else if outcome != "" {
		p.detail += " " + outcome
	}
	return p
}

func (t *Table) thenForesee(change func()) func() {
	return func() {
		change()
		t.foresee()
	}
}

// outcome sums up the preview for the person who is declaring.
func (t *Table) outcome() string {
	d, life := t.draft, t.outlook.Life
	if life == nil || d.Question == play.Attackers && len(d.Answer.Pairs) == 0 {
		return ""
	}
	if d.Question == play.Blockers && life[d.Seat] <= 0 {
		return "As it stands, you lose the game."
	}
	opening, results := "As it stands, ", []string{fmt.Sprintf("you go to %d life", life[d.Seat])}
	if d.Question == play.Attackers {
		opening, results[0] = "Unblocked, ", fmt.Sprintf("this deals %d", t.lifeTaken())
	}
	if fates := t.loyaltyOutcome(); len(fates) > 0 && t.lifeTaken() == 0 && life[d.Seat] == t.view.Players[d.Seat].Life {
		results = fates
	} else {
		results = append(results, fates...)
	}
	for seat := range t.outlook.TakesInitiative.All {
		results = append(results, t.names[seat]+" takes the initiative")
	}
	return opening + gamelog.List(results) + "."
}

// lifeTaken is what the preview takes from the other players.
func (t *Table) lifeTaken() (total int) {
	for seat, life := range t.outlook.Life {
		if play.Seat(seat) != t.draft.Seat {
			total += t.view.Players[seat].Life - life
		}
	}
	return total
}

func (t *Table) divisionPrompt() prompt {
	d := t.draft
	p := prompt{
		title:  fmt.Sprintf("Divide %d damage", d.Form.Damage),
		detail: "Share out " + d.Card.Name + "'s damage with + and −.", main: t.confirm("Deal the damage"),
	}
	if refusal, ok := errors.AsType[*play.Refusal](d.Problem()); d.Unassigned() > 0 {
		p.detail = fmt.Sprintf("%d left to assign.", d.Unassigned())
	} else if ok {
		p.detail, p.alarm = refusal.Message, true
	}
	return p
}

// paintShare paints, under a recipient of combat damage, how much it gets and the buttons that change that.
func (t *Table) paintShare(i int, under scene.Rect) {
	d := t.draft
	row := columns(scene.Rect{X: under.X - 2, Y: under.Bottom() + 6, W: under.W + 4, H: 26}, 3)
	shift := func(r scene.Rect, label string, by int) {
		n := scene.Node{ID: scene.ID(fmt.Sprintf("share/%d/%s", i, label)), Kind: scene.KindButton, Rect: r, Label: label}
		t.Put(n, ui.Control{Click: t.guarded(func() { d.Shift(i, by) })})
	}
	shift(row[0], "−", -1)
	t.Text(row[1].Inset(-4), strconv.Itoa(d.Answer.Pairs[i].Amount), ui.Centered(scene.Style{Size: 18, Font: scene.Bold, Color: ui.Gold}))
	shift(row[2], "+", +1)
	note := fmt.Sprintf("%d is lethal", d.Form.Lethal[i])
	if recipient := d.Answer.Pairs[i].To; recipient.IsPlayer() {
		note = t.nameOf(recipient)
	} else if o := t.objects[recipient]; isPlaneswalker(o) {
		note = fmt.Sprintf("%d loyalty", o.Loyalty)
	}
	t.Text(scene.Rect{X: under.X, Y: row[0].Bottom() + 2, W: under.W, H: 16}, note, ui.Centered(ui.Small))
}
