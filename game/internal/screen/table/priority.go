package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// priorityPrompt is for a person who may make a play, or pass.
func (t *Table) priorityPrompt() prompt {
	d, turn := t.draft, t.view.Turn
	own := d.Seat == turn.Active
	p := prompt{title: "Your chance to respond", detail: t.situation(), main: button{label: t.passLabel(), do: func() { t.submit(play.Answer{}) }}}
	guide, pacing := t.stepGuide(turn.Step), t.pacing(d.Seat)
	if pacing {
		p.title, p.detail = guide.Title, guide.Happens
	}
	if own && len(t.view.Stack) == 0 {
		p = t.ownTurnPrompt(p, pacing)
	}
	if !own {
		p.choices = append(p.choices, button{
			label: "Pass until my turn", key: 'P', do: func() { t.answered(t.game.PassUntilTurn()) },
			note: "You will still be asked about attacks on you and anything aimed at you or your cards. (P)",
		})
	}
	if n := len(t.view.Stack); n > 0 && t.view.Stack[n-1].Ref.IsAbility() {
		p.choices = append(p.choices, t.habitButton("Don't stop for this", t.view.Stack[n-1].Ability, session.NeverStop, play.Answer{}))
	}
	if pool := t.view.Players[d.Seat].Mana; pool.Total() > 0 && len(t.view.Stack) == 0 {
		p.detail = "You have " + symbols(pool) + " floating."
		p.alarm = t.warned
		if t.warned {
			p.detail = "Going on will lose your " + symbols(pool) + ". Click again to go on."
		} else {
			p.main.do = func() { t.warnOfMana() }
		}
		p.choices = nil
	}
	return p
}

// ownTurnPrompt adds the ways to attack and to end the turn. At the learning pace the big button skips nothing.
func (t *Table) ownTurnPrompt(p prompt, pacing bool) prompt {
	step := t.view.Turn.Step
	end := button{label: "End turn", key: endTurnKey, do: t.endTurn, note: "Pass for the rest of this turn, with no new attack. (E)"}
	if t.landWarned {
		return t.landWarning()
	}
	if step.IsMain() && pacing {
		p.detail += " " + t.mainPhaseAdvice()
	} else if step.IsMain() {
		p.title, p.detail = "Your main phase", t.mainPhaseAdvice()
	}
	attacks := t.mayCharge() && t.canAttack()
	if attacks {
		p.choices = append(p.choices, button{label: "All attack", key: 'A', do: t.chargeWithAll, note: "Go to combat with every creature that can attack. (A)"})
	}
	switch {
	case step.IsMain() && !attacks && !pacing:
		p.main = end
	case step == play.Main2 && t.mindsLands(t.draft.Seat) && t.holdsALand():
		p.main = end
	case step >= play.Main1 && step < play.End:
		p.choices = append(p.choices, end)
	}
	return p
}

func (t *Table) holdsALand() bool {
	_, found := t.unplayedLand()
	return found
}

// landWarning is what a turn's end waits for while a land could still be played.
func (t *Table) landWarning() prompt {
	land, _ := t.unplayedLand()
	instead := button{label: "Not yet", do: func() { t.landWarned = false }}
	if t.isPlayable(land.Ref) {
		instead = button{label: "Play " + land.Card.Name, do: func() { t.click([]play.Ref{land.Ref}) }}
	}
	return prompt{
		title: "No land yet", detail: "You have not played a land this turn. One now is more mana in every turn to come.", alarm: true,
		choices: []button{instead}, main: button{label: "End turn anyway", key: endTurnKey, do: t.endTurn},
	}
}

func (t *Table) mainPhaseAdvice() string {
	switch _, hasLand := t.unplayedLand(); {
	case hasLand:
		return "You can still play a land. " + cmp.Or(t.lastChances(), "Click a glowing card, or drag it to the table.")
	case t.lastChances() != "":
		return t.lastChances()
	case slices.ContainsFunc(t.view.Players[t.draft.Seat].Hand, func(o play.Object) bool { return t.isPlayable(o.Ref) }):
		return "Click a glowing card, or drag it to the table or onto its target."
	case t.mayCharge() && t.canAttack():
		return "Drag a creature at an opponent to attack."
	case slices.ContainsFunc(slices.Collect(maps.Keys(t.objects)), t.isPlayable):
		return "Nothing in your hand can be played now, but another card of yours can be used."
	default:
		return "There is nothing that you can play now."
	}
}

