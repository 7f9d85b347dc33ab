package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const linkHeight = 20

func (t *Table) openManual(term string) { t.next = t.env.Manual(term, t) }

// consultManual opens the manual at what is being pointed at, or else at its contents.
func (t *Table) consultManual() {
	pointed := t.things[t.Pointed()]
	if c, _ := t.subjectOf(pointed); c != nil {
		t.openManual(c.Name)
	} else {
		t.openManual(pointed.term)
	}
}

// subjectOf is the card that a thing shows, if any, and the keywords that it has now.
func (t *Table) subjectOf(what thing) (*card.Card, card.Keywords) {
	if what.card != nil {
		return what.card, what.card.Keywords
	}
	if len(what.refs) == 0 {
		return nil, 0
	}
	if item, stacked := t.item(what.refs[0]); stacked {
		return item.Card, item.Card.Keywords
	}
	o := t.objects[what.refs[0]]
	return o.Card, o.Keywords
}

// paintLinks paints a row of terms, as many as fit, that open the manual.
func (t *Table) paintLinks(r scene.Rect, terms []string, group scene.ID) {
	x := r.X
	for _, term := range terms {
		label := gamelog.Capital(term)
		width := t.env.Ruler.Width(label, t.sized(scene.Style{Size: 12})) + 16
		if x+width > r.Right()+1 {
			return
		}
		id := group + scene.ID("/term/"+term)
		t.paintButton(scene.Rect{X: x, Y: r.Y, W: width, H: r.H}, button{label: label, id: id, do: func() { t.openManual(term) }})
		t.things[id] = thing{term: term}
		x += width + 3
	}
}

// paintReference paints the "On your turn" card, with the line for this step lit.
func (t *Table) paintReference(r scene.Rect) {
	const headHeight, lineHeight = 19, 20
	t.Put(scene.Node{ID: "reference", Kind: scene.KindPanel, Rect: r, Tint: ui.Cool, On: true}, ui.Control{})
	r = r.Inset(8)
	t.Text(takeTop(&r, 22), "On your turn", ui.Centered(scene.Style{Size: 18, Font: scene.Title, Color: ui.Gold}))
	y := r.Y
	for _, phase := range coach.OnYourTurn {
		t.Text(scene.Rect{X: r.X + 2, Y: y, W: r.W, H: headHeight}, phase.Name, scene.Style{Size: 13, Font: scene.Bold, Color: ui.Gold, Middle: true})
		y += headHeight
		for _, line := range phase.Lines {
			row := scene.Rect{X: r.X, Y: y, W: r.W, H: lineHeight}
			style := t.shrunk(line.Text, t.sized(scene.Style{Size: 12, Middle: true}), r.W-12)
			if line.Covers(t.view.Turn.Step) {
				t.Add(scene.Node{ID: "reference/now", Kind: scene.KindButton, Rect: row, Label: line.Text, Style: style, On: true})
			} else {
				t.Text(ui.Within(row, 10, 0, row.W-10, row.H), line.Text, style)
			}
			y += lineHeight
		}
	}
}
