package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (qs *questions) currentPrompt() prompt {
	switch qs.status.Wait { //nolint:exhaustive // nobody is being asked in the rest
	case session.Asking:
		p := qs.question()
		if qs.tray.hidden {
			label := "Show cards"
			if qs.ask.choosingRoom() {
				label = "Show map"
			}
			p.choices = append(p.choices, button{label: label, do: func() { qs.tray.hidden = false }})
		}
		return p
	case session.Starting:
		return qs.startPrompt()
	case session.Responses:
		return qs.responsePrompt()
	case session.Elsewhere:
		return qs.elsewherePrompt()
	case session.Looking:
		hide := button{label: "Hide my hand", do: qs.ask.moveOn(qs.game.StopLooking)}
		return prompt{title: qs.names[qs.status.Seat] + "'s hand", detail: "The game waits while you look.", main: hide}
	case session.Over:
		show := button{label: "Show the result", do: func() { qs.result.putAside = false }}
		return prompt{title: qs.verdict(), main: show}
	default:
		return qs.waitingPrompt()
	}
}

func (qs *questions) waitingPrompt() prompt {
	if p, looping := qs.loopPrompt(); looping {
		return p
	}
	p := prompt{title: qs.whoseTurn()}
	if qs.view.Turn.Step == play.Opening {
		p.title = "Opening hands"
	}
	if lines := qs.log.logLines(); len(lines) > 0 && !lines[len(lines)-1].Heading {
		p.detail = lines[len(lines)-1].Text
	}
	if !qs.onlooking() {
		return p
	}
	p.choices = []button{{label: "Leave", do: func() { qs.exits.leave(qs.env.Menu()) }}}
	p.main = button{label: "Skip to the end", do: qs.ask.moveOn(qs.game.SkipToEnd)}
	return p
}

func (qs *questions) responsePrompt() prompt {
	p := prompt{
		title:  "Anyone respond?",
		detail: qs.situation(),
		main:   button{label: "No: " + gamelog.Lowered(qs.passLabel()), do: qs.ask.moveOn(qs.game.GoOn)},
	}
	mayOptOut := true
	if holder := qs.game.Holder(); holder != play.NoSeat { // their hand comes back next, so they keep the laptop
		p.detail = qs.names[holder] + ", ask the table. " + p.detail
	}
	turn, first := qs.view.Turn, qs.status.Seats.From(0)
	if turn.Step == play.Main2 && len(qs.view.Stack) == 0 && qs.status.Seats&^qs.sideOf(turn.Active) == 0 {
		p.title, p.main.label = qs.listSeats(qs.status.Seats)+": anything more?", "No: end turn"
		p.detail = "This is your second main phase. Click your name to see your hand."
		p.main.key, mayOptOut = endTurnKey, false
		mayHoldLand := qs.view.Players[first].HandSize > 0 // whether they do is their secret
		if qs.mindsLands(first) && !turn.LandPlayed && mayHoldLand {
			p.detail = "You have not played a land this turn. Click your name to see your hand."
			p.alarm = true
		}
	}
	for seat := range qs.status.Seats.All {
		respond := qs.ask.moveOn(func() { qs.game.Respond(seat) })
		p.choices = append(p.choices, button{label: qs.names[seat], id: nodeID(seat.Ref()) + "/respond", do: respond})
	}
	qs.offerResolveAll(&p)
	if mayOptOut {
		p.choices = append(p.choices, button{
			label: "Don't ask…", do: qs.menus.openOptOut, note: "Leave someone out of this question from now on.",
		})
	}
	return p
}

// situation says what there is to respond to.
func (qs *questions) situation() string {
	turn := qs.view.Turn
	if n := len(qs.view.Stack); n > 0 {
		top := qs.view.Stack[n-1]
		what := fmt.Sprintf("%s casts %s", qs.names[top.Controller], top.Card.Name)
		if top.Ref.IsAbility() {
			what = top.Card.Name + "'s ability is on the stack"
		}
		if len(top.Targets) > 0 {
			what += ", targeting " + qs.targetNames(top)
		}
		return what + "."
	}
	switch turn.Step { //nolint:exhaustive // the guide to the turn has the rest
	case play.DeclareAttackers:
		return cmp.Or(qs.combatSoFar(play.Attacked), "Nothing attacks.")
	case play.DeclareBlockers:
		return cmp.Or(qs.combatSoFar(play.Blocked), qs.combatSoFar(play.Attacked)+" Nothing blocks.")
	case play.End:
		return qs.sideName(turn.Active) + "'s turn is ending."
	default:
		return qs.stepGuide(turn.Step).Happens
	}
}

