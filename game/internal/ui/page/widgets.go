package page

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Press paints a node as a button. Its label is its ID unless it has one.
func (p *Page) Press(n scene.Node, act func()) { p.PressKey(n, 0, act) }

// PressKey is Press with a shortcut.
func (p *Page) PressKey(n scene.Node, key ui.Key, act func()) {
	n.Kind = scene.KindButton
	if n.ID == "" {
		n.ID = scene.ID(n.Label)
	}
	n.Style = p.enlarged(&n)
	p.Put(n, ui.Control{Key: key, Click: p.Clicking(act)})
}

// enlarged is a button's style at the player's text size, or as near to that as keeps its label on one line.
func (p *Page) enlarged(n *scene.Node) scene.Style {
	const margin, usual, usualPrimary = 12, 14, 17
	style := n.Style
	if style.Size == 0 && n.Primary {
		style.Size, style.Font = usualPrimary, max(style.Font, scene.Bold)
	}
	base := cmp.Or(style.Size, usual)
	for style.Size = min(base*p.Shown.TextSize.Scale(), n.Rect.H-margin/2); style.Size > base; style.Size-- {
		if p.Env.Ruler.Width(n.Label, style) <= n.Rect.W-margin {
			return style
		}
	}
	return n.Style
}

// Button is Press for a plain button.
func (p *Page) Button(r scene.Rect, label string, act func()) {
	p.Press(scene.Node{Rect: r, Label: label}, act)
}

// Escape is a button that Esc presses too.
func (p *Page) Escape(n scene.Node, act func()) {
	p.Press(n, act)
	p.Area("escape", scene.Rect{}, ui.Control{Cancel: p.Clicking(act)})
}

// Readable paints a node that the pointer or the focus can rest on, and reports whether one does.
func (p *Page) Readable(n scene.Node) bool {
	p.Put(n, ui.Control{Click: func() {}}) // only what can be clicked takes the focus
	return p.Pointed() == n.ID
}

// Entry is a way to another screen.
type Entry struct {
	Label  string
	Screen func() ui.Screen
}

// To is an entry that leads to a screen.
func To(label string, screen func() ui.Screen) Entry { return Entry{label, screen} }

// Entry paints a node as the button of an entry.
func (p *Page) Entry(n scene.Node, e Entry) {
	n.Label = e.Label
	p.Press(n, func() { p.Next = e.Screen() })
}

// Choice is a row of buttons of which one is lit.
type Choice struct {
	ID     scene.ID
	Labels []string
	Lit    int
	Pick   func(int)
}

// ButtonID is the ID of the ith button.
func (c Choice) ButtonID(i int) scene.ID { return c.ID + "/" + scene.ID(c.Labels[i]) }

// Choice paints a choice.
func (p *Page) Choice(r scene.Rect, c Choice) {
	for i, label := range c.Labels {
		n := scene.Node{ID: c.ButtonID(i), Rect: ui.Column(r, i, len(c.Labels), 4), Label: label, On: i == c.Lit}
		p.Press(n, func() { c.Pick(i) })
	}
}

// Index is where a switch stands in a choice of off and on.
func Index(on bool) int {
	if on {
		return 1
	}
	return 0
}

// Surface paints the table top behind a page.
func (p *Page) Surface() { p.Add(scene.Node{Kind: scene.KindSurface, Rect: p.Whole()}) }

// Header begins a page: the surface, and on the stage's top 68 units a Back button, which Esc presses too, and a title.
func (p *Page) Header(title string, back func()) {
	p.Scene.Prompt = title
	p.Surface()
	p.Escape(scene.Node{Rect: p.Stage(24, 18, 84, 36), Label: "Back"}, back)
	p.Text(p.Stage(126, 14, p.Env.Ruler.Width(title, ui.Heading)+2, 44), title, ui.Middled(ui.Heading))
}

// Panel paints a plain panel.
func (p *Page) Panel(r scene.Rect) { p.Add(scene.Node{Kind: scene.KindPanel, Rect: r}) }

// Divider rules off the top of r.
func (p *Page) Divider(r scene.Rect) {
	ends := []scene.Point{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}}
	p.Add(scene.Node{Kind: scene.KindLine, Path: ends, Tint: ui.Muted, Fade: 0.88})
}

// Bar paints a track, filled to a fraction.
func (p *Page) Bar(r scene.Rect, fraction float32, tint scene.Color) {
	p.Add(scene.Node{Kind: scene.KindBadge, Rect: r, Tint: ui.Track})
	if fraction > 0 {
		p.Add(scene.Node{Kind: scene.KindBadge, Rect: ui.Within(r, 0, 0, max(r.W*fraction, r.H), r.H), Tint: tint})
	}
}
