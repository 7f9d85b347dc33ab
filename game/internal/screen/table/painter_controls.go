package table

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// button is a labelled action. With no action it is disabled.
type button struct {
	label   string
	id      scene.ID // if the label may not be unique
	do      func()
	key     ui.Key
	on      bool
	primary bool
	flat    bool
	note    string     // shown while it is pointed at
	card    *card.Card // likewise
}

func (pt *painter) paintButton(r scene.Rect, b button) {
	n := scene.Node{
		ID: cmp.Or(b.id, scene.ID("button/"+b.label)), Kind: scene.KindButton, Rect: r, Label: b.label, On: b.on,
		Primary: b.primary, Flat: b.flat, Disabled: b.do == nil,
	}
	n.Style.Size = 14
	if r.H < 26 {
		n.Style.Size = 12
	}
	if b.primary {
		n.ID, n.Style = "primary", bold(17)
	}
	n.Style.Size = min(pt.scaled(n.Style.Size), r.H-6)
	n.Style = pt.shrunk(b.label, n.Style, r.W-min(14, r.W/6))
	pt.things[n.ID] = thing{note: b.note, card: b.card, side: r.X >= pt.Side.X}
	pt.Put(n, ui.Control{Key: b.key, Click: func() {
		pt.env.Play(sound.Click)
		b.do()
	}})
}

func (pt *painter) paintButtons(row scene.Rect, buttons ...button) {
	for i, r := range layout.Columns(row, len(buttons)) {
		pt.paintButton(r, buttons[i])
	}
}

// openDialog veils the table, paints a titled panel with room of the given size, and returns that room.
func (pt *painter) openDialog(title string, width, height float32, dismiss func()) scene.Rect {
	const margin, head = 22, 44
	pt.Modal(dismiss)
	pt.Scene.Prompt = title
	panel := ui.Around(pt.whole().Center(), width+2*margin, height+head+gap+2*margin)
	pt.putPanel(scene.Node{ID: "dialog", Rect: panel, On: true})
	r := panel.Inset(margin)
	pt.Text(layout.TakeTop(&r, head), title, ui.Centered(ui.Heading))
	return r
}

func (pt *painter) closeDialog() { pt.dialog = nil }

func (pt *painter) paintList(title string, entries []button, dismiss func()) {
	const rowHeight = 36
	r := pt.openDialog(title, 300, float32(len(entries))*(rowHeight+gap)-gap, dismiss)
	for _, entry := range entries {
		pt.paintButton(layout.TakeTop(&r, rowHeight), entry)
	}
}

// paintFootButton paints a dialog's main button, at the right of its foot.
func (pt *painter) paintFootButton(foot scene.Rect, b button) {
	const width = 160
	b.primary = true
	pt.paintButton(ui.Within(foot, foot.W-width, 0, width, foot.H), b)
}
