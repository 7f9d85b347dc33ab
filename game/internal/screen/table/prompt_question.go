package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// questions words the prompt for whatever the session waits for. A new kind of question starts at question.
type questions struct {
	*painter
	*snapshot
	exits  *exits
	ask    *asking
	undoer *undoer
	log    *logView
	menus  *menus
	result *result
	tray   *trayState
}

// question words the pending decision for the person who must answer it.
func (qs *questions) question() prompt {
	p, printed := qs.printedQuestion()
	byHand, isByHand := qs.handPrompt()
	switch d := qs.ask.draft; {
	case d.Playing():
		p = qs.playPrompt()
	case isByHand:
		p = byHand
	case printed:
	case d.Question == play.Priority:
		p = qs.priorityPrompt()
	case d.Question == play.CastFree:
		p = prompt{
			title:  "Cast a card for free?",
			detail: "Click one to cast it. The last one cast resolves first.",
			main:   qs.reply("Cast no more", play.Answer{}),
		}
	case d.Question.Shape() == play.YesOrNo:
		p = qs.yesOrNo()
	case d.Question == play.ChooseRoom:
		p = qs.roomPrompt()
	case d.Question == play.ChooseBearer:
		p = qs.bearerPrompt()
	case d.Question.Shape() == play.OneWord:
		p = qs.oneWord()
	case d.Question.Shape() == play.Pairing:
		p = qs.declaration()
	case d.Question.Shape() == play.Division:
		p = qs.divisionPrompt()
	case d.Question.Shape() == play.Ordering:
		p = qs.ordering()
	default:
		p = qs.subset()
	}
	qs.offerBulk(&p)
	qs.sayWhoseItIs(&p)
	if qs.game.People().Len() > 1 {
		p.title = qs.names[qs.status.Seat] + ": " + p.title
	}
	return p
}

func (qs *questions) reply(label string, answer play.Answer) button {
	return button{label: label, do: func() { qs.ask.submit(answer) }}
}

// confirm gives the draft as it stands, once it is legal.
func (qs *questions) confirm(label string) button {
	if qs.ask.draft.Problem() != nil {
		return button{label: label}
	}
	return qs.reply(label, qs.ask.draft.Answer)
}

func (qs *questions) clause(effects []card.Effect) string {
	return text.Effects(qs.ask.draft.Card, qs.ask.draft.Ability, effects)
}

func (qs *questions) yesOrNo() prompt {
	d, yes := qs.ask.draft, play.Answer{Yes: true}
	switch d.Question { //nolint:exhaustive // only questions of the shape YesOrNo come here
	case play.Mulligan:
		return qs.mulligan()
	case play.ToCommandZone:
		return prompt{
			title: d.Card.Name, detail: d.Prompt,
			main: qs.reply("To the command zone", yes), choices: []button{qs.decline("No")},
		}
	case play.AssignUnblocked:
		label := "Damage the player"
		if attacked := qs.objects[d.Source].Attacking; !attacked.IsPlayer() {
			label = "Damage the planeswalker"
		}
		return prompt{
			title: d.Card.Name, detail: "Assign its damage as though it weren't blocked?",
			main: qs.reply(label, yes), choices: []button{qs.decline("Damage as usual")},
		}
	case play.Pay:
		p := prompt{
			title:   d.Card.Name,
			counter: qs.xCounter(),
			main:    qs.confirm("Pay " + d.Form.Cost.String()),
			choices: []button{qs.decline("Don't pay")},
		}
		switch {
		case p.counter != nil:
			p.detail = "Choose X, or don't pay." // there is no room to repeat what the zoom shows
		case d.Ability.Word == card.WardWord:
			p.title = "Ward " + d.Form.Cost.String()
			p.detail = d.Card.Name + " has ward. Pay, or " + qs.wardedOff() + " is countered."
		case len(d.Effect.Then) > 0:
			p.detail = "If you pay, " + qs.clause(d.Effect.Then) + "."
		default:
			p.detail = "Unless you pay, " + d.Card.Name + " will " + qs.clause(d.Effect.Else) + "."
		}
		return p
	default:
		return prompt{
			title:   d.Card.Name,
			detail:  gamelog.Capital(qs.clause(d.Effect.Then)) + "?",
			main:    qs.reply("Yes", yes),
			choices: qs.mayChoices(),
		}
	}
}

func (qs *questions) decline(label string) button {
	return button{label: label, key: 'N', do: func() { qs.ask.submit(play.Answer{}) }}
}

// mayChoices are the answers to "you may" other than a plain yes.
func (qs *questions) mayChoices() []button {
	a := qs.ask.draft.Ability
	if a == nil || a.Kind != card.TriggeredAbility {
		return []button{qs.decline("No")}
	}
	return []button{
		qs.decline("No"),
		qs.habitButton("Always yes", a, session.AlwaysYes, play.Answer{Yes: true}),
		qs.habitButton("Always no", a, session.AlwaysNo, play.Answer{}),
	}
}

// wardedOff names what set off the ward that is resolving.
func (qs *questions) wardedOff() string {
	d := qs.ask.draft
	for _, item := range slices.Backward(qs.view.Stack) {
		if item.Controller != d.Seat ||
			!slices.ContainsFunc(item.Targets, func(p play.Pick) bool { return p.Ref == d.Source }) {
			continue
		}
		if item.Ref.IsAbility() {
			return item.Card.Name + "'s ability"
		}
		return item.Card.Name
	}
	return "what you aimed at it"
}

