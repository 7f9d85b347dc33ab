package typeset

import (
	"image"
	"math"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// capHeight is about the height of a capital in each typeface, at size 1.
const capHeight = 0.68

// Indent is how far from the left of width a line starts.
func (s Style) Indent(line string, width float32) float32 {
	return (width - s.Width(line)) * float32(min(s.Align, scene.Right)) / 2
}

// Write paints one line in r, centred vertically and shortened if it is too long.
func (s Style) Write(c *paint.Canvas, text string, r scene.Rect) {
	s.Draw(c, Block{Lines: []Line{{s.Shorten(text, r.W), r.H / 2}}}, r)
}

// Draw paints a block from the top of r.
func (s Style) Draw(c *paint.Canvas, b Block, r scene.Rect) {
	space := shape(" ", s.Font).width
	for _, line := range b.Lines {
		x := r.X + s.Indent(line.Text, r.W)
		baseline := paint.Snap(r.Y+line.Y+s.size()*capHeight/2, c.Scale)
		for _, w := range inReadingOrder(line.Text, s.Font) {
			for _, g := range w.glyphs {
				s.drawGlyph(c, g, paint.Pt(x+g.x*s.em(), baseline+g.y*s.size()))
			}
			x += (w.width + space) * s.em()
		}
	}
}

func (s Style) drawGlyph(c *paint.Canvas, g glyph, at scene.Point) {
	if g.symbol != "" {
		centre := paint.Pt(at.X+symbolAdvance*s.em()/2, at.Y-s.size()*capHeight/2)
		Symbol(c, g.symbol, paint.Square(centre, symbolSize*s.em()))
		return
	}
	quarters := int(math.Floor(float64(at.X*c.Scale*4) + 0.5))
	mask := cast{g.letter, s.size() * c.Scale, s.Squeeze, quarters & 3}.mask()
	pen := image.Pt(quarters>>2, int(paint.Round(at.Y*c.Scale)))
	if s.Shadow.A > 0 {
		c.Stamp(mask, pen.Add(image.Pt(0, int(max(paint.Round(c.Scale*0.8), 1)))), s.Shadow)
	}
	c.Stamp(mask, pen, s.Color)
}

// Outline is the shape of a word at size 1, centred on the origin, for lettering that is not flat or upright.
func Outline(text string, f Font) paint.Shape {
	var whole paint.Shape
	w := shape(text, f)
	for _, g := range w.glyphs {
		if g.face != nil {
			whole = append(whole, g.outline().Map(func(p scene.Point) scene.Point {
				return paint.Pt(p.X+g.x-w.width/2, p.Y+g.y+capHeight/2)
			})...)
		}
	}
	return whole
}