// combatSoFar tells this turn's attacks or blocks, with a count in place of more names than there is room for.
func (qs *questions) combatSoFar(kind play.EventKind) string {
	const mostLetters = 150
	events := slices.DeleteFunc(qs.game.Events(qs.turnStart(0)), func(e play.Event) bool { return e.Kind != kind })
	var sentences, counts []string
	slices.SortStableFunc(events, func(a, b play.Event) int { return cmp.Compare(a.Other, b.Other) })
	for _, line := range gamelog.Tell(events, qs.names) {
		sentences = append(sentences, line.Text)
		group := gamelog.Together(events[line.Event:])
		counts = append(counts, qs.nameOf(group[0].Other)+" with "+strconv.Itoa(len(group)))
	}
	switch whole := strings.Join(sentences, " "); {
	case len(whole) <= mostLetters:
		return whole
	case kind == play.Attacked:
		return qs.sideName(qs.view.Turn.Active) + " attacks " + gamelog.List(counts) + "."
	default:
		return gamelog.Count(len(events), "creature") + " block, as the arrows show."
	}
}

// startPrompt asks the winner of the roll who takes the first turn.
func (qs *questions) startPrompt() prompt {
	winner := qs.status.Seat
	p := prompt{
		title:  qs.names[winner] + ": who starts?",
		detail: "You won the roll, so you choose. Most players go first.",
	}
	if len(qs.names) == 2 {
		p.detail += " Whoever does skips their first draw."
	}
	for seat := range play.Seat(len(qs.names)) {
		start := button{label: qs.names[seat] + " starts", do: func() { qs.startWith(seat) }}
		if seat == winner {
			p.main = button{label: "I go first", do: start.do}
		} else {
			p.choices = append(p.choices, start)
		}
	}
	return p
}

func (qs *questions) startWith(first play.Seat) {
	if redealt := first != qs.status.Seat; redealt {
		qs.undoer.travelled(qs.game.Start(first))
	} else {
		qs.ask.answered(qs.game.Start(first))
	}
}

// passLabel names what passing leads to.
func (qs *questions) passLabel() string {
	if n := len(qs.view.Stack); n > 0 {
		name, _, _ := strings.Cut(qs.view.Stack[n-1].Card.Name, ",")
		return "Resolve " + name
	}
	if qs.view.Turn.Step == play.DeclareAttackers &&
		!slices.ContainsFunc(qs.view.Battlefield, func(o play.Object) bool { return o.Attacking != 0 }) {
		return "End combat"
	}
	return passLabels[qs.view.Turn.Step]
}

var passLabels = map[play.Step]string{
	play.Upkeep: "Go on", play.Draw: "Go to main phase", play.Main1: "Go to combat", play.BeginCombat: "Go to attackers",
	play.DeclareAttackers: "Go to blockers", play.DeclareBlockers: "Go to damage", play.FirstStrikeDamage: "Go to damage",
	play.CombatDamage: "End combat", play.EndCombat: "Go to main phase", play.Main2: "Go to end step",
	play.End: "Next turn", play.Cleanup: "Next turn",
}

func (qs *questions) inquiryPrompt() prompt {
	return prompt{
		title:   "Ask why",
		detail:  "Click any card to learn if it can be played, attack or block, and why not." + qs.log.logAdvice(),
		choices: []button{{label: "Never mind", do: func() { qs.ask.inquiring = false }}},
	}
}

// elsewherePrompt says whom a screen waits for. That depends on no hidden card.
func (qs *questions) elsewherePrompt() prompt {
	p := qs.waitingPrompt()
	if awaited := qs.status.Seats; awaited != 0 {
		p.title, p.detail = "Anyone respond?", qs.situation()+"\nWaiting for "+qs.listSeats(awaited)+"."
	} else if qs.status.Seat != qs.game.Decider(qs.view.Turn.Active) || qs.view.Turn.Step == play.Opening {
		p.title = "Waiting for " + qs.names[qs.status.Seat]
	}
	return p
}
