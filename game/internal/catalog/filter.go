// Package catalog searches the card pool, and shows what it finds as a grid.
package catalog

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/face"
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

// BasicLands names the basic land of each colour.
var BasicLands = [...]string{mana.White: "Plains", mana.Blue: "Island", mana.Black: "Swamp", mana.Red: "Mountain", mana.Green: "Forest"}

// shelved is a card of the pool, as the filter sees it.
type shelved struct {
	*card.Card
	colors      mana.Colors
	name, words string
}

var searchable = strings.NewReplacer("'", "", "’", "", ",", "")

// Folded is a text as searches compare it.
func Folded(text string) string { return searchable.Replace(strings.ToLower(text)) }

// catalogue is the pool by colour and cost, with the lands last.
var catalogue = sync.OnceValue(func() []shelved {
	var all []shelved
	for _, c := range pool.Cards() {
		f := face.Of(c)
		colors := cmp.Or(c.Colors, mana.Colorless.Set())
		if color := slices.Index(BasicLands[:], c.Name); color >= 0 {
			colors = mana.Color(color).Set()
		}
		all = append(all, shelved{c, colors, Folded(f.Name), Folded(f.Name + " " + f.TypeLine + " " + f.Text)})
	}
	slices.SortFunc(all, func(a, b shelved) int {
		return cmp.Or(cmp.Compare(a.Types&card.Lands, b.Types&card.Lands), cmp.Compare(a.colors.First(), b.colors.First()), decksheet.ByCost(a.Card, b.Card))
	})
	return all
})

// Cards lists what the filter admits: first the names that begin with its text, then those that hold it.
func (f Filter) Cards() []*card.Card {
	var starting, holding, others []*card.Card
	text := strings.TrimSpace(Folded(f.Text))
	for _, c := range catalogue() {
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

func (f Filter) admits(c shelved) bool {
	return (f.colors == 0 || f.colors&c.colors != 0) && (f.types == 0 || c.Is(f.types)) &&
		(f.costs == 0 || !c.Is(card.Lands) && f.costs&(1<<decksheet.CostOf(c.Card)) != 0) &&
		!slices.ContainsFunc(strings.Fields(Folded(f.Text)), func(word string) bool { return !strings.Contains(c.words, word) })
}
