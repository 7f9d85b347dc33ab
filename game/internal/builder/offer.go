package builder

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/story"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// source is the board that the cards on offer come from, and that those taken out of the list go to.
func (b *builder) source() board {
	if b.swap != nil {
		return sideboard
	}
	return collection
}

// offer paints the cards that can be added: the pool, or between games the sideboard.
func (b *builder) offer(r scene.Rect) {
	const margin, head, foot = 10, 72, 30
	b.panel(r)
	r = r.Inset(margin)
	cards, empty, hint := b.filter.cards(), "No card matches.", "Click to add, right-click to remove."
	if b.swap != nil {
		cards = slices.Compact(slices.SortedFunc(slices.Values(b.cardsOn(sideboard)), decksheet.ByCost))
		empty, hint = "The sideboard is empty.", "Click or drag a card to move it across."
		b.Text(within(r, 0, 0, r.W, 32), fmt.Sprintf("Sideboard (%d)", len(b.cardsOn(sideboard))), ui.Centered(scene.Style{Size: 20, Font: scene.Title}))
	} else {
		b.filters(r)
	}
	grid, bottom := within(r, 0, head, r.W, r.H-head-foot-8), within(r, 0, r.H-foot, r.W, foot)
	if len(cards) == 0 {
		b.Text(grid, empty, aside)
	}
	cells := cellsOf(grid)
	from, to := b.pages(&b.page, len(cards), len(cells), grid, within(bottom, bottom.W-258, 0, 258, foot))
	for i, c := range cards[from:to] {
		b.offered(cells[i], c)
	}
	if b.filter == (filter{}) {
		b.Text(within(bottom, 4, 0, bottom.W-270, foot), hint, ui.Tinted(plain, ui.Muted))
		return
	}
	b.button(within(bottom, 0, 0, 130, foot), "Clear filters", b.clearFilter)
	b.Text(within(bottom, 142, 0, 200, foot), story.Count(len(cards), "card"), ui.Tinted(plain, ui.Muted))
}

// cellsOf fills a rectangle with as many cards as can be read.
func cellsOf(r scene.Rect) []scene.Rect {
	const gap, least, shape = 6, 114, 7.0 / 5
	across, down := int((r.W+gap)/(least+gap)), int((r.H+gap)/(least*shape+gap))
	pitch := scene.Point{X: (r.W + gap) / float32(across), Y: (r.H + gap) / float32(down)}
	width := min(pitch.X-gap, (pitch.Y-gap)/shape)
	var cells []scene.Rect
	for i := range across * down {
		cells = append(cells, within(r, float32(i%across)*pitch.X+(pitch.X-gap-width)/2, float32(i/across)*pitch.Y, width, width*shape))
	}
	return cells
}

func (b *builder) offered(r scene.Rect, c *card.Card) {
	n, from, to := decksheet.Card(r, c, scene.Full), b.source(), b.board
	n.ID = scene.ID("offer/" + c.Name)
	b.putCard(n, spot{c, from}, to, func() { b.move(c, from, to) })
	counted := to
	if b.swap != nil {
		counted = from
	}
	if copies := copiesOf(c, b.cardsOn(counted)); copies > 0 {
		b.Add(scene.Node{Kind: scene.KindBadge, Rect: within(r, -3, r.H*0.23, 36, 20), Label: fmt.Sprint("×", copies), Tint: ui.Gold})
	}
}
