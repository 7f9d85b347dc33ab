package builder

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/face"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// filter narrows the pool. A part that is zero admits every card.
type filter struct {
	text   string
	colors mana.Colors
	types  card.Types
	costs  uint8 // a bit for each place on the curve
}

// shelved is a card of the pool, as the filter sees it.
type shelved struct {
	*card.Card
	colors      mana.Colors
	name, words string
}

var searchable = strings.NewReplacer("'", "", "’", "", ",", "")

func folded(text string) string { return searchable.Replace(strings.ToLower(text)) }

// catalogue is the pool by colour and cost, with the lands last.
var catalogue = sync.OnceValue(func() []shelved {
	var all []shelved
	for _, c := range pool.Cards() {
		f := face.Of(c)
		colors := cmp.Or(c.Colors, mana.Colorless.Set())
		if color := slices.Index(basicLands[:], c.Name); color >= 0 {
			colors = mana.Color(color).Set()
		}
		all = append(all, shelved{c, colors, folded(f.Name), folded(f.Name + " " + f.TypeLine + " " + f.Text)})
	}
	slices.SortFunc(all, func(a, b shelved) int {
		return cmp.Or(cmp.Compare(a.Types&card.Lands, b.Types&card.Lands), cmp.Compare(a.colors.First(), b.colors.First()), decksheet.ByCost(a.Card, b.Card))
	})
	return all
})

// cards lists what the filter admits: first the names that begin with its text, then those that hold it.
func (f filter) cards() []*card.Card {
	var starting, holding, others []*card.Card
	text := strings.TrimSpace(folded(f.text))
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

func (f filter) admits(c shelved) bool {
	return (f.colors == 0 || f.colors&c.colors != 0) && (f.types == 0 || c.Is(f.types)) &&
		(f.costs == 0 || !c.Is(card.Lands) && f.costs&(1<<decksheet.CostOf(c.Card)) != 0) &&
		!slices.ContainsFunc(strings.Fields(folded(f.text)), func(word string) bool { return !strings.Contains(c.words, word) })
}

var typeFilters = []struct {
	label string
	types card.Types
}{
	{"Creatures", card.Creatures}, {"Instants", card.Instants}, {"Sorceries", card.Sorceries},
	{"Artifacts", card.Artifacts}, {"Enchantments", card.Enchantments}, {"Lands", card.Lands},
}

func (b *builder) filters(r scene.Rect) {
	const key, gap, colors = 30, 3, int(mana.Colorless) + 1
	f := &b.filter
	toggle := func(r scene.Rect, label string, size float32, on bool, flip func()) {
		b.press(scene.Node{ID: scene.ID("filter/" + label), Rect: r, Label: label, On: on, Style: scene.Style{Size: size}}, 0, func() {
			flip()
			b.page = 0
		})
	}
	search := within(r, 0, 0, r.W-float32(colors+decksheet.Dearest)*(key+gap)-16, 32)
	b.searchField(search)
	at := within(search, search.W+8+gap, 0, key, search.H)
	for color := range mana.Colorless + 1 {
		toggle(at, "{"+color.Letter()+"}", 17, f.colors.Has(color), func() { f.colors ^= color.Set() })
		at.X += key + gap
	}
	at.X += 8
	for value := 1; value <= decksheet.Dearest; value++ {
		toggle(at, decksheet.CostLabel(value), 13, f.costs&(1<<value) != 0, func() { f.costs ^= 1 << value })
		at.X += key + gap
	}
	for i, t := range typeFilters {
		toggle(column(within(r, 0, 37, r.W, 27), i, len(typeFilters), gap), t.label, 13, f.types&t.types != 0, func() { f.types ^= t.types })
	}
	if *f != (filter{}) {
		b.Area("escape/filter", scene.Rect{}, ui.Control{Cancel: b.clearFilter})
	}
}

func (b *builder) clearFilter() { b.filter, b.page = filter{}, 0 }

func (b *builder) searchField(r scene.Rect) {
	n := scene.Node{ID: searchID, Rect: r, Label: b.filter.text, Style: ui.Body, On: !b.naming && b.filter.text != ""}
	b.field(n, func() { b.Focus(searchID) })
	if n.Label == "" {
		b.Text(within(r, 11, 0, r.W-11, r.H), "Type to search", ui.Tinted(plain, ui.Muted))
	}
}
