package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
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
		p.choices = append(p.choices,
			qs.habitButton("Don't stop for this", qs.view.Stack[n-1].Ability, session.NeverStop, play.Answer{}))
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
		p.choices = append(p.choices, button{
			label: "All attack",
			key:   'A',
			do:    qs.ask.chargeWithAll,
			note:  "Go to combat with every creature that can attack. (A)",
		})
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
	playable := func(o play.Object) bool { return qs.ask.isPlayable(o.Ref) }
	switch {
	case qs.holdsALand():
		return "You can still play a land. " + cmp.Or(qs.lastChances(), "Click a glowing card, or drag it to the table.")
	case qs.lastChances() != "":
		return qs.lastChances()
	case qs.ask.castableCommander() != nil:
		return "You can cast " + setup.ShortName(qs.ask.castableCommander()) +
			": your commander lies beside your life die."
	case slices.ContainsFunc(qs.view.Players[qs.ask.draft.Seat].Hand, playable):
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