// lastChances names a play that will be lost with this turn: an exiled card's, or a planeswalker's.
func (t *Table) lastChances() string {
	for _, o := range slices.Concat(t.view.Players[t.draft.Seat].Exile, t.view.Battlefield) {
		if o.Permit == play.ThroughThisTurn && t.isPlayable(o.Ref) {
			return "This is your last turn to play " + o.Card.Name + " from exile."
		} else if isPlaneswalker(o) && t.isPlayable(o.Ref) {
			return "Click " + o.Card.Name + " to use an ability this turn."
		}
	}
	return ""
}

func (t *Table) habitButton(label string, ability *card.Ability, habit session.Habit, answer play.Answer) button {
	seat := t.draft.Seat
	return button{label: label, note: "Applies to this ability for the rest of the game. The menu can undo it.", do: func() {
		t.game.SetHabit(seat, ability, habit)
		t.submit(answer)
	}}
}

// playPrompt is for a play that still needs targets, costs or a number.
func (t *Table) playPrompt() prompt {
	d := t.draft
	way, verb := d.Answer.Play, "Cast"
	if way.Action == play.Activate {
		verb = "Activate"
	}
	p := prompt{title: t.playTitle(verb), detail: t.slotRequest(), choices: []button{{label: "Cancel", do: t.clearDraft}}, main: button{label: verb}}
	if slot := d.Slot(); slot != nil && way.Kicked && slot.Target != nil && slot.Target.AnyNumberIfKicked {
		p.choices = append(p.choices, button{label: "Choose all", key: 'A', do: d.PickAll})
	}
	if d.Form.Cost.Value() > 0 && t.prices == nil {
		p.main.label += " for " + d.Form.Cost.String()
	} else if life := t.lifeForAClick(); life > 0 {
		p.main.label, p.detail = fmt.Sprintf("Pay %d life", life), text.Ability(t.cardOf(way), t.abilityOf(way))
	}
	if d.Problem() == nil {
		p.main.do = func() { t.answered(t.game.Repeat(d.Answer, d.Times)) }
	}
	if p.counter = t.xCounter(); p.counter != nil && d.Slot() == nil {
		p.detail = ""
	}
	if d.Form.HasX && d.Form.MaxX == 0 && !t.usesLoyalty(way) {
		p.detail, p.counter = strings.TrimSpace("X is 0, since you have no more mana. "+p.detail), nil
	}
	if t.usesLoyalty(way) {
		p.detail = strings.TrimSpace(p.detail + "\n" + t.loyaltyAfter())
	} else if t.prices != nil {
		p.detail += " The cost depends on which."
	}
	if most := d.MaxTimes(); most > 1 {
		p.counter = &counter{gamelog.Count(d.Times, "time"), d.Times, 1, most, func(n int) { d.Times = n }}
		p.main.label = fmt.Sprintf("Activate %d × %s", d.Times, d.Form.Cost)
	}
	return p
}

func (t *Table) playTitle(verb string) string {
	way := t.draft.Answer.Play
	c := t.cardOf(way)
	switch {
	case t.usesLoyalty(way):
		return c.Name + ": " + text.Cost(c, t.abilityOf(way).Cost)
	case way.Kicked:
		return "Kicked: " + c.Name
	case way.Action == play.Cast && t.objects[way.Object].Zone == card.Graveyard && c.Nth(card.FlashbackAbility, 0) != nil && t.draft.Question == play.Priority:
		return "Flashback: " + c.Name
	default:
		return verb + " " + c.Name
	}
}

func (t *Table) xCounter() *counter {
	d := t.draft
	if !d.Form.HasX {
		return nil
	}
	return &counter{fmt.Sprintf("X = %d", d.Answer.X), d.Answer.X, 0, d.Form.MaxX, d.SetX}
}

// slotRequest asks for the open slot's picks.
func (t *Table) slotRequest() string {
	slot := t.draft.Slot()
	switch {
	case slot == nil:
		return ""
	case slot.Role == play.Discarded:
		return "Choose a card to discard."
	case slot.Role == play.Sacrificed:
		return "Choose what to sacrifice."
	case slot.Role == play.GainsLife:
		return "Choose an opponent to gain the life."
	default:
		return t.targetRequest(slot)
	}
}

func (t *Table) targetRequest(slot *play.Slot) string {
	target, ending := *slot.Target, "."
	if target.AnyNumberIfKicked && t.draft.Answer.Play.Kicked {
		ending = ", as many as you like."
	}
	target.AnyNumberIfKicked = false // that has been decided
	request := "Choose " + text.Target(&target) + ending
	if _, room := t.draft.Missing(); room < slot.Max {
		request += fmt.Sprintf(" %d chosen.", slot.Max-room)
	}
	return request
}
