package translationscreen

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/translation"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// Phone shows the interpreter the mystery card, and everyone the six. The guess is the team's, and made at the laptop.
func (b *board) Phone(h *boosternight.Handset) {
	round, rounds := b.game.Round(), len(b.game.Rounds)
	step, interprets := round.Step(), h.Seat == b.interpreter()
	h.Status = fmt.Sprintf("Round %d of %d\n%s", rounds, translation.Rounds, gamelog.Count(b.game.Score(), "point"))
	h.Prompt.Title = b.Seats[b.interpreter()].Name + " is the interpreter"
	if step != translation.Rolling && b.rolling <= 0 {
		h.Prompt.Title, h.Prompt.Detail = round.Clue.Title(), round.Clue.Task()
	}
	switch prompt, label, do := b.next(); {
	case b.ranked:
		h.Prompt = phone.Prompt{Title: "The team's rank: " + ranks[translation.Rank(b.game.Score())].name}
	case step == translation.Guessed:
		h.Prompt = phone.Prompt{Title: prompt}
	case interprets && step == translation.Rolling:
		h.Ask("You are the interpreter", rounds, 0)
		h.Prompt.Detail = "Keep the card to yourself, and roll for the kind of clue."
		h.Main(label, do)
	case interprets && step == translation.Hinting && b.rolling <= 0:
		h.Ask(round.Clue.Title(), rounds, 1)
		if round.Clue.Naming() {
			h.Prompt.Detail += "\nUse no word of the card's name."
		}
		h.Main(label, do)
	}
	if interprets && step != translation.Guessed {
		h.Add(phone.Row{Title: "Your mystery card", Cards: []phone.Card{h.Large(round.Mystery)}})
	} else if len(round.Cards) == 0 {
		h.Add(phone.Row{Lines: []string{"Listen for the clue. Six cards to choose from will then lie here."}})
	}
	six := phone.Row{Title: "Which is it?"}
	for _, c := range round.Cards {
		shown := h.Card(c, nil)
		if step == translation.Guessed && c.Card == round.Mystery.Card {
			shown.Tags = []phone.Tag{boosternight.Tag("Mystery card", ui.Good)}
		}
		six.Cards = append(six.Cards, shown)
	}
	h.Add(six)
}
