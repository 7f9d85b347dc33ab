package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// declaration is the prompt for attackers or blockers.
func (qs *questions) declaration() prompt {
	d := qs.ask.draft
	n := len(d.Answer.Pairs)
	p := prompt{title: "Choose blockers", detail: "Drag a creature onto an attacker, or click it."}
	label, waiting := "No blocks", "Click the attacker to block."
	if n > 0 {
		label = fmt.Sprintf("Block with %d", n)
	}
	if d.Question == play.Attackers {
		p = prompt{title: "Choose attackers", detail: "Drag a creature onto a " + qs.defenderKinds() + ", or click it."}
		label, waiting = "No attack", "Click the "+qs.defenderKinds()+" to attack."
		if n > 0 {
			label = fmt.Sprintf("Attack with %d", n)
		}
		if d.Form.Cost.Value() > 0 {
			label += " for " + d.Form.Cost.String()
		}
		p.choices = append(p.choices, button{label: "All attack", key: 'A', do: qs.ask.thenForesee(d.EnlistAll)})
	}
	if d.Begun() {
		p.choices = append(p.choices, button{label: "Clear", do: qs.ask.clearDraft})
	}
	p.main = qs.confirm(label)
	if first, chosen, all := d.Batch(); all > 1 {
		p.counter = &counter{
			label: fmt.Sprintf("%d of %d %s", chosen, all, qs.nameOf(first)), value: chosen, most: all,
			set: func(n int) {
				d.SetBatch(n)
				qs.ask.foresee()
			},
		}
	}
	refusal, outcome := refusalIn(d.Problem()), qs.outcome()
	longOutcome := n > 0 && (len(qs.ask.outlook.Loyalty) > 0 || qs.ask.outlook.TakesInitiative != 0)
	switch {
	case len(d.Held()) > 0:
		p.detail, p.main.do = waiting, nil
	case refusal != "":
		p.detail, p.alarm = refusal, true
	case outcome == "":
	case p.counter != nil || longOutcome: // there is no room for both
		p.detail = outcome
	default:
		p.detail += " " + outcome
	}
	return p
}

// outcome sums up the preview for the person who is declaring.
func (qs *questions) outcome() string {
	d, life := qs.ask.draft, qs.ask.outlook.Life
	if life == nil || d.Question == play.Attackers && len(d.Answer.Pairs) == 0 {
		return ""
	}
	if d.Question == play.Blockers && qs.ask.outlook.Loses.Has(d.Seat) {
		return "As it stands, you lose the game."
	}
	opening, results := "As it stands, ", []string{fmt.Sprintf("you go to %d life", life[d.Seat])}
	if d.Question == play.Attackers {
		opening, results[0] = "Unblocked, ", fmt.Sprintf("this deals %d", qs.lifeTaken())
	}
	if fates := qs.loyaltyOutcome(); len(fates) > 0 && qs.lifeTaken() == 0 &&
		life[d.Seat] == qs.view.Players[d.Seat].Life {
		results = fates
	} else {
		results = append(results, fates...)
	}
	for seat := range qs.ask.outlook.Loses.All {
		if life[seat] > 0 || qs.view.Team.Has(seat) { // which the life totals do not show
			results = append(results, qs.names[seat]+" is out")
		}
	}
	for seat := range qs.ask.outlook.TakesInitiative.All {
		results = append(results, qs.names[seat]+" takes the initiative")
	}
	return opening + gamelog.List(results) + "."
}

// lifeTaken is what the preview takes from the other players.
func (qs *questions) lifeTaken() (total int) {
	for seat, life := range qs.ask.outlook.Life {
		if play.Seat(seat) != qs.ask.draft.Seat {
			total += qs.view.Players[seat].Life - life
		}
	}
	return total
}

func (qs *questions) divisionPrompt() prompt {
	d := qs.ask.draft
	p := prompt{
		title:  fmt.Sprintf("Divide %d damage", d.Form.Damage),
		detail: "Share out " + d.Card.Name + "'s damage with + and −.", main: qs.confirm("Deal the damage"),
	}
	if d.Unassigned() > 0 {
		p.detail = fmt.Sprintf("%d left to assign.", d.Unassigned())
	} else if refusal := refusalIn(d.Problem()); refusal != "" {
		p.detail, p.alarm = refusal, true
	}
	return p
}

// defenderKinds names what can be attacked.
func (qs *questions) defenderKinds() string {
	if !allPlayers(qs.ask.draft.Form.Slots[1].Options) {
		return "player or planeswalker"
	}
	return "player"
}

// loyaltyOutcome says what the combat preview leaves of each planeswalker that it harms.
func (qs *questions) loyaltyOutcome() (fates []string) {
	for _, o := range qs.view.Battlefield {
		if left, harmed := qs.ask.outlook.Loyalty[o.Ref]; harmed && left == 0 {
			fates = append(fates, o.Card.Name+" dies")
		} else if harmed {
			fates = append(fates, fmt.Sprintf("%s goes to %d", o.Card.Name, left))
		}
	}
	return fates
}
