package manual

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// line is text[from:to] of a paragraph, set in its place.
type line struct {
	*paragraph
	from, to int
	rect     scene.Rect
	style    scene.Style
}

const indent = 32 // of a list's items

// typeset breaks paragraphs into lines, and shares those among as many pages of an area as they need.
func (r *reader) typeset(paragraphs []paragraph, area scene.Rect) [][]line {
	const leading, paragraphGap = 1.42, 10
	leaves, y := [][]line{nil}, area.Y
	for i := range paragraphs {
		p, style, at := &paragraphs[i], r.Sized(scene.Style{Size: 17}), area
		if p.lead {
			style.Font = scene.Bold
		}
		if p.mark != "" {
			at.X, at.W = at.X+indent, at.W-indent
		}
		texts := r.Env.Ruler.Wrap(p.text, style, at.W)
		if at.H = style.Size * leading; y+at.H*float32(len(texts)) > area.Bottom() {
			leaves, y = append(leaves, nil), area.Y
		}
		done, leaf := 0, &leaves[len(leaves)-1]
		for _, text := range texts {
			from := done + strings.Index(p.text[done:], text)
			at.Y, done = y, from+len(text)
			*leaf, y = append(*leaf, line{p, from, done, at, style}), y+at.H
		}
		y += paragraphGap
	}
	return leaves
}

// paintLine paints a line in runs of plain words and of links, which are underlined.
func (r *reader) paintLine(l line) {
	if at := (scene.Point{X: l.rect.X - indent + 11, Y: l.rect.Center().Y}); l.from == 0 && l.mark == bullet {
		r.Text(within(l.rect, -indent, 0, 22, l.rect.H), bullet, ui.Centered(ui.Tinted(l.style, ui.Gold)))
	} else if l.from == 0 && l.mark != "" {
		r.number(at, l.mark)
	}
	done := l.from
	for _, k := range l.links {
		from, to := max(k.from, l.from), min(k.to, l.to)
		if from >= to {
			continue
		}
		r.Add(r.run(l, done, from))
		n := r.run(l, from, to)
		n.ID, n.Style.Color = scene.ID(fmt.Sprint("link/", k.topic, "/", int(n.Rect.X), "/", int(n.Rect.Y))), ui.Cool
		if r.Pointed() == n.ID {
			n.Style.Color = ui.Gold
		}
		r.Put(n, ui.Control{Click: r.Clicking(func() { r.follow(r.book.find(k.topic)) })})
		y := n.Rect.Center().Y + l.style.Size*0.56
		underline := []scene.Point{{X: n.Rect.X, Y: y}, {X: n.Rect.Right() - slack, Y: y}}
		r.Add(scene.Node{Kind: scene.KindLine, Path: underline, Tint: n.Style.Color, Fade: 0.55})
		done = to
	}
	r.Add(r.run(l, done, l.to))
}

// slack keeps a run from being wrapped by a rounding error.
const slack = 1

// run is a node for text[from:to] of a line, where it would be if the line were painted whole.
func (r *reader) run(l line, from, to int) scene.Node {
	text := strings.TrimRight(l.text[from:to], " ")
	end := r.Env.Ruler.Width(l.text[l.from:from+len(text)], l.style)
	text = strings.TrimLeft(text, " ")
	width := r.Env.Ruler.Width(text, l.style)
	place := within(l.rect, end-width, 0, width+slack, l.rect.H)
	return scene.Node{Kind: scene.KindText, Rect: place, Label: text, Style: ui.Middled(l.style)}
}
