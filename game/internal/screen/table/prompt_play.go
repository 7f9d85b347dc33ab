package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// playPrompt is for a play that still needs targets, costs or a number.
func (qs *questions) playPrompt() prompt {
	d := qs.ask.draft
	way, verb := d.Answer.Play, "Cast"
	if way.Action == play.Activate {
		verb = "Activate"
	}
	p := prompt{
		title:   qs.playTitle(verb),
		detail:  qs.slotRequest(),
		choices: []button{{label: "Cancel", do: qs.ask.clearDraft}},
		main:    button{label: verb},
	}
	if slot := d.Slot(); slot != nil && way.Kicked && slot.Target != nil && slot.Target.AnyNumberIfKicked {
		p.choices = append(p.choices, button{label: "Choose all", key: 'A', do: d.PickAll})
	}
	if d.Form.Cost.Value() > 0 && qs.ask.prices == nil {
		p.main.label += " for " + d.Form.Cost.String()
	} else if life := qs.ask.lifeForAClick(); life > 0 {
		p.main.label, p.detail = fmt.Sprintf("Pay %d life", life), text.Ability(qs.cardOf(way), qs.abilityOf(way))
	}
	if d.Problem() == nil {
		p.main.do = func() { qs.ask.answered(qs.game.Repeat(d.Answer, d.Times)) }
	}
	p.counter = qs.xCounter()
	if p.counter != nil && d.Slot() == nil {
		p.detail = ""
	}
	if d.Form.HasX && d.Form.MaxX == 0 && !qs.usesLoyalty(way) {
		p.detail, p.counter = strings.TrimSpace("X is 0, since you have no more mana. "+p.detail), nil
	}
	if qs.usesLoyalty(way) {
		p.detail = strings.TrimSpace(p.detail + "\n" + qs.loyaltyAfter())
	} else if qs.ask.prices != nil {
		p.detail += " The cost depends on which."
	}
	if most := d.MaxTimes(); most > 1 {
		p.counter = &counter{gamelog.Count(d.Times, "time"), d.Times, 1, most, func(n int) { d.Times = n }}
		p.main.label = fmt.Sprintf("Activate %d × %s", d.Times, d.Form.Cost)
	}
	qs.printedPlay(&p, verb)
	return p
}

func (qs *questions) playTitle(verb string) string {
	way := qs.ask.draft.Answer.Play
	c := qs.cardOf(way)
	switch {
	case qs.usesLoyalty(way):
		return c.Name + ": " + text.Cost(c, qs.abilityOf(way).Cost)
	case way.Kicked:
		return "Kicked: " + c.Name
	case way.Action == play.Cast && qs.objects[way.Object].Zone == card.Graveyard &&
		c.Nth(card.FlashbackAbility, 0) != nil && qs.ask.draft.Question == play.Priority:
		return "Flashback: " + c.Name
	default:
		return verb + " " + c.Name
	}
}

func (qs *questions) xCounter() *counter {
	d := qs.ask.draft
	if !d.Form.HasX {
		return nil
	}
	return &counter{fmt.Sprintf("X = %d", d.Answer.X), d.Answer.X, d.Form.MinX, d.Form.MaxX, d.SetX}
}

// slotRequest asks for the open slot's picks.
func (qs *questions) slotRequest() string {
	slot := qs.ask.draft.Slot()
	switch {
	case slot == nil:
		return ""
	case slot.Role == play.GainsLife:
		return "Choose an opponent to gain the life."
	case slot.Role != play.Target:
		return qs.costRequest(slot)
	case qs.targetsInPrint():
		return qs.countedTargets(slot)
	default:
		return qs.targetRequest(slot)
	}
}

// targetsInPrint reports whether the targets being chosen are a compiled card's.
func (qs *questions) targetsInPrint() bool {
	d := qs.ask.draft
	if d.Playing() {
		return isCompiled(qs.cardOf(d.Answer.Play), qs.abilityOf(d.Answer.Play))
	}
	return isCompiled(d.Card, d.Ability)
}

func (qs *questions) targetRequest(slot *play.Slot) string {
	target, ending := *slot.Target, "."
	if target.AnyNumberIfKicked && qs.ask.draft.Answer.Play.Kicked {
		ending = ", as many as you like."
	}
	target.AnyNumberIfKicked = false // that has been decided
	request := "Choose " + text.Target(&target) + ending
	if _, room := qs.ask.draft.Missing(); room < slot.Max {
		request += fmt.Sprintf(" %d chosen.", slot.Max-room)
	}
	return request
}

// loyaltyAfter says where the ability being activated leaves its planeswalker.
func (qs *questions) loyaltyAfter() string {
	d := qs.ask.draft
	now := qs.objects[d.Answer.Play.Object].Loyalty
	after := now + qs.abilityOf(d.Answer.Play).Cost.Loyalty - d.Answer.X
	if after == 0 {
		return "This spends its last loyalty."
	}
	return fmt.Sprintf("Loyalty %d → %d.", now, after)
}

// printedPlay rewords the prompt for a compiled card's play.
func (qs *questions) printedPlay(p *prompt, verb string) {
	d := qs.ask.draft
	c, a := qs.cardOf(d.Answer.Play), qs.abilityOf(d.Answer.Play)
	if !isCompiled(c, a) {
		return
	}
	if printed := printedWords(nil, a); !strings.Contains(p.detail, printed) {
		p.detail = paragraphs(printed, p.detail)
	}
	if !qs.usesLoyalty(d.Answer.Play) {
		p.title = verb + " " + c.Name
	}
	if d.Form.Life > 0 && d.Times == 1 {
		p.main.label = verb + " for " + price(d.Form)
	}
	if help := qs.ask.helpOnOffer(); help != nil && d.Slot() == nil {
		p.detail = paragraphs(p.detail, help.advice)
	}
	qs.offerTerms(p)
}

// countedTargets asks for a compiled card's targets, which its text describes.
func (qs *questions) countedTargets(slot *play.Slot) string {
	d := qs.ask.draft
	wanted := gamelog.Count(slot.Max, "target")
	if slot.Min < slot.Max {
		wanted = "up to " + wanted
	} else if slot.Max == 1 {
		wanted = "a target"
	}
	var targets []*play.Slot
	for i := range d.Form.Slots {
		if d.Form.Slots[i].Role == play.Target {
			targets = append(targets, &d.Form.Slots[i])
		}
	}
	request := "Choose " + wanted + "."
	if len(targets) > 1 {
		request = fmt.Sprintf("Step %d of %d: choose %s.", slices.Index(targets, slot)+1, len(targets), wanted)
	}
	if _, room := d.Missing(); room < slot.Max {
		request += fmt.Sprintf(" %d chosen.", slot.Max-room)
	}
	return request
}
