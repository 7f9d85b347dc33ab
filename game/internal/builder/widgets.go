package builder

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/cue"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var within, column = ui.Within, ui.Column

var (
	caption = scene.Style{Size: 13, Font: scene.Bold, Color: ui.Muted, Middle: true}
	plain   = scene.Style{Size: 14, Middle: true}
	figure  = scene.Style{Size: 14, Font: scene.Bold, Align: scene.Right, Middle: true}
	aside   = ui.Centered(ui.Tinted(ui.Body, ui.Muted))
)

// press paints a node as a button, with a shortcut unless key is zero. Its label is its ID unless it has one.
func (b *builder) press(n scene.Node, key ui.Key, act func()) {
	if n.Kind = scene.KindButton; n.ID == "" {
		n.ID = scene.ID(n.Label)
	}
	b.Put(n, ui.Control{Key: key, Click: func() {
		act()
		b.Env.Play(cue.Click)
	}})
}

func (b *builder) button(r scene.Rect, label string, act func()) {
	b.press(scene.Node{Rect: r, Label: label}, 0, act)
}

func (b *builder) panel(r scene.Rect) { b.Add(scene.Node{Kind: scene.KindPanel, Rect: r}) }

// line paints as much of a text as fits on one line.
func (b *builder) line(r scene.Rect, text string, style scene.Style) {
	b.Text(r, ui.Clipped(b.Env.Ruler, text, style, r.W-1, ui.KeepStart), style)
}

// bar paints a track, filled to a fraction.
func (b *builder) bar(r scene.Rect, fraction float32, tint scene.Color) {
	b.Add(scene.Node{Kind: scene.KindBadge, Rect: r, Tint: ui.Track})
	if fraction > 0 {
		b.Add(scene.Node{Kind: scene.KindBadge, Rect: within(r, 0, 0, max(r.W*fraction, r.H), r.H), Tint: tint})
	}
}

// pages lets the wheel over an area, the page keys and two buttons turn pages, and returns the items to show.
func (b *builder) pages(page *int, items, size int, area, buttons scene.Rect) (from, to int) {
	last := max(items-1, 0) / size
	turn := func(by int) { *page = min(max(*page+by, 0), last) }
	if turn(0); last > 0 {
		b.Area("pages", area, ui.Control{Scroll: func(lines int) { turn(-min(max(lines, -1), 1)) }})
		b.press(scene.Node{Rect: column(buttons, 0, 3, 0), Label: "Previous", Disabled: *page == 0}, ui.PageUp, func() { turn(-1) })
		b.Text(buttons, fmt.Sprintf("%d of %d", *page+1, last+1), aside)
		b.press(scene.Node{Rect: column(buttons, 2, 3, 0), Label: "Next", Disabled: *page == last}, ui.PageDown, func() { turn(+1) })
	}
	return *page * size, min((*page+1)*size, items)
}

// sheet paints a dialog's veil, panel, title and main button, which closes it.
// It returns the room between them, and the room beside the button.
func (b *builder) sheet(title, closing string, width, height float32) (body, foot scene.Rect) {
	const margin, head, footHeight, buttonWidth = 24, 52, 42, 150
	b.Modal(b.closeDialog)
	b.Scene.Prompt = title
	outer := scene.Point{X: width + 2*margin, Y: height + head + footHeight + 16 + 2*margin}
	panel := scene.Rect{X: (b.Scene.Size.X - outer.X) / 2, Y: (b.Scene.Size.Y - outer.Y) / 2, W: outer.X, H: outer.Y}
	b.Put(scene.Node{ID: "sheet", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(margin)
	b.line(within(r, 0, -4, r.W, 44), title, ui.Centered(ui.Heading))
	foot = within(r, 0, r.H-footHeight, r.W-buttonWidth-16, footHeight)
	b.press(scene.Node{Rect: within(foot, r.W-buttonWidth, 0, buttonWidth, foot.H), Label: closing, Primary: true}, 0, b.closeDialog)
	return within(r, 0, head, r.W, height), foot
}

func (b *builder) show(d dialog) {
	b.dialog, b.stale = d, true
	b.Blur()
}

func (b *builder) closeDialog() {
	if running, ok := b.dialog.(*trial); ok {
		running.cancel()
	}
	b.dialog = nil
}

// notice is a dialog of a few words.
type notice struct{ title, text string }

func (n notice) paint(b *builder) {
	const width = 520
	style := ui.Centered(scene.Style{Size: 15})
	body, _ := b.sheet(n.title, "OK", width, float32(len(b.Env.Ruler.Wrap(n.text, style, width)))*style.Size*scene.LineSpacing+4)
	b.Text(body, n.text, style)
}