func (qs *questions) mulligan() prompt {
	const fullHand = 7
	player, lands := qs.view.Players[qs.ask.draft.Seat], 0
	for _, o := range player.Hand {
		if o.Card.Is(card.Lands) {
			lands++
		}
	}
	after := fullHand - player.Mulligans - 1
	if len(qs.names) > 2 {
		after++
	}
	keep := qs.reply("Keep", play.Answer{})
	redraw := qs.reply("Mulligan", play.Answer{Yes: true})
	verdict := ""
	redraw.key = 'M'
	if isLopsided(lands, after) && qs.learners().Has(qs.ask.draft.Seat) { // a beginner presses the big button
		keep, redraw, verdict = redraw, keep, ", so the coach would try again"
	}
	price := fmt.Sprintf("A mulligan draws seven new cards, and you put %d of them back.", fullHand-after)
	if after == fullHand {
		price = "Your first mulligan is free: it draws seven new cards, and you keep them all."
	}
	return prompt{
		title:   "Keep this hand?",
		detail:  fmt.Sprintf("It has %s%s. %s", gamelog.Count(lands, "land"), verdict, price),
		choices: []button{redraw},
		main:    keep,
	}
}

// isLopsided reports whether seven cards hold so few lands, or so many, that a smaller hand would be better.
func isLopsided(lands, smallerHand int) bool { return (lands < 2 || lands > 5) && smallerHand >= 5 }

// oneWord lets a word be picked and then confirmed.
func (qs *questions) oneWord() prompt {
	d := qs.ask.draft
	p := prompt{title: "Choose a pile", detail: "It goes to your hand, and the other to your graveyard."}
	verb := "Take the "
	if d.Question == play.Vote {
		verb, p.title = "Vote for ", "Vote on "+d.Card.Name
		p.detail = fmt.Sprintf("A tie goes to %s.", d.Words[1])
		if votes := qs.votesSoFar(); votes != "" {
			p.detail = votes + " " + p.detail
		}
	}
	word := d.Answer.Word
	for _, w := range d.Words {
		p.choices = append(p.choices, button{
			label: gamelog.Capital(string(w)), on: w == word, do: func() { d.Answer.Word = w },
		})
	}
	p.main = qs.reply(verb+string(word), play.Answer{Word: word})
	return p
}

func (qs *questions) votesSoFar() string {
	votes := map[play.Word]int{}
	for _, e := range slices.Backward(qs.game.Events(max(qs.heard-2*play.MaxSeats, 0))) {
		if e.Kind != play.Voted {
			break
		}
		votes[e.Word]++
	}
	if words := qs.ask.draft.Words; len(votes) > 0 {
		return fmt.Sprintf("So far %d for %s and %d for %s.", votes[words[0]], words[0], votes[words[1]], words[1])
	}
	return ""
}

var orderings = map[play.Question]struct{ title, request string }{
	play.OrderTriggers: {"Order your triggers", "Click them in the order in which they should resolve."},
	play.OrderTop:      {"Order the top cards", "Click them in the order in which you want to draw them."},
	play.OrderBottom:   {"Order the bottom cards", "Click them from upper to lower, or leave them as they are."},
	play.OrderBlockers: {"Order the blockers", "Click them in the order in which they will be dealt damage."},
	play.OrderPrevention: {
		"What does the shield stop?",
		"Click them in the order in which their damage is prevented, or set some aside for each.",
	},
}

func (qs *questions) ordering() prompt {
	words := orderings[qs.ask.draft.Question]
	p := prompt{title: words.title, detail: words.request, main: qs.reply("Use this order", qs.ask.draft.Completed())}
	if qs.ask.draft.Question == play.OrderPrevention {
		qs.offerShield(&p)
	}
	return p
}

// roomPrompt has no gold button, so that Space never takes a turning by accident.
func (qs *questions) roomPrompt() prompt {
	d := qs.ask.draft
	p := prompt{title: "Venture into " + d.Card.Name, detail: "Click the room to enter. You cannot turn back."}
	for i, word := range d.Words {
		p.choices = append(p.choices, button{
			label: string(word), key: ui.Key('1' + i), do: func() { qs.ask.submit(play.Answer{Word: word}) },
			note: roomText(d.Card, &d.Card.Abilities[roomIndex(d.Card, string(word))]),
		})
	}
	return p
}

// bearerPrompt asks who is to bear the Ring, and says what it has just gained.
func (qs *questions) bearerPrompt() prompt {
	emblem, _ := qs.inCommand(qs.ask.draft.Seat, card.Emblems)
	p := prompt{
		title:  emblem.Card.Name + " tempts you",
		detail: "Click a creature to bear it.",
		main:   button{label: "Choose a bearer"},
	}
	if emblem.Level <= len(emblem.Card.Abilities) {
		p.detail += fmt.Sprintf(" Level %d: %s", emblem.Level, gamelog.Lowered(levelText(emblem.Card, emblem.Level-1)))
	}
	if bearer := emblem.AttachedTo; qs.ask.draft.Offers(bearer) {
		p.main = qs.reply("Keep "+qs.nameOf(bearer), play.Answer{Picks: []play.Pick{{Ref: bearer}}})
	}
	return p
}

// sayWhoseItIs rewords a question that a person answers for a player whom they control. The session has
// already put that player's hand and board in front of them.
func (qs *questions) sayWhoseItIs(p *prompt) {
	seat := qs.ask.draft.Seat
	if !qs.isControlled(seat) {
		return
	}
	name := qs.names[seat]
	if rest, own := strings.CutPrefix(p.title, "Your "); own {
		p.title = name + "'s " + rest
	} else {
		p.title += " (for " + name + ")"
	}
	p.detail = strings.TrimSpace(fmt.Sprintf("You control %s this turn, and play their cards. %s", name, p.detail))
}
