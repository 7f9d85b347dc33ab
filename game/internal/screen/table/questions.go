package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// question words the pending decision for the person who must answer it.
func (t *Table) question() prompt {
	var p prompt
	switch d := t.draft; {
	case d.Playing():
		p = t.playPrompt()
	case d.Question == play.Priority:
		p = t.priorityPrompt()
	case d.Question == play.CastFree:
		p = prompt{title: "Cast a card for free?", detail: "Click one to cast it. The last one cast resolves first.", main: t.reply("Cast no more", play.Answer{})}
	case d.Question.Shape() == play.YesOrNo:
		p = t.yesOrNo()
	case d.Question == play.ChooseRoom:
		p = t.roomPrompt()
	case d.Question == play.ChooseBearer:
		p = t.bearerPrompt()
	case d.Question.Shape() == play.OneWord:
		p = t.oneWord()
	case d.Question.Shape() == play.Pairing:
		p = t.declaration()
	case d.Question.Shape() == play.Division:
		p = t.divisionPrompt()
	case d.Question.Shape() == play.Ordering:
		p = t.ordering()
	default:
		p = t.subset()
	}
	if t.game.People().Len() > 1 {
		p.title = t.names[t.draft.Seat] + ": " + p.title
	}
	return p
}

func (t *Table) reply(label string, answer play.Answer) button {
	return button{label: label, do: func() { t.submit(answer) }}
}

// confirm gives the draft as it stands, once it is legal.
func (t *Table) confirm(label string) button {
	if t.draft.Problem() != nil {
		return button{label: label}
	}
	return t.reply(label, t.draft.Answer)
}

func (t *Table) clause(effects []card.Effect) string {
	return text.Effects(t.draft.Card, t.draft.Ability, effects)
}

func (t *Table) yesOrNo() prompt {
	d, yes, no := t.draft, play.Answer{Yes: true}, play.Answer{}
	decline := func(label string) button { return button{label: label, key: 'N', do: func() { t.submit(no) }} }
	switch d.Question { //nolint:exhaustive // only questions of the shape YesOrNo come here
	case play.Mulligan:
		return t.mulligan()
	case play.AssignUnblocked:
		label := "Damage the player"
		if attacked := t.objects[d.Source].Attacking; !attacked.IsPlayer() {
			label = "Damage the planeswalker"
		}
		return prompt{
			title: d.Card.Name, detail: "Assign its damage as though it weren't blocked?",
			main: t.reply(label, yes), choices: []button{decline("Damage as usual")},
		}
	case play.Pay:
		p := prompt{title: d.Card.Name, counter: t.xCounter(), main: t.confirm("Pay " + d.Form.Cost.String()), choices: []button{decline("Don't pay")}}
		switch {
		case p.counter != nil:
			p.detail = "Choose X, or don't pay." // there is no room to repeat what the zoom shows
		case d.Ability.Word == card.WardWord:
			p.title, p.detail = "Ward "+d.Form.Cost.String(), d.Card.Name+" has ward. Pay, or "+t.wardedOff()+" is countered."
		case len(d.Effect.Then) > 0:
			p.detail = "If you pay, " + t.clause(d.Effect.Then) + "."
		default:
			p.detail = "Unless you pay, " + d.Card.Name + " will " + t.clause(d.Effect.Else) + "."
		}
		return p
	default:
		p := prompt{title: d.Card.Name, detail: gamelog.Capital(t.clause(d.Effect.Then)) + "?", main: t.reply("Yes", yes), choices: []button{decline("No")}}
		if d.Ability.Kind == card.TriggeredAbility {
			p.choices = append(p.choices, t.habitButton("Always yes", d.Ability, session.AlwaysYes, yes), t.habitButton("Always no", d.Ability, session.AlwaysNo, no))
		}
		return p
	}
}

// wardedOff names what set off the ward that is resolving.
func (t *Table) wardedOff() string {
	d := t.draft
	for _, item := range slices.Backward(t.view.Stack) {
		if item.Controller != d.Seat || !slices.ContainsFunc(item.Targets, func(p play.Pick) bool { return p.Ref == d.Source }) {
			continue
		}
		if item.Ref.IsAbility() {
			return item.Card.Name + "'s ability"
		}
		return item.Card.Name
	}
	return "what you aimed at it"
}

func (t *Table) mulligan() prompt {
	const fullHand = 7
	player, lands := t.view.Players[t.draft.Seat], 0
	for _, o := range player.Hand {
		if o.Card.Is(card.Lands) {
			lands++
		}
	}
	after := fullHand - player.Mulligans - 1
	if len(t.names) > 2 {
		after++
	}
	keep, redraw, verdict := t.reply("Keep", play.Answer{}), t.reply("Mulligan", play.Answer{Yes: true}), ""
	redraw.key = 'M'
	if isLopsided(lands, after) && t.learners().Has(t.draft.Seat) { // a beginner presses the big button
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
func (t *Table) oneWord() prompt {
	d := t.draft
	p, verb := prompt{title: "Choose a pile", detail: "It goes to your hand, and the other to your graveyard."}, "Take the "
	if d.Question == play.Vote {
		verb, p.title = "Vote for ", "Vote on "+d.Card.Name
		p.detail = fmt.Sprintf("A tie goes to %s.", d.Words[1])
		if votes := t.votesSoFar(); votes != "" {
			p.detail = votes + " " + p.detail
		}
	}
	word := d.Answer.Word
	for _, w := range d.Words {
		p.choices = append(p.choices, button{label: gamelog.Capital(string(w)), on: w == word, do: func() { d.Answer.Word = w }})
	}
	p.main = t.reply(verb+string(word), play.Answer{Word: word})
	return p
}

func (t *Table) votesSoFar() string {
	votes := map[play.Word]int{}
	for _, e := range slices.Backward(t.game.Events(max(t.heard-2*play.MaxSeats, 0))) {
		if e.Kind != play.Voted {
			break
		}
		votes[e.Word]++
	}
	if words := t.draft.Words; len(votes) > 0 {
		return fmt.Sprintf("So far %d for %s and %d for %s.", votes[words[0]], words[0], votes[words[1]], words[1])
	}
	return ""
}

var orderings = map[play.Question][2]string{
	play.OrderTriggers:   {"Order your triggers", "Click them in the order in which they should resolve."},
	play.OrderTop:        {"Order the top cards", "Click them in the order in which you want to draw them."},
	play.OrderBottom:     {"Order the bottom cards", "Click them from upper to lower, or leave them as they are."},
	play.OrderBlockers:   {"Order the blockers", "Click them in the order in which they will be dealt damage."},
	play.OrderPrevention: {"What does the shield stop?", "It cannot stop them all. Click them in the order in which their damage is prevented."},
}

func (t *Table) ordering() prompt {
	words := orderings[t.draft.Question]
	return prompt{title: words[0], detail: words[1], main: t.reply("Use this order", t.draft.Completed())}
}
