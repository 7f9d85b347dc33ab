package page

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// The styles of text on a page, beside those of package ui.
var (
	Caption    = scene.Style{Size: 13, Font: scene.Bold, Color: ui.Muted}
	Subheading = scene.Style{Size: 20, Font: scene.Title}
	Note       = ui.Tinted(ui.Body, ui.Muted)
)

// Sized is a style of running text at the size that the player has set.
func (p *Page) Sized(style scene.Style) scene.Style {
	style.Size *= p.Shown.TextSize.Scale()
	return style
}

// Height is the room that a text needs when it is wrapped to a width.
func (p *Page) Height(text string, style scene.Style, width float32) float32 {
	return float32(len(p.Env.Ruler.Wrap(text, style, width)))*style.Size*scene.LineSpacing + 4
}

// Clipped is as much of a text as fits on one line. Keep is ui.KeepStart or ui.KeepEnd.
func (p *Page) Clipped(text string, style scene.Style, width float32, keep func(text []rune, n int) string) string {
	return ui.Clipped(p.Env.Ruler, text, style, width, keep)
}

// Line paints as much of a text as fits on one line.
func (p *Page) Line(r scene.Rect, text string, style scene.Style) {
	p.Text(r, p.Clipped(text, style, r.W-1, ui.KeepStart), style)
}

// Notice is a warning in a box that grows down from the top of r to fit it. With no text there is none.
func (p *Page) Notice(r scene.Rect, text string) {
	if text == "" {
		return
	}
	const margin = 12
	style := p.Sized(ui.Body)
	lines := p.Env.Ruler.Wrap(text, style, r.W-2*margin)
	r.H = float32(min(len(lines), 4))*style.Size*scene.LineSpacing + 2*margin + 1
	p.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Danger})
	p.Text(r.Inset(margin), text, style)
}
