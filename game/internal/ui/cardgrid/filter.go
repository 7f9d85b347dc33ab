// Package cardgrid searches the card pool, and shows what it finds as a grid.
package cardgrid

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Filter narrows the pool. A part that is zero admits every card.
type Filter struct {
	Text   string
	colors mana.Colors
	types  card.Types
	costs  uint8 // a bit for each place on the curve
}

// listed is a card of the pool, as the filter sees it.
type listed struct {
	*card.Card
	colors      mana.Colors
	name, words string
}

// colorRank is a card's colour, or a place after all the colours if it has several.
func (c listed) colorRank() int {
	if c.colors != c.colors.First().Set() {
		return int(mana.Colorless) + 1
	}
	return int(c.colors.First())
}

// Folded is a text as searches compare it: without case, accents, commas or apostrophes.
func Folded(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’,", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// sortedPool is the pool by colour and cost, with the lands last.
var sortedPool = sync.OnceValue(func() []listed {
	var all []listed
	for _, c := range pool.Cards() {
		all = append(all, listed{c, colorsOf(c), Folded(c.Name), Folded(c.Name + " " + cardface.Of(c).Adventure.Name + " " + Wording(c))})
	}
	slices.SortFunc(all, func(a, b listed) int {
		return cmp.Or(cmp.Compare(a.Types&card.Lands, b.Types&card.Lands), a.colorRank()-b.colorRank(), decksheet.ByCost(a.Card, b.Card))
	})
	return all
})

// colorsOf counts a land under the colours that it makes.
func colorsOf(c *card.Card) mana.Colors {
	return cmp.Or(mana.Colors(cardface.Of(c).Colors), mana.Colorless.Set()) // both sets have a bit for each of W, U, B, R and G
}

// Wording is a card's rules and type line, and those of its Adventure, on lines of their own.
func Wording(c *card.Card) string {
	f := cardface.Of(c)
	return strings.Join([]string{f.Text, f.Adventure.Text, f.TypeLine, f.Adventure.TypeLine}, "\n")
}

// Cards lists what the filter admits: first the names that begin with its text, then those that hold it.
func (f Filter) Cards() []*card.Card {
	var starting, holding, others []*card.Card
	text := strings.TrimSpace(Folded(f.Text))
	for _, c := range sortedPool() {
		switch {
		case !f.admits(c):
		case strings.HasPrefix(c.name, text):
			starting = append(starting, c.Card)
		case strings.Contains(c.name, text):
			holding = append(holding, c.Card)
		default:
			others = append(others, c.Card)
		}
	}
	return slices.Concat(starting, holding, others)
}

func (f Filter) admits(c listed) bool {
	return (f.colors == 0 || f.colors&c.colors != 0) && (f.types == 0 || c.Is(f.types)) &&
		(f.costs == 0 || !c.Is(card.Lands) && f.costs&(1<<decksheet.CostOf(c.Card)) != 0) &&
		!slices.ContainsFunc(strings.Fields(Folded(f.Text)), func(word string) bool { return !strings.Contains(c.words, word) })
}
