package decks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Commander is the one format that has rules of its own for building a deck.
const Commander card.Format = "commander"

// Formats lists those whose legal cards are kept from an Oracle file.
func Formats() []card.Format {
	return []card.Format{Commander, "standard", "pioneer", "modern", "legacy", "vintage", "pauper"}
}

// FormatTitle is a format's name as it is written in a sentence.
func FormatTitle(format card.Format) string {
	if format == "" {
		return ""
	}
	return strings.ToUpper(string(format[:1])) + string(format[1:])
}

// The rules for planar decks (901.3) and scheme decks (904.3).
const (
	leastPlanar   = 10
	mostPhenomena = 2
	leastSchemes  = 20
	mostOfAScheme = 2
)

// ProblemsAt says in sentences why the deck is not legal at a table that plays a variant, if it is not. A deck with
// no planes or schemes is legal, since the table has its own.
func (d Deck) ProblemsAt(variant play.Variant) []string {
	switch {
	case variant == play.Commander:
		return d.commanderProblems(nil)
	case variant == play.Planechase && len(d.Planes) > 0:
		return append(d.Problems(), d.planarProblems()...)
	case variant == play.Archenemy && len(d.Schemes) > 0:
		return append(d.Problems(), d.schemeProblems()...)
	}
	return d.Problems()
}

// BuiltFor is the deck's Format, or if it has none but has a commander, Commander.
func (d Deck) BuiltFor() card.Format {
	if d.Format == "" && len(d.Commanders) > 0 {
		return Commander
	}
	return d.Format
}

// Size is how many cards the deck should have for what it is built for.
func (d Deck) Size() int {
	if d.BuiltFor() == Commander {
		return commanderSize
	}
	return d.Minimum()
}

// ProblemsIn is Problems for one of Formats. Built-in cards do not say where they are legal, so printed is asked
// for their facts, unless it is nil. A card of which nobody says is legal everywhere.
func (d Deck) ProblemsIn(format card.Format, printed func(name string) *card.Printed) []string {
	switch format {
	case "":
		return d.Problems()
	case Commander:
		return d.commanderProblems(printed)
	}
	return append(d.Problems(), outsideFormat(slices.Concat(d.Cards, d.Sideboard), format, printed)...)
}

func outsideFormat(cards []*card.Card, format card.Format, printed func(string) *card.Printed) (problems []string) {
	for _, e := range (Deck{Cards: cards}).List() {
		facts := e.Card.Printed
		if facts == nil && printed != nil {
			facts = printed(e.Card.Name)
		}
		if facts == nil || facts.Legalities == nil {
			continue
		}
		name, title := ListedName(e.Card), FormatTitle(format)
		switch facts.Legalities[format] {
		case card.Legal:
		case card.Restricted:
			if e.Count > 1 {
				problems = append(problems, fmt.Sprintf("%s is restricted to one copy in %s.", name, title))
			}
		case card.Banned:
			problems = append(problems, fmt.Sprintf("%s is banned in %s.", name, title))
		default:
			problems = append(problems, fmt.Sprintf("%s is not legal in %s.", name, title))
		}
	}
	return problems
}

func (d Deck) planarProblems() []string {
	problems := tooManyCopies(d.Planes, 1)
	if n := len(d.Planes); n < leastPlanar {
		problems = append(problems, fmt.Sprintf("The planar deck needs %d cards, and has %d.", leastPlanar, n))
	}
	phenomena := slices.DeleteFunc(slices.Clone(d.Planes), func(c *card.Card) bool {
		return !c.Is(card.Phenomena)
	})
	if n := len(phenomena); n > mostPhenomena {
		problems = append(problems, fmt.Sprintf("The planar deck has %d phenomena; the limit is %d.", n, mostPhenomena))
	}
	return problems
}

func (d Deck) schemeProblems() []string {
	problems := tooManyCopies(d.Schemes, mostOfAScheme)
	if n := len(d.Schemes); n < leastSchemes {
		problems = append(problems, fmt.Sprintf("The scheme deck needs %d cards, and has %d.", leastSchemes, n))
	}
	return problems
}
