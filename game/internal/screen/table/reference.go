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

// paintHelpTools paints the ways to ask, and to look things up.
func (t *Table) paintHelpTools(r *scene.Rect) {
	t.paintButtons(takeBottom(r, 24),
		button{label: "Why?", key: whyKey, on: t.inquiring, do: t.askWhy, note: "Ask about any card or any line of the log. Or point at one and press W."},
		button{
			label: "Turn help", key: referenceKey, on: t.showsReference,
			do:   func() { t.showsReference = !t.showsReference },
			note: "The parts of a turn, with the current one lit. (R)",
		},
		button{label: "Manual", key: manualKey, do: t.consultManual, note: "The rules and every keyword. Point at a card or a step and press G to look it up."},
	)
}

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
		width := t.env.Ruler.Width(label, scene.Style{Size: 12}) + 16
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
			row, style := scene.Rect{X: r.X, Y: y, W: r.W, H: lineHeight}, scene.Style{Size: 12, Middle: true}
			if line.Covers(t.view.Turn.Step) {
				t.Add(scene.Node{ID: "reference/now", Kind: scene.KindButton, Rect: row, Label: line.Text, Style: style, On: true})
			} else {
				t.Text(ui.Within(row, 10, 0, row.W-10, row.H), line.Text, style)
			}
			y += lineHeight
		}
	}
}

// paintStepGuide explains the step that is being pointed at, over the strip.
func (t *Table) paintStepGuide() {
	if t.pointed.step == 0 {
		return
	}
	const width, margin, captionWidth, headHeight = 430, 12, 76, 22
	guide, style := t.stepGuide(t.pointed.step), t.sized(scene.Style{Size: 13})
	rows := [][2]string{{"Happens", guide.Happens}, {"You may", guide.May}, {"Priority", guide.Priority}}
	wordsWidth, height := float32(width-2*margin-captionWidth), float32(2*margin+headHeight)
	for _, row := range rows {
		height += t.heightOf(row[1], style, wordsWidth) + gap
	}
	x := min(max(t.pointedStep.Center().X-width/2, t.strip.X), t.strip.Right()-width)
	panel := scene.Rect{X: x, Y: max(t.strip.Y-height-2*gap, gap), W: width, H: height}
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: panel, Tint: ui.Cool, On: true})
	r := panel.Inset(margin)
	t.Text(takeTop(&r, headHeight), guide.Title, scene.Style{Size: 17, Font: scene.Title, Color: ui.Gold})
	for _, row := range rows {
		line := takeTop(&r, t.heightOf(row[1], style, wordsWidth))
		t.Text(ui.Within(line, 0, 0, captionWidth, line.H), row[0], scene.Style{Size: style.Size, Font: scene.Bold, Color: ui.Muted})
		t.Text(ui.Within(line, captionWidth, 0, wordsWidth, line.H), row[1], style)
	}
}
