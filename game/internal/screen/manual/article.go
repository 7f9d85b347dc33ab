package manual

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const cardWidth, cardHeight = 250, 350

// article paints the open entry: its words, its example cards beside them, and the ways on from it.
func (r *reader) article(sheet scene.Rect) {
	const head, foot, gap = 56, 34, 28
	r.Panel(sheet)
	area := within(sheet, 28, 16, sheet.W-56, sheet.H-28)
	r.Line(within(area, 0, 0, area.W-cardWidth, 44), r.open.title, ui.Middled(ui.Heading))
	words := within(area, 0, head, area.W-cardWidth-gap, area.H-head-foot-8)
	if r.example == nil && r.awaited == nil {
		words.W += cardWidth / 2
	}
	leaves := r.typeset(r.open.paragraphs, words)
	leaf, _ := r.Pages(&r.leaf, len(leaves), 1, words, within(area, area.W-cardWidth, 6, cardWidth, 32))
	for _, l := range leaves[leaf] {
		r.paintLine(l)
	}
	if r.example != nil {
		r.paintExamples(within(area, area.W-cardWidth, head, cardWidth, words.H))
	}
	r.waysOn(within(area, 0, area.H-foot, area.W, foot))
}

func (r *reader) paintExamples(area scene.Rect) {
	const height, gap = 26, 3
	row := within(area, 0, cardHeight+8, area.W, height)
	if len(r.examples) > 1 {
		for _, c := range r.examples {
			strip := decksheet.Card(row, c, scene.Strip)
			if strip.ID = scene.ID("example/" + c.Name); r.Pointed() == strip.ID {
				r.example = c
			}
			r.Put(strip, ui.Control{Click: func() { r.example = c }})
			row.Y += height + gap
		}
	}
	whole := decksheet.Card(within(area, 0, 0, cardWidth, cardHeight), r.example, scene.Full)
	r.Add(whole)
	if r.open.annotated {
		r.annotate(whole.Rect)
	}
	if len(r.on) > len(r.examples) && row.Bottom() <= area.Bottom() {
		all := scene.Node{
			ID: "all cards", Rect: row, Label: fmt.Sprintf("See all %d cards", len(r.on)), Style: scene.Style{Size: 13},
		}
		r.Press(all, func() {
			b := newBrowser(r.Env, r)
			b.term, r.Next = r.open, b
		})
	}
}

// anatomy is where a card's parts are, as fractions of its size: name, cost, type line, rarity, text, power and toughness.
var anatomy = []scene.Point{
	{X: -0.02, Y: 0.06}, {X: 1.02, Y: 0.06}, {X: -0.02, Y: 0.63}, {X: 1.02, Y: 0.63}, {X: -0.02, Y: 0.8},
	{X: 1.02, Y: 0.95},
}

func (r *reader) annotate(whole scene.Rect) {
	for i, part := range anatomy {
		r.number(scene.Point{X: whole.X + part.X*whole.W, Y: whole.Y + part.Y*whole.H}, fmt.Sprint(i+1))
	}
}

func (r *reader) number(at scene.Point, label string) {
	const size = 22
	disc := scene.Rect{X: at.X - size/2, Y: at.Y - size/2, W: size, H: size}
	r.Add(scene.Node{Kind: scene.KindBadge, Rect: disc, Label: label, Tint: ui.Gold})
}

// waysOn lead back along the links that were followed, and on to the next entry.
func (r *reader) waysOn(area scene.Rect) {
	const width = 300
	if last := len(r.trail) - 1; last >= 0 {
		back := scene.Node{
			ID: "way back", Rect: within(area, 0, 0, width, area.H), Label: "Back to: " + r.trail[last].title,
		}
		r.Press(back, func() {
			r.turnTo(r.trail[last])
			r.trail = r.trail[:last]
		})
	}
	if next := slices.Index(r.book.entries, r.open) + 1; next < len(r.book.entries) {
		e := r.book.entries[next]
		onward := scene.Node{
			ID: "way on", Rect: within(area, area.W-cardWidth, 0, cardWidth, area.H), Label: "Next: " + e.title,
		}
		r.Press(onward, func() { r.turnTo(e) })
	}
}
