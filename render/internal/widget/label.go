package widget

import (
	"image"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Label is text wrapped to a rectangle.
type Label struct {
	Text  string
	Size  scene.Point
	Style scene.Style
	Ink   paint.Color // unless Style has a colour
	Snug  bool        // on a button or badge, where narrow letters are better than an ellipsis
}

// Paint draws the label into an image no larger than its words.
func (l Label) Paint(scale float32) *image.RGBA {
	style := typeset.Of(l.Style, l.Ink)
	if style.Color.Brightness() > 0.4 {
		style.Shadow = paint.Black.Alpha(0.45)
	}
	box := typeset.Box{Size: l.Size}
	if l.Snug {
		style.Leading = 1.1
		if style.Fit(l.Text, box).Cut {
			style = style.Squeezed(l.Text, l.Size.X)
		}
	}
	block, r := style.Fit(l.Text, box), paint.Sized(l.Size)
	if l.Style.Middle {
		r.Y = (r.H - block.Height) / 2
	}
	widest := ""
	for _, line := range block.Lines {
		if style.Width(line.Text) > style.Width(widest) {
			widest = line.Text
		}
	}
	words := paint.Rect(style.Indent(widest, r.W), r.Y, style.Width(widest), block.Height)
	c := paint.NewCanvas(words.Inset(-style.LineHeight()/6), scale)
	style.Draw(c, block, r)
	return c.Image
}

// Entry is the text in a text box, which shows its end if it is too long.
type Entry struct {
	Text  string
	Size  scene.Point
	Style scene.Style
	Caret bool

	At, Anchor int // the caret and the selection's other end, in bytes before the end of the text
}

// Paint draws the text and the caret.
func (e Entry) Paint(scale float32) *image.RGBA {
	r, style := paint.Sized(e.Size), typeset.Of(e.Style, paint.Cream)
	c, text := paint.NewCanvas(r.Inset(-2), scale), strings.ReplaceAll(e.Text, "\n", " ")
	if e.Caret {
		text = style.Tail(text, r.W)
		across := func(fromEnd int) float32 {
			return style.Indent(text, r.W) + style.Width(text[:min(max(len(text)-fromEnd, 0), len(text))])
		}
		x, anchor, height := across(e.At), across(e.Anchor), style.LineHeight()*0.9
		if x != anchor {
			c.Box(paint.Rect(min(x, anchor), (r.H-height)/2, max(x-anchor, anchor-x), height), 0, paint.Gold.Alpha(0.35))
		}
		c.Box(paint.Rect(x, (r.H-height)/2, 1.5, height), 0, paint.Gold)
	}
	style.Write(c, text, r)
	return c.Image
}
