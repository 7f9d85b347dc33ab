// Package cardgrid searches the cards, and shows what it finds as a grid.
//
// Start at [Grid], which paints a [Filter]'s controls and a page of cards. A [Finder] runs the search, and runs it
// again as the index learns more.
package cardgrid

import (
	"regexp"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Filter narrows the cards. A part that is zero admits every card.
type Filter struct {
	Text      string
	colors    mana.Colors
	types     card.Types
	costs     uint8 // a bit for each place on the curve
	automatic bool
}

var leadingCount = regexp.MustCompile(`^([1-9]\d{0,2})[xX]? +(.*)$`)

// Count is the number before the search, as in "4 lightning bolt", or zero.
func (f Filter) Count() int {
	count, _ := f.split()
	return count
}

func (f Filter) split() (count int, search string) {
	m := leadingCount.FindStringSubmatch(f.Text)
	if m == nil {
		return 0, f.Text
	}
	count, _ = strconv.Atoi(m[1]) // it is three digits at most
	return count, m[2]
}

func (f Filter) find(index *cardsearch.Index, scope Scope) (cardsearch.Results, error) {
	_, search := f.split()
	query, err := cardsearch.Parse(search)
	if err != nil {
		return cardsearch.Results{}, err
	}
	if f.automatic {
		query = query.Automatic()
	}
	return index.Find(query, func(e *cardsearch.Entry) bool { return f.admits(e) && scope.admits(e) }), nil
}

// Cards lists the built-in cards that the filter admits.
func (f Filter) Cards() (cards []*card.Card) {
	found, _ := f.find(cardsearch.BuiltIn(), Scope{}) // a search that makes no sense finds none
	for i := range found.Len() {
		cards = append(cards, found.Card(i))
	}
	return cards
}

func (f Filter) admits(e *cardsearch.Entry) bool {
	return (f.colors == 0 || f.colors&e.Shade() != 0) && (f.types == 0 || e.Types&f.types != 0) &&
		(f.costs == 0 || e.Types&card.Lands == 0 && f.costs&(1<<decksheet.PlaceOnCurve(e.ManaValue)) != 0)
}
