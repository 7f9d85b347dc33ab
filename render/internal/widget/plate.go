// Package widget paints the table and its furniture. Each type is a comparable
// description of one image, which it paints at the origin.
//
// Start at [Panel] in plate.go, which also has the buttons. felt.go and wood.go are the table, and glow.go the
// highlights. Package render keeps each image by its description, so Paint may depend only on that and the scale.
package widget

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// The radii of corners.
const (
	PanelRadius  = 10
	ButtonRadius = 7
)

var (
	leather = paint.Hex(0x201a17)
	wood    = paint.Hex(0x463a32)
	brass   = paint.Hex(0xb8935a)
)

// lifted returns a canvas for r with the shadow that r casts from a height.
func lifted(r scene.Rect, radius, height, scale float32) *paint.Canvas {
	c := paint.NewCanvas(paint.Rect(-height, -height, r.W+2*height, r.H+2.5*height), scale)
	c.Shadow(paint.Shift(r, 0, height*0.4), radius+height/2, height, paint.Black.Alpha(0.55))
	return c
}

// Panel is a leather mat, washed from the left with Tint.
type Panel struct {
	Size        scene.Point
	Tint        scene.Color
	On, Hovered bool
}

// Paint draws the panel. Its third quarter is even both ways, so that it can be repeated.
func (p Panel) Paint(scale float32) *image.RGBA {
	r := paint.Sized(p.Size)
	c := lifted(r, PanelRadius, 6, scale)
	base, trim := leather, paint.Or(p.Tint, brass)
	if p.Tint != (scene.Color{}) {
		base = base.Mix(trim, 0.05)
	}
	if p.Hovered || p.On {
		base = base.Mix(trim, 0.08).Lighter(0.02)
	}
	c.Box(r, PanelRadius, paint.Down(r, base.Lighter(0.035), base, base, base, base.Darker(0.16)))
	if p.Tint != (scene.Color{}) {
		left := paint.Rect(0, 0, r.W/2, r.H)
		c.Box(left, PanelRadius, paint.Across(left, trim.Alpha(0.36), trim.Alpha(0.2), trim.Alpha(0.06), trim.Alpha(0)))
	}
	c.Grain(r, 0.13)
	c.Recess(r, PanelRadius, 12, paint.Black.Alpha(0.34))
	if min(r.W, r.H) >= 90 { // a tooled line, where there is room for one
		c.Ring(r.Inset(3), PanelRadius-3, 1, paint.Black.Alpha(0.3))
		c.Ring(r.Inset(4), PanelRadius-4, 1, trim.Alpha(0.09))
	}
	if p.On {
		c.Ring(r, PanelRadius, 2, paint.Gold)
	} else {
		side := trim.Alpha(0.26)
		c.Ring(r, PanelRadius, 1, paint.Down(r, trim.Lighter(0.2).Alpha(0.5), side, side, side, trim.Alpha(0.14)))
	}
	return c.Image
}

// Button is a button without its label.
type Button struct {
	Size                           scene.Point
	Tint                           scene.Color
	Primary, On, Disabled, Hovered bool
}

func (b Button) fill() paint.Color {
	fill := wood
	switch {
	case b.Disabled:
		return leather.Lighter(0.05)
	case b.Primary:
		fill = paint.Gold
	case b.On:
		fill = paint.Or(b.Tint, paint.Hex(0xe3c88f))
	case b.Tint != scene.Color{}:
		fill = wood.Darker(0.3).Mix(paint.Or(b.Tint, wood), 0.32)
	}
	if b.Hovered {
		fill = fill.Mix(paint.Hex(0xffedc4), 0.12+0.3*fill.Brightness()*fill.Brightness())
	}
	return fill
}

// Ink is the colour for the button's label.
func (b Button) Ink() paint.Color {
	switch {
	case b.Disabled:
		return paint.Hex(0x857a70)
	case b.fill().Legible() == paint.Ink:
		return paint.Hex(0x2a1a06)
	}
	return paint.Cream
}

// Paint draws the button: raised, or pressed in when it is on, or flat when it is disabled.
func (b Button) Paint(scale float32) *image.RGBA {
	r, fill := paint.Sized(b.Size), b.fill()
	if b.Disabled {
		c := paint.NewCanvas(r, scale)
		c.Box(r, ButtonRadius, fill)
		c.Ring(r, ButtonRadius, 1, paint.White.Alpha(0.06))
		return c.Image
	}
	c := lifted(r, ButtonRadius, 3, scale)
	if b.Primary {
		c = paint.NewCanvas(r.Inset(-9), scale)
		c.Halo(r, ButtonRadius, 9, paint.Gold.Alpha(0.3))
	}
	c.Box(r, ButtonRadius, fill.Darker(0.72))
	top := r.Inset(paint.Snap(1, scale))
	switch {
	case b.Primary:
		c.Box(top, ButtonRadius-1, paint.Down(r, fill.Lighter(0.4), fill, fill.Mix(paint.Hex(0xb8651a), 0.55)))
	case b.On:
		c.Box(top, ButtonRadius-1, paint.Down(r, fill.Darker(0.14), fill, fill.Lighter(0.12)))
		c.Recess(top, ButtonRadius-1, 4, paint.Black.Alpha(0.35))
		return c.Image
	default:
		c.Box(top, ButtonRadius-1, paint.Down(r, fill.Lighter(0.04), fill.Darker(0.24)))
	}
	shine := paint.Hex(0xffe9c2).Alpha(0.1 + 0.7*fill.Brightness()*fill.Brightness())
	c.Ring(top, ButtonRadius-1, 1, paint.Down(r, shine.Alpha(1.6), shine.Alpha(0.5), shine.Alpha(0.25)))
	return c.Image
}

// Well is a hollow: a text box, or the place of an empty pile.
type Well struct {
	Size        scene.Point
	On, Hovered bool
}

// Paint draws the well.
func (w Well) Paint(scale float32) *image.RGBA {
	r, trim := paint.Sized(w.Size), brass.Alpha(0.35)
	switch {
	case w.On:
		trim = paint.Gold
	case w.Hovered:
		trim = brass.Alpha(0.8)
	}
	c := paint.NewCanvas(r, scale)
	c.Box(r, ButtonRadius-2, paint.Black.Alpha(0.42))
	c.Recess(r, ButtonRadius-2, 6, paint.Black.Alpha(0.6))
	c.Ring(r, ButtonRadius-2, 1, trim)
	return c.Image
}

// Pill is a badge without its label.
type Pill struct {
	Size scene.Point
	Tint scene.Color
}

func (p Pill) fill() paint.Color { return paint.Or(p.Tint, leather.Lighter(0.06)) }

// Ink is the colour for the badge's label.
func (p Pill) Ink() paint.Color { return p.fill().Legible() }

// Paint draws the pill.
func (p Pill) Paint(scale float32) *image.RGBA {
	r, fill := paint.Sized(p.Size), p.fill()
	c := lifted(r, r.H/2, 2.5, scale)
	c.Box(r, r.H/2, paint.Down(r, fill.Lighter(0.08), fill.Darker(0.16)))
	c.Ring(r, r.H/2, 1, paint.Down(r, fill.Lighter(0.45), fill.Lighter(0.08)))
	return c.Image
}
