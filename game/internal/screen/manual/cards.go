package manual

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const mostExamples = 4

// wording is what entries are looked for in.
func wording(c *card.Card) string {
	if c.Printed != nil {
		return importedWording(c.Printed)
	}
	f := cardface.Of(c)
	return strings.Join([]string{f.Text, f.Adventure.Text, f.TypeLine, f.Adventure.TypeLine, f.Cost}, "\n")
}

// importedWording has every face, on show or not. It leaves out a name of several words, since one may be a keyword.
func importedWording(p *card.Printed) string {
	var parts []string
	for _, f := range p.Faces {
		rules := cardface.WithoutReminders(f.Text)
		if strings.Contains(f.Name, " ") {
			rules = strings.ReplaceAll(rules, f.Name, "it")
		}
		parts = append(parts, rules, f.TypeLine, f.ManaCost)
	}
	return strings.Join(parts, "\n")
}

func (e *entry) isOn(c *card.Card) bool { return e.printed != nil && e.printed.MatchString(wording(c)) }

// termsOn lists the entries that explain a card, in the order of its words.
func (b *book) termsOn(c *card.Card) []*entry {
	terms := slices.DeleteFunc(slices.Clone(b.entries), func(e *entry) bool { return !e.isOn(c) })
	place := func(e *entry) int { return e.printed.FindStringIndex(wording(c))[0] }
	slices.SortStableFunc(terms, func(x, y *entry) int { return place(x) - place(y) })
	return terms
}

// among is those of the cards that the entry is printed on.
func (e *entry) among(cards []*card.Card) []*card.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c *card.Card) bool { return !e.isOn(c) })
}

// examples are the cards that were chosen for the entry, or else the simplest of those that it is on.
func (e *entry) examples(on []*card.Card) []*card.Card {
	if len(e.chosen) > 0 {
		return e.chosen
	}
	byLength := func(a, b *card.Card) int { return len(cardface.Of(a).Text) - len(cardface.Of(b).Text) }
	simplest := slices.SortedStableFunc(slices.Values(on), byLength)
	return simplest[:min(len(simplest), mostExamples)]
}

// examplesIn are the most played of an index's cards that the entry is on. Each must be compiled to be judged, so it
// tries only the first few that have its title in their type line or rules.
func (e *entry) examplesIn(index *cardsearch.Index) (examples []*card.Card) {
	const mostTried = 20
	for _, part := range []string{"type", "oracle"} {
		query, _ := cardsearch.Parse(fmt.Sprintf("%s:%q", part, e.title)) // any words make a search
		found := index.Find(query, func(*cardsearch.Entry) bool { return true })
		for i := 0; i < min(found.Len(), mostTried) && len(examples) < mostExamples; i++ {
			if c := found.Card(i); e.isOn(c) && !slices.Contains(examples, c) {
				examples = append(examples, c)
			}
		}
	}
	return examples
}
