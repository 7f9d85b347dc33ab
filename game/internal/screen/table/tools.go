package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// paintTools paints the few buttons that any turn may need at the foot of the column, and cuts off their room.
// The rest are behind More, and all have their keys.
func (t *Table) paintTools(r *scene.Rect, usual, rest []button, menu button) {
	height := t.scaled(24)
	more := button{label: "More", on: t.showsMore, do: func() { t.showsMore = !t.showsMore }}
	if !t.showsMore {
		more.note = "Ask why, look something up, or stop more often."
	}
	t.paintToolRow(takeBottom(r, height), append(usual, more, menu))
	t.moreTools, t.moreAbove = rest, r.Bottom()
	for _, b := range rest {
		if b.do != nil && b.key != 0 {
			t.Shortcut(b.key, b.do)
		}
	}
	// A switch that is on stays in sight, to say why the game is stopping so often.
	if lit := slices.DeleteFunc(slices.Clone(rest), func(b button) bool { return !b.on }); len(lit) > 0 && !t.showsMore {
		t.paintToolRow(takeBottom(r, height), lit)
	}
}

// paintToolRow shares a row out by the width of the labels.
func (t *Table) paintToolRow(row scene.Rect, buttons []button) {
	const apart = 3
	style, spare := scene.Style{Size: 12}, row.W+apart
	for _, b := range buttons {
		spare -= t.env.Ruler.Width(b.label, style)
	}
	for _, b := range buttons {
		row.W = t.env.Ruler.Width(b.label, style) + spare/float32(len(buttons)) - apart
		t.paintButton(row, b)
		row.X += row.W + apart
	}
}

// paintMoreTools paints the list behind More, if it is open. A click anywhere else closes it.
func (t *Table) paintMoreTools() {
	if !t.showsMore {
		return
	}
	const margin = 8
	height, shut := t.scaled(28), func() { t.showsMore = false }
	t.Area("more/outside", t.whole(), ui.Control{Click: shut, Cancel: shut, Backdrop: true})
	panel := t.side
	panel.H = float32(len(t.moreTools))*(height+gap) - gap + 2*margin
	panel.Y = t.moreAbove - panel.H
	t.Put(scene.Node{ID: "more", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(margin)
	for _, b := range t.moreTools {
		if do := b.do; do != nil {
			b.do = func() {
				shut()
				do()
			}
		}
		t.paintButton(takeTop(&r, height), b)
	}
}

// paintGameTools paints the tools of an ordinary game.
func (t *Table) paintGameTools(r *scene.Rect) {
	modes := t.game.Modes()
	toggle := func(label, note string, key ui.Key, mode *bool) button {
		return button{label: label, note: note, key: key, on: *mode, do: func() {
			*mode = !*mode
			t.game.SetModes(modes)
		}}
	}
	usual, rest := append(t.undoButtons(), t.hintButton()), t.helpTools()
	interrupt := toggle("Interrupt", "Stop at the very next chance to act. (I)", 'I', &modes.Interrupt)
	if t.game.People().Len() > 1 {
		usual = append(usual, interrupt)
	} else {
		rest = append(rest, interrupt)
	}
	rest = append(rest,
		toggle("Hold", "Keep priority after your next play, to respond to it yourself. (K)", 'K', &modes.Hold),
		toggle("Full control", "Stop at every chance to act. (F)", 'F', &modes.FullControl),
	)
	t.Shortcut(ui.F1, t.openShortcuts)
	t.paintTools(r, usual, rest, button{label: "Menu", do: t.openMenu, note: "Pause, save, see the decklists or the keys, or concede. (Esc)"})
}

// helpTools are the ways to ask, and to look things up.
func (t *Table) helpTools() []button {
	return []button{{
		label: "Why?", key: whyKey, on: t.inquiring, do: t.askWhy,
		note: "Ask about any card or any line of the log. Or point at one and press W.",
	}, {
		label: "Turn help", key: referenceKey, on: t.showsReference, do: func() { t.showsReference = !t.showsReference },
		note: "The parts of a turn, with the current one lit. (R)",
	}, {
		label: "Manual", key: manualKey, do: t.consultManual,
		note: "The rules and every keyword. Point at a card or a step and press G to look it up.",
	}}
}
