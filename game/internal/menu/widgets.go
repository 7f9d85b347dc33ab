package menu

import (
	"github.com/kitchentable-game/kitchentable/game/internal/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	caption    = scene.Style{Size: 13, Font: scene.Bold, Color: ui.Muted}
	subheading = scene.Style{Size: 20, Font: scene.Title}
	note       = ui.Tinted(ui.Body, ui.Muted)
	trackColor = ui.Track
)

func middled(style scene.Style) scene.Style {
	style.Middle = true
	return style
}

// button paints a node as a button. Its label is its ID unless it has one.
func (p *page) button(n scene.Node, act func()) {
	if n.Kind = scene.KindButton; n.ID == "" {
		n.ID = scene.ID(n.Label)
	}
	p.Put(n, ui.Control{Click: p.clicking(act)})
}

// escape is a button that Esc presses too.
func (p *page) escape(n scene.Node, act func()) {
	p.button(n, act)
	p.Area("escape", scene.Rect{}, ui.Control{Cancel: p.clicking(act)})
}

// choice is a row of buttons of which one is lit.
type choice struct {
	id     scene.ID
	labels []string
	lit    int
	pick   func(int)
}

func (c choice) buttonID(i int) scene.ID { return c.id + "/" + scene.ID(c.labels[i]) }

func (p *page) choice(r scene.Rect, c choice) {
	for i, label := range c.labels {
		n := scene.Node{ID: c.buttonID(i), Rect: column(r, i, len(c.labels), 4), Label: label, On: i == c.lit}
		p.button(n, func() { c.pick(i) })
	}
}

// index is where a switch stands in a choice of off and on.
func index(on bool) int {
	if on {
		return 1
	}
	return 0
}

func (p *page) panel(r scene.Rect) { p.Add(scene.Node{Kind: scene.KindPanel, Rect: r}) }

var cardNode = decksheet.Card

// notice is a warning in a box that grows down from the top of r to fit it.
func (p *page) notice(r scene.Rect, text string) {
	if text == "" {
		return
	}
	const margin = 12
	style := p.sized(ui.Body)
	lines := p.env.Ruler.Wrap(text, style, r.W-2*margin)
	r.H = float32(min(len(lines), 4))*style.Size*scene.LineSpacing + 2*margin + 1
	p.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Danger})
	p.Text(r.Inset(margin), text, style)
}

// clipped is as much of a text as fits on one line, with an ellipsis for the rest.
func (p *page) clipped(text string, style scene.Style, width float32, keep func(text []rune, n int) string) string {
	return ui.Clipped(p.env.Ruler, text, style, width, keep)
}

var keepStart, keepEnd = ui.KeepStart, ui.KeepEnd
