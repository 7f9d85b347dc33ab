package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// offerBulk adds to a question the ways to answer many at once.
func (qs *questions) offerBulk(p *prompt) {
	d, alike := qs.ask.draft, qs.game.Alike()
	switch {
	case qs.game.Directed(), d.Playing():
	case qs.ask.repeating != nil:
		*p = qs.repeatPrompt(qs.ask.repeating)
	case d.Question == play.Priority:
		qs.offerResolveAll(p)
		if loops := qs.game.Loops(); loops != nil {
			p.choices = append(p.choices, button{
				label: "Repeat…", do: func() { qs.ask.repeating = &repeating{loops: loops, rounds: 5} },
				note: "Do what you have just done again, any number of times.",
			})
		}
	case alike < 2:
	case d.Question.Shape() == play.YesOrNo:
		all := func(word string, answer play.Answer) button {
			b := button{label: fmt.Sprintf("%s to all %d", word, alike)}
			if qs.game.Referee().Check(answer) == nil {
				b.do = func() { qs.ask.answered(qs.game.AnswerAlike(answer)) }
			}
			return b
		}
		p.choices = append(p.choices, all("Yes", play.Answer{Yes: true, X: d.Answer.X}), all("No", play.Answer{}))
	default:
		p.choices = append(p.choices, button{
			label: fmt.Sprintf("Same for all %d", alike), on: qs.ask.forAll, do: func() { qs.ask.forAll = !qs.ask.forAll },
			note: "Turn this on, and your answer goes for each of these triggers that it fits.",
		})
	}
}

func (qs *questions) offerResolveAll(p *prompt) {
	if n := len(qs.view.Stack); n > 1 && !qs.game.Directed() {
		p.choices = slices.Insert(p.choices, 0, button{
			label: fmt.Sprintf("Resolve all %d", n), do: func() { qs.ask.answered(qs.game.ResolveAll()) },
			note: "Pass until the stack is empty. You are asked again if anyone makes a play.",
		})
	}
}

// loopPrompt stands in for the waiting prompt while a loop runs.
func (qs *questions) loopPrompt() (prompt, bool) {
	round, rounds := qs.game.Looping()
	return prompt{
		title: "Repeating", detail: fmt.Sprintf("Round %d of %d.", round, rounds),
		choices: []button{{label: "Stop", do: qs.game.StopLoop}},
	}, rounds > 0
}

// repeating is the choice of a loop, and of how often to go round it.
type repeating struct {
	loops          [][]session.Stride
	chosen, rounds int
}

func (qs *questions) repeatPrompt(r *repeating) prompt {
	const stride, mostLetters = 10, 160
	words := []rune(loopWords(r.loops[r.chosen]))
	if len(words) > mostLetters {
		words = append(words[:mostLetters], '…')
	}
	setRounds := func(n int) { r.rounds = min(n, session.MostRounds) }
	p := prompt{
		title:   "Repeat these plays",
		detail:  paragraphs(string(words), "It stops if anyone responds. Undo takes it all back."),
		counter: &counter{gamelog.Count(r.rounds, "more time"), r.rounds, 1, session.MostRounds, setRounds},
		choices: []button{
			{label: fmt.Sprint(stride, " more"), do: func() { setRounds(r.rounds + stride) }},
			{label: "Cancel", do: func() { qs.ask.repeating = nil }},
		},
		main: button{label: "Repeat", do: func() { qs.ask.answered(qs.game.RepeatLoop(r.loops[r.chosen], r.rounds)) }},
	}
	if len(r.loops) > 1 {
		p.choices = append(p.choices, button{
			label: "Other plays", do: func() { r.chosen = (r.chosen + 1) % len(r.loops) },
			note: "Begin the loop at another of your plays in this step.",
		})
	}
	return p
}

// loopWords names the cards that a loop plays or uses, in order.
func loopWords(strides []session.Stride) (words string) {
	for _, stride := range strides {
		if stride.Card != nil && words != "" {
			words += " → "
		}
		if stride.Card != nil {
			words += stride.Card.Name
		}
	}
	return words
}
