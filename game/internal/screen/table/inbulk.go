package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// offerBulk adds to a question the ways to answer many at once.
func (qs *questions) offerBulk(p *prompt) {
	d, alike := qs.ask.draft, qs.game.Alike()
	switch {
	case qs.game.Directed(), d.Playing():
	case d.Question == play.Priority:
		qs.offerResolveAll(p)
		if loops := qs.game.Loops(); loops != nil {
			p.choices = append(p.choices, button{
				label: "Repeat…", do: func() { qs.openLoops(loops) },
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

var roundChoices = []int{5, 10, 20, 50, 100, session.MostRounds}

// openLoops opens the dialog that asks which of the last plays make the loop, and how often to go round.
func (qs *questions) openLoops(loops [][]session.Stride) {
	const width, rowHeight, mostLoops = 520, 36, 5
	loops = loops[:min(len(loops), mostLoops)]
	chosen, rounds := 0, 10
	qs.dialog = func() {
		r := qs.openDialog("Repeat your last plays", width, float32(len(loops)+4)*(rowHeight+gap), qs.closeDialog)
		for i, strides := range loops {
			label := ui.Clipped(qs.env.Ruler, loopWords(strides), scene.Style{Size: 12}, width-24, ui.KeepStart)
			id := scene.ID(fmt.Sprint("loop/", i))
			qs.paintButton(takeTop(&r, rowHeight), button{label: label, id: id, on: i == chosen, do: func() { chosen = i }})
		}
		const terms = "It stops if anyone responds or something changes. Undo takes it all back."
		qs.line(takeTop(&r, rowHeight), terms, ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
		var counts []button
		for _, n := range roundChoices {
			counts = append(counts, button{label: fmt.Sprint("×", n), on: n == rounds, do: func() { rounds = n }})
		}
		qs.paintButtons(takeTop(&r, rowHeight), counts...)
		steps := columns(takeTop(&r, rowHeight), 3)
		qs.paintButton(steps[0], button{label: "One fewer", do: func() { rounds = max(rounds-1, 1) }})
		qs.Text(steps[1], gamelog.Count(rounds, "more time"), ui.Centered(ui.Strong))
		qs.paintButton(steps[2], button{label: "One more", do: func() { rounds = min(rounds+1, session.MostRounds) }})
		qs.paintButtons(r, button{label: "Cancel", do: qs.closeDialog}, button{label: "Repeat", primary: true, do: func() {
			qs.closeDialog()
			qs.ask.answered(qs.game.RepeatLoop(loops[chosen], rounds))
		}})
	}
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
