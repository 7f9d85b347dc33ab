package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// priorityPrompt is for a person who may make a play, or pass.
func (qs *questions) priorityPrompt() prompt {
	d, turn := qs.ask.draft, qs.view.Turn
	own := qs.hasTurn(d.Seat)
	p := prompt{
		title:  "Your chance to respond",
		detail: qs.situation(),
		main:   button{label: qs.passLabel(), do: func() { qs.ask.submit(play.Answer{}) }},
	}
	guide, pacing := qs.stepGuide(turn.Step), qs.pacing(d.Seat)
	if pacing {
		p.title, p.detail = guide.Title, guide.Happens
	}
	if own && len(qs.view.Stack) == 0 {
		p = qs.ownTurnPrompt(p, pacing)
	}
	if !own {
		p.choices = append(p.choices, button{
			label: "Pass until my turn", key: 'P', do: func() { qs.ask.answered(qs.game.PassUntilTurn()) },
			note: "You will still be asked about attacks on you and anything aimed at you or your cards. (P)",
		})
	}
	if n := len(qs.view.Stack); n > 0 && qs.view.Stack[n-1].Ref.IsAbility() {
		p.choices = append(
			p.choices,
			qs.habitButton("Don't stop for this", qs.view.Stack[n-1].Ability, session.NeverStop, play.Answer{}),
		)
	}
	if pool := qs.view.Players[d.Seat].Mana; pool.Total() > 0 && len(qs.view.Stack) == 0 {
		p.detail = "You have " + symbols(pool) + " floating."
		p.alarm = qs.ask.warned
		if qs.ask.warned {
			p.detail = "Going on will lose your " + symbols(pool) + ". Click again to go on."
		} else {
			p.main.do = func() { qs.ask.warnOfMana() }
		}
		p.choices = nil
	}
	return p
}

// ownTurnPrompt adds the ways to attack and to end the turn. At the learning pace the big button skips nothing.
func (qs *questions) ownTurnPrompt(p prompt, pacing bool) prompt {
	step := qs.view.Turn.Step
	end := button{
		label: "End turn",
		key:   endTurnKey,
		do:    qs.ask.endTurn,
		note:  "Pass for the rest of this turn, with no new attack. (E)",
	}
	if qs.ask.landWarned {
		return qs.landWarning()
	}
	if step.IsMain() && pacing {
		p.detail += " " + qs.mainPhaseAdvice()
	} else if step.IsMain() {
		p.title, p.detail = "Your main phase", qs.mainPhaseAdvice()
	}
	if price, may := qs.ask.rollPrice(); may {
		p.choices = append(p.choices, button{
			label: "Roll: " + price, id: "button/Roll", do: func() { qs.ask.click([]play.Ref{qs.view.PlanarDie}) },
			note: "Roll the planar die: one face planeswalks, one causes chaos, and four are blank.",
		})
	}
	attacks := qs.ask.mayCharge() && qs.canAttack()
	if attacks {
		p.choices = append(
			p.choices,
			button{
				label: "All attack",
				key:   'A',
				do:    qs.ask.chargeWithAll,
				note:  "Go to combat with every creature that can attack. (A)",
			},
		)
	}
	switch {
	case step.IsMain() && !attacks && !pacing:
		p.main = end
	case step == play.Main2 && qs.mindsLands(qs.ask.draft.Seat) && qs.holdsALand():
		p.main = end
	case step >= play.Main1 && step < play.End:
		p.choices = append(p.choices, end)
	}
	return p
}

func (qs *questions) holdsALand() bool {
	_, found := qs.ask.unplayedLand()
	return found
}

// landWarning is what a turn's end waits for while a land could still be played.
func (qs *questions) landWarning() prompt {
	land, _ := qs.ask.unplayedLand()
	instead := button{label: "Not yet", do: func() { qs.ask.landWarned = false }}
	if qs.ask.isPlayable(land.Ref) {
		instead = button{label: "Play " + land.Card.Name, do: func() { qs.ask.click([]play.Ref{land.Ref}) }}
	}
	return prompt{
		title:   "No land yet",
		detail:  "You have not played a land this turn. One now is more mana in every turn to come.",
		alarm:   true,
		choices: []button{instead},
		main:    button{label: "End turn anyway", key: endTurnKey, do: qs.ask.endTurn},
	}
}

func (qs *questions) mainPhaseAdvice() string {
	switch _, hasLand := qs.ask.unplayedLand(); {
	case hasLand:
		return "You can still play a land. " + cmp.Or(qs.lastChances(), "Click a glowing card, or drag it to the table.")
	case qs.lastChances() != "":
		return qs.lastChances()
	case qs.ask.castableCommander() != nil:
		return "You can cast " + setup.ShortName(qs.ask.castableCommander()) +
			": your commander lies beside your life die."
	case slices.ContainsFunc(qs.view.Players[qs.ask.draft.Seat].Hand, func(o play.Object) bool { return qs.ask.isPlayable(o.Ref) }):
		return "Click a glowing card, or drag it to the table or onto its target."
	case qs.ask.mayCharge() && qs.canAttack():
		return "Drag a creature at an opponent to attack."
	case qs.ask.isPlayable(qs.view.PlanarDie):
		return "Nothing in your hand can be played now, but you may roll the planar die."
	case slices.ContainsFunc(slices.Collect(maps.Keys(qs.objects)), qs.ask.isPlayable):
		return "Nothing in your hand can be played now, but another card of yours can be used."
	default:
		return "There is nothing that you can play now."
	}
}

// lastChances names a play that will be lost with this turn: an exiled card's, or a planeswalker's.
func (qs *questions) lastChances() string {
	for _, o := range slices.Concat(qs.view.Players[qs.ask.draft.Seat].Exile, qs.view.Battlefield) {
		if o.Permit == play.ThroughThisTurn && qs.ask.isPlayable(o.Ref) {
			return "This is your last turn to play " + o.Card.Name + " from exile."
		} else if isPlaneswalker(o) && qs.ask.isPlayable(o.Ref) {
			return "Click " + o.Card.Name + " to use an ability this turn."
		}
	}
	return ""
}

func (qs *questions) habitButton(label string, ability *card.Ability, habit session.Habit, answer play.Answer) button {
	seat := qs.ask.draft.Seat
	return button{
		label: label,
		note:  "Applies to this ability for the rest of the game. The menu can undo it.",
		do: func() {
			qs.game.SetHabit(seat, ability, habit)
			qs.ask.submit(answer)
		},
	}
}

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
	if p.counter = qs.xCounter(); p.counter != nil && d.Slot() == nil {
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
