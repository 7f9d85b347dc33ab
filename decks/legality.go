package decks

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/internal/limit"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// The rules for building a deck (100.2, 100.4).
const (
	leastConstructed = 60
	leastDrafted     = 40
	mostCopies       = 4
	mostInSideboard  = 15
)

// Largest is the most cards that the table takes in a deck and its sideboard together.
const Largest = 999

// Minimum is the fewest cards that the deck may have: 60, or 40 for a draft.
func (d Deck) Minimum() int {
	if d.Draft {
		return leastDrafted
	}
	return leastConstructed
}

// Problems says in sentences why the deck is not legal, if it is not. A drafted
// deck may have any number of copies, and a sideboard of any size.
func (d Deck) Problems() []string {
	var problems []string
	if n := len(d.Cards); n < d.Minimum() {
		problems = append(problems, fmt.Sprintf("The deck needs %d cards, and has %d.", d.Minimum(), n))
	}
	if d.Draft {
		return problems
	}
	problems = append(problems, tooManyCopies(slices.Concat(d.Cards, d.Sideboard), mostCopies)...)
	if n := len(d.Sideboard); n > mostInSideboard {
		problems = append(problems, fmt.Sprintf("The sideboard has %d cards; the limit is %d.", n, mostInSideboard))
	}
	return problems
}

func tooManyCopies(cards []*card.Card, usual int) (problems []string) {
	for _, e := range (Deck{Cards: cards}).List() {
		if most := limit.Of(e.Card, usual); e.Count > most {
			const sentence = "%s has %d copies; the limit is %d."
			problems = append(problems, fmt.Sprintf(sentence, ListedName(e.Card), e.Count, most))
		}
	}
	return problems
}
