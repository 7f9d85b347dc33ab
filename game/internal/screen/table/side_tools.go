package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// toolbar is the buttons under the prompt.
type toolbar struct {
	*painter
	*snapshot
	ask     *asking
	undoer  *undoer
	why     *inquiry
	menus   *menus
	closeUp *closeUp

	showsMore bool
	moreTools []button // behind More
	moreAbove float32  // where their list ends
}

// paintTools paints the few buttons that any turn may need at the foot of the column, and cuts off their room.
// The rest are behind More, and all have their keys.
func (tb *toolbar) paintTools(r *scene.Rect, usual, rest []button, menu button) {
	height := tb.scaled(24)
	more := button{label: "More", on: tb.showsMore, do: func() { tb.showsMore = !tb.showsMore }}
	if !tb.showsMore {
		more.note = "Ask why, look something up, or stop more often."
	}
	tb.paintToolRow(layout.TakeBottom(r, height), append(usual, more, menu))
	tb.moreTools, tb.moreAbove = rest, r.Bottom()
	for _, b := range rest {
		if b.do != nil && b.key != 0 {
			tb.Shortcut(b.key, b.do)
		}
	}
	// A switch that is on stays in sight, to say why the game is stopping so often.
	if lit := slices.DeleteFunc(slices.Clone(rest), func(b button) bool { return !b.on }); len(lit) > 0 && !tb.showsMore {
		tb.paintToolRow(layout.TakeBottom(r, height), lit)
	}
}

// paintToolRow shares a row out by the width of the labels.
func (tb *toolbar) paintToolRow(row scene.Rect, buttons []button) {
	const apart = 3
	style, spare := scene.Style{Size: 12}, row.W+apart
	for _, b := range buttons {
		spare -= tb.env.Ruler.Width(b.label, style)
	}
	for _, b := range buttons {
		row.W = tb.env.Ruler.Width(b.label, style) + spare/float32(len(buttons)) - apart
		tb.paintButton(row, b)
		row.X += row.W + apart
	}
}

// paintMoreTools paints the list behind More, if it is open. A click anywhere else closes it.
func (tb *toolbar) paintMoreTools() {
	if !tb.showsMore {
		return
	}
	const margin = 8
	height, shut := tb.scaled(28), func() { tb.showsMore = false }
	tb.Area("more/outside", tb.whole(), ui.Control{Click: shut, Cancel: shut, Backdrop: true})
	panel := tb.Side
	panel.H = float32(len(tb.moreTools))*(height+gap) - gap + 2*margin
	panel.Y = tb.moreAbove - panel.H
	tb.putPanel(scene.Node{ID: "more", Rect: panel, On: true})
	r := panel.Inset(margin)
	for _, b := range tb.moreTools {
		if do := b.do; do != nil {
			b.do = func() {
				shut()
				do()
			}
		}
		tb.paintButton(layout.TakeTop(&r, height), b)
	}
}

// paintGameTools paints the tools of an ordinary game.
func (tb *toolbar) paintGameTools(r *scene.Rect) {
	interrupt, hold, fullControl := tb.modeSwitches()
	if phones := tb.game.Phones(); phones != 0 && phones == tb.game.People() {
		for _, b := range []*button{&interrupt, &hold, &fullControl} {
			*b = button{label: b.label, note: "Each phone has this switch, under More."}
		}
	}
	usual, rest := append(tb.undoer.undoButtons(), tb.ask.hintButton()), tb.helpTools()
	if b := tb.ask.byHandButton(); b.do != nil {
		rest = append(rest, b)
	}
	if tb.game.People().Len() > 1 {
		usual = append(usual, interrupt)
	} else {
		rest = append(rest, interrupt)
	}
	rest = append(rest, hold, fullControl)
	tb.Shortcut(ui.F1, tb.menus.openShortcuts)
	tb.paintTools(r, usual, rest, button{
		label: "Menu", do: tb.menus.openMenu, note: "Pause, save, see the decklists or the keys, or concede. (Esc)",
	})
}

// modeSwitches are the switches that make the game stop more often.
func (tb *toolbar) modeSwitches() (interrupt, hold, fullControl button) {
	modes := tb.game.Modes()
	toggle := func(label, note string, key ui.Key, mode *bool) button {
		return button{label: label, note: note, key: key, on: *mode, do: func() {
			*mode = !*mode
			tb.game.SetModes(modes)
		}}
	}
	return toggle("Interrupt", "Stop at the very next chance to act. (I)", 'I', &modes.Interrupt),
		toggle("Hold", "Keep priority after your next play, to respond to it yourself. (K)", 'K', &modes.Hold),
		toggle("Full control", "Stop at every chance to act. (F)", 'F', &modes.FullControl)
}

// helpTools are the ways to ask, and to look things up.
func (tb *toolbar) helpTools() []button {
	return []button{
		{
			label: "Why?", key: whyKey, on: tb.ask.inquiring, do: tb.why.askWhy,
			note: "Ask about any card or any line of the log. Or point at one and press W.",
		},
		{
			label: "Turn help",
			key:   referenceKey,
			on:    tb.closeUp.showsReference,
			do:    func() { tb.closeUp.showsReference = !tb.closeUp.showsReference },
			note:  "The parts of a turn, with the current one lit. (R)",
		},
		{
			label: "Manual", key: manualKey, do: tb.why.consultManual,
			note: "The rules and every keyword. Point at a card or a step and press G to look it up.",
		},
	}
}
