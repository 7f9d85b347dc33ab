package widget

import (
	"fmt"
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Emblem is a seat's sign.
type Emblem struct {
	Size   scene.Point
	Emblem scene.Emblem
	Tint   scene.Color
}

// Paint draws the emblem as large as fits.
func (e Emblem) Paint(scale float32) *image.RGBA {
	r := paint.Square(paint.Sized(e.Size).Center(), min(e.Size.X, e.Size.Y))
	c, tint := paint.NewCanvas(r.Inset(-3), scale), paint.Or(e.Tint, paint.Gold)
	sign.Emblems[e.Emblem].Draw(c, paint.Shift(r, 0, min(0.6+r.W/40, 2)), paint.Black.Alpha(0.6))
	sign.Emblems[e.Emblem].Draw(c, r, paint.Down(r, tint.Lighter(0.45), tint.Lighter(0.1), tint.Darker(0.08)))
	return c.Image
}

// Meter is a rating out of five.
type Meter struct {
	Size  scene.Point
	Count int
	Tint  scene.Color
}

// Paint draws the pips, solid up to Count and hollow after.
func (m Meter) Paint(scale float32) *image.RGBA {
	const pips = 5
	c, tint := paint.NewCanvas(paint.Sized(m.Size), scale), paint.Or(m.Tint, paint.Gold)
	step := m.Size.X / pips
	height := min(m.Size.Y, step*0.8, 10)
	for i := range pips {
		pip := paint.Rect(float32(i)*step, (m.Size.Y-height)/2, step-min(step*0.2, 4), height)
		if i < m.Count {
			c.Box(pip, height/2, paint.Down(pip, tint.Lighter(0.4), tint, tint.Darker(0.25)))
		} else {
			c.Box(pip, height/2, paint.Black.Alpha(0.4))
			c.Ring(pip, height/2, 1, paint.Cream.Alpha(0.22))
		}
	}
	return c.Image
}

// Edges is the cards that lie under the top one of a pile or a stack of copies.
type Edges struct {
	Size   scene.Point
	Radius float32
	Layers int
	Step   scene.Point // from each card to the one under it
}

// Paint draws the cards from the bottom up.
func (e Edges) Paint(scale float32) *image.RGBA {
	r, n := paint.Sized(e.Size), float32(e.Layers)
	c := paint.NewCanvas(paint.Rect(-3, -3, r.W+e.Step.X*n+7, r.H+e.Step.Y*n+8), scale)
	c.Shadow(paint.Shift(r, e.Step.X*n, e.Step.Y*n+1.5), e.Radius, 3, paint.Black.Alpha(0.55))
	for i := n; i > 0; i-- {
		card := paint.Shift(r, e.Step.X*i, e.Step.Y*i)
		c.Box(card, e.Radius, paint.Hex(0xcdb994).Darker(0.1*i))
		c.Ring(card, e.Radius, 0.7, paint.Ink)
	}
	return c.Image
}

// The size of an arrow's head, and the width of the dark line around it.
const (
	HeadLength   = 23
	headWidth    = 26
	ArrowOutline = 1.4
)

// Head is the head of an arrow, pointing right with its tip at the origin. It is white, to be tinted.
type Head struct{}

// Paint draws the head.
func (Head) Paint(scale float32) *image.RGBA {
	path := fmt.Sprintf("M0 0 L-%[1]d -%[2]d L-%[3]d 0 L-%[1]d %[2]d Z", HeadLength, headWidth/2, HeadLength*4/5)
	c := paint.NewCanvas(paint.Rect(-HeadLength, -headWidth/2, HeadLength, headWidth).Inset(-3), scale)
	c.Fill(paint.Stroke(path, 2*ArrowOutline), paint.Black.Alpha(0.85))
	c.Fill(paint.Area(path), paint.White)
	return c.Image
}

// Blank is a white square three pixels across, whose middle is the source of plain colours.
type Blank struct{}

// Paint draws the square.
func (Blank) Paint(float32) *image.RGBA {
	r := paint.Rect(0, 0, 3, 3)
	c := paint.NewCanvas(r, 1)
	c.Box(r, 0, paint.White)
	return c.Image
}
