package cardgrid

import (
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Grid shows cards a page at a time, under the controls of a filter.
type Grid struct {
	Filter
	page int
}

// Type sends what is typed to the search, and reports whether that changed it.
func (g *Grid) Type(p *page.Page, in *ui.Input) bool {
	changed := p.TypeSearch(&g.Text, in)
	if changed {
		g.page = 0
	}
	return changed
}

func (g *Grid) clear() { *g = Grid{} }

var typeFilters = []struct {
	label string
	types card.Types
}{
	{"Creatures", card.Creatures}, {"Instants", card.Instants}, {"Sorceries", card.Sorceries},
	{"Artifacts", card.Artifacts}, {"Enchantments", card.Enchantments}, {"Planeswalkers", card.Planeswalkers}, {"Lands", card.Lands},
}

// Filters paints the filter's controls in the head of the grid's rectangle. Typing says whether the search takes the keys.
func (g *Grid) Filters(p *page.Page, r scene.Rect, typing bool) {
	const key, gap, colors = 30, 3, int(mana.Colorless) + 1
	toggle := func(r scene.Rect, label string, size float32, on bool, flip func()) {
		p.Press(scene.Node{ID: scene.ID("filter/" + label), Rect: r, Label: label, On: on, Style: scene.Style{Size: size}}, func() {
			flip()
			g.page = 0
		})
	}
	search := ui.Within(r, 0, 0, r.W-float32(colors+decksheet.Dearest)*(key+gap)-16, 32)
	p.SearchField(search, g.Text, typing)
	at := ui.Within(search, search.W+8+gap, 0, key, search.H)
	for color := range mana.Colorless + 1 {
		toggle(at, "{"+color.Letter()+"}", 17, g.colors.Has(color), func() { g.colors ^= color.Set() })
		at.X += key + gap
	}
	at.X += 8
	for value := 1; value <= decksheet.Dearest; value++ {
		toggle(at, decksheet.CostLabel(value), 13, g.costs&(1<<value) != 0, func() { g.costs ^= 1 << value })
		at.X += key + gap
	}
	// Each type's button is as wide as its label, and they share the rest.
	style, spare := scene.Style{Size: 13, Font: scene.Bold}, r.W+gap
	for _, t := range typeFilters {
		spare -= p.Env.Ruler.Width(t.label, style) + gap
	}
	at = ui.Within(r, 0, 37, 0, 27)
	for _, t := range typeFilters {
		at.W = p.Env.Ruler.Width(t.label, style) + spare/float32(len(typeFilters))
		toggle(at, t.label, style.Size, g.types&t.types != 0, func() { g.types ^= t.types })
		at.X += at.W + gap
	}
	if g.Filter != (Filter{}) {
		p.Area("escape/filter", scene.Rect{}, ui.Control{Cancel: g.clear})
	}
}

// Paint lays a page of cards out under a head of 72 units, and has put paint each.
// It shows empty if there are none, and the hint while nothing is filtered out.
func (g *Grid) Paint(p *page.Page, r scene.Rect, cards []*card.Card, empty, hint string, put func(scene.Rect, *card.Card)) {
	const head, foot = 72, 30
	grid, bottom := ui.Within(r, 0, head, r.W, r.H-head-foot-8), ui.Within(r, 0, r.H-foot, r.W, foot)
	if len(cards) == 0 {
		p.Text(grid, empty, ui.Centered(page.Note))
	}
	cells := cellsOf(grid)
	from, to := p.Pages(&g.page, len(cards), len(cells), grid, ui.Within(bottom, bottom.W-258, 0, 258, foot))
	for i, c := range cards[from:to] {
		put(cells[i], c)
	}
	if g.Filter == (Filter{}) {
		p.Text(ui.Within(bottom, 4, 0, bottom.W-270, foot), hint, ui.Middled(page.Note))
		return
	}
	p.Button(ui.Within(bottom, 0, 0, 130, foot), "Clear filters", g.clear)
	p.Text(ui.Within(bottom, 142, 0, 200, foot), gamelog.Count(len(cards), "card"), ui.Middled(page.Note))
}

// cellsOf fills a rectangle with as many cards as can be read.
func cellsOf(r scene.Rect) []scene.Rect {
	const gap, least, shape = 6, 114, 7.0 / 5
	across, down := int((r.W+gap)/(least+gap)), int((r.H+gap)/(least*shape+gap))
	pitch := scene.Point{X: (r.W + gap) / float32(across), Y: (r.H + gap) / float32(down)}
	width := min(pitch.X-gap, (pitch.Y-gap)/shape)
	var cells []scene.Rect
	for i := range across * down {
		cells = append(cells, ui.Within(r, float32(i%across)*pitch.X+(pitch.X-gap-width)/2, float32(i/across)*pitch.Y, width, width*shape))
	}
	return cells
}
