package cardgrid

import (
	"cmp"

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

// Search puts a text in the search, and drops the filters that might hide what it is for.
func (g *Grid) Search(text string) { *g = Grid{Filter: Filter{Text: text, automatic: g.automatic}} }

func (g *Grid) clear() { *g = Grid{} }

var typeFilters = []struct {
	label string
	types card.Types
}{
	{"Creatures", card.Creatures}, {"Instants", card.Instants}, {"Sorceries", card.Sorceries},
	{"Artifacts", card.Artifacts}, {"Enchantments", card.Enchantments}, {"Planeswalkers", card.Planeswalkers},
	{"Lands", card.Lands},
}

// The sizes of the filter's controls.
const (
	searchHeight, toggleHeight, toggleGap = 30, 24, 3
	headHeight                            = searchHeight + 2*(toggleHeight+toggleGap) + 6
)

func (g *Grid) toggle(p *page.Page, r scene.Rect, label string, size float32, on bool, flip func()) {
	n := scene.Node{ID: scene.ID("filter/" + label), Rect: r, Label: label, On: on, Style: scene.Style{Size: size}}
	p.Press(n, func() {
		flip()
		g.page = 0
	})
}

// Filters paints the filter's controls in the head of the grid's rectangle, and returns the room that is left beside
// the search, in the given width, and beside the costs. Typing says whether the search takes the keys.
func (g *Grid) Filters(p *page.Page, r scene.Rect, typing bool, width float32) (bySearch, byCosts scene.Rect) {
	const key = 30
	p.SearchField(ui.Within(r, 0, 0, r.W-width, searchHeight), g.Text, typing)
	at := ui.Within(r, 0, searchHeight+toggleGap, key, toggleHeight)
	for color := range mana.Colorless + 1 {
		g.toggle(p, at, "{"+color.Letter()+"}", 16, g.colors.Has(color), func() { g.colors ^= color.Set() })
		at.X += key + toggleGap
	}
	at.X += 8
	for value := 1; value <= decksheet.Dearest; value++ {
		g.toggle(p, at, decksheet.CostLabel(value), 13, g.costs&(1<<value) != 0, func() { g.costs ^= 1 << value })
		at.X += key + toggleGap
	}
	g.typeToggles(p, ui.Within(r, 0, searchHeight+toggleHeight+2*toggleGap, r.W, toggleHeight))
	if g.Filter != (Filter{}) {
		p.Area("escape/filter", scene.Rect{}, ui.Control{Cancel: g.clear})
	}
	bySearch = ui.Within(r, r.W-width+toggleGap, 0, width-toggleGap, searchHeight)
	return bySearch, ui.Within(at, 8, 0, r.Right()-at.X-8, at.H)
}

// typeToggles are each as wide as their labels, and share the rest.
func (g *Grid) typeToggles(p *page.Page, r scene.Rect) {
	style, spare := ui.Bold(13), r.W+toggleGap
	for _, t := range typeFilters {
		spare -= p.Env.Ruler.Width(t.label, style) + toggleGap
	}
	for _, t := range typeFilters {
		r.W = p.Env.Ruler.Width(t.label, style) + spare/float32(len(typeFilters))
		g.toggle(p, r, t.label, style.Size, g.types&t.types != 0, func() { g.types ^= t.types })
		r.X += r.W + toggleGap
	}
}

// AutomaticToggle paints the control that leaves out the cards that are played by hand.
func (g *Grid) AutomaticToggle(p *page.Page, r scene.Rect) {
	g.toggle(p, r, "Only automatic", 13, g.automatic, func() { g.automatic = !g.automatic })
}

// Words go with a grid.
type Words struct {
	Empty   string // in place of the cards, if there are none
	Hint    string // under them, while nothing is filtered out
	Status  string // otherwise, in place of their number
	Trouble string // over them
}

// Paint lays a page of some number of cards out under the filter's controls, and has put paint each.
func (g *Grid) Paint(p *page.Page, r scene.Rect, cards int, words Words, put func(scene.Rect, int)) {
	const foot, pager = 28, 258
	grid, bottom := ui.Within(r, 0, headHeight, r.W, r.H-headHeight-foot-6), ui.Within(r, 0, r.H-foot, r.W, foot)
	if cards == 0 {
		p.Text(grid, words.Empty, ui.Centered(page.Note))
	}
	cells := cellsOf(grid)
	from, to := p.Pages(&g.page, cards, len(cells), grid, ui.Within(bottom, bottom.W-pager, 0, pager, foot))
	for i := from; i < to; i++ {
		put(cells[i-from], i)
	}
	p.Notice(grid, words.Trouble)
	if cards > len(cells) {
		bottom.W -= pager + 4
	}
	if g.Filter == (Filter{}) {
		p.Line(ui.Within(bottom, 4, 0, bottom.W-4, foot), words.Hint, ui.Middled(page.Note))
		return
	}
	p.Button(ui.Within(bottom, 0, 0, 104, foot), "Clear filters", g.clear)
	status := cmp.Or(words.Status, gamelog.Count(cards, "card"))
	p.Line(ui.Within(bottom, 112, 0, bottom.W-112, foot), status, ui.Middled(page.Note))
}

// cellsOf fills a rectangle with as many cards as can be read.
func cellsOf(r scene.Rect) []scene.Rect {
	const gap, least, shape = 6, 114, 7.0 / 5
	across, down := int((r.W+gap)/(least+gap)), int((r.H+gap)/(least*shape+gap))
	pitch := scene.Point{X: (r.W + gap) / float32(across), Y: (r.H + gap) / float32(down)}
	width := min(pitch.X-gap, (pitch.Y-gap)/shape)
	var cells []scene.Rect
	for i := range across * down {
		x, y := float32(i%across)*pitch.X+(pitch.X-gap-width)/2, float32(i/across)*pitch.Y
		cells = append(cells, ui.Within(r, x, y, width, width*shape))
	}
	return cells
}
