// Package paint draws smooth shapes into images in memory. It takes lengths in
// layout units and needs no display.
package paint

import (
	"image"
	"math"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Canvas is an image with Scale pixels to a layout unit. Pixel (0, 0) lies at
// the origin, so shadows that spill over it have negative coordinates.
type Canvas struct {
	Image *image.RGBA
	Scale float32
}

// NewCanvas returns a transparent canvas that covers bounds.
func NewCanvas(bounds scene.Rect, scale float32) *Canvas {
	return &Canvas{image.NewRGBA(covering(bounds, scale)), scale}
}

// covering is the pixels that r touches, give or take rounding errors.
func covering(r scene.Rect, scale float32) image.Rectangle {
	down := func(v float32) int { return int(math.Floor(float64(v*scale) + 0.01)) }
	up := func(v float32) int { return int(math.Ceil(float64(v*scale) - 0.01)) }
	return image.Rect(down(r.X), down(r.Y), up(r.Right()), up(r.Bottom()))
}

// Pixels is the whole pixels nearest to r.
func (c *Canvas) Pixels(r scene.Rect) image.Rectangle {
	at := func(v float32) int { return int(Round(v * c.Scale)) }
	return image.Rectangle{image.Pt(at(r.X), at(r.Y)), image.Pt(at(r.Right()), at(r.Bottom()))}
}

// Box fills a rounded rectangle, with its edges on whole pixels.
func (c *Canvas) Box(r scene.Rect, radius float32, b Brush) {
	c.band(r, radius, 0, math.MaxInt16, b, func(d float32) float32 { return 0.5 - d })
}

// Ring draws a line of a width just inside a rounded rectangle.
func (c *Canvas) Ring(r scene.Rect, radius, width float32, b Brush) {
	w := max(Round(width*c.Scale), 1)
	c.band(r, radius, 0, w, b, func(d float32) float32 { return Clamp(0.5-d) * Clamp(d+w+0.5) })
}

// Shadow fills a rounded rectangle whose edge is blurred by blur either way.
func (c *Canvas) Shadow(r scene.Rect, radius, blur float32, b Brush) {
	w := blur * c.Scale
	c.band(r, radius, w, math.MaxInt16, b, func(d float32) float32 { return Smooth(0.5 - d/(2*w)) })
}

// Halo sheds light outwards from a rounded rectangle, as far as reach.
func (c *Canvas) Halo(r scene.Rect, radius, reach float32, b Brush) {
	w := reach * c.Scale
	c.band(r, radius, w, 0, b, func(d float32) float32 {
		t := Clamp(1 - d/w)
		return Clamp(d+0.5) * t * t
	})
}

// Recess shades inwards from the edge of a rounded rectangle, as far as reach.
func (c *Canvas) Recess(r scene.Rect, radius, reach float32, b Brush) {
	w := reach * c.Scale
	c.band(r, radius, 0, w, b, func(d float32) float32 {
		t := Clamp(1 + d/w)
		return Clamp(0.5-d) * t * t
	})
}

// band paints the pixels from outside beyond a rounded rectangle's edge to
// inside within it. cover turns a distance from the edge, negative inside, into opacity.
func (c *Canvas) band(r scene.Rect, radius, outside, inside float32, b Brush, cover func(float32) float32) {
	box := c.Pixels(r)
	if box.Empty() {
		return
	}
	colors, edge := b.load(c.Scale), newOutline(box, radius*c.Scale)
	area := box.Inset(-int(outside + 0.99)).Intersect(c.Image.Rect)
	hollow := box.Inset(int(inside+edge.radius) + 1)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(area.Min.X, y):]
		for x := area.Min.X; x < area.Max.X; x++ {
			if x == hollow.Min.X && y >= hollow.Min.Y && y < hollow.Max.Y && !hollow.Empty() {
				x = hollow.Max.X - 1
			} else if a := Clamp(cover(edge.distance(x, y))); a > 0 {
				colors.at(x, y).over(row[4*(x-area.Min.X):], uint32(a*255+0.5))
			}
		}
	}
}

// outline is a rounded rectangle in pixels, as the centre and half size of its straight part.
type outline struct{ x, y, w, h, radius float32 }

func newOutline(box image.Rectangle, radius float32) outline {
	w, h := float32(box.Dx())/2, float32(box.Dy())/2
	radius = max(min(radius, w, h), 0)
	return outline{float32(box.Min.X) + w - 0.5, float32(box.Min.Y) + h - 0.5, w - radius, h - radius, radius}
}

func (o *outline) distance(x, y int) float32 {
	dx, dy := abs(float32(x)-o.x)-o.w, abs(float32(y)-o.y)-o.h
	switch {
	case dx > 0 && dy > 0:
		return Hypot(dx, dy) - o.radius
	case dx > dy:
		return dx - o.radius
	}
	return dy - o.radius
}

// Picture copies an opaque image of the size Pixels(r) into r, rounding its corners.
func (c *Canvas) Picture(r scene.Rect, radius float32, picture *image.RGBA) {
	box := c.Pixels(r)
	edge, shift := newOutline(box, radius*c.Scale), picture.Rect.Min.Sub(box.Min)
	area := box.Intersect(c.Image.Rect).Intersect(picture.Rect.Sub(shift))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := picture.Pix[picture.PixOffset(x+shift.X, y+shift.Y):]
			cover := uint32(Clamp(0.5-edge.distance(x, y))*255 + 0.5)
			pixel{p[0], p[1], p[2], p[3]}.over(c.Image.Pix[c.Image.PixOffset(x, y):], cover)
		}
	}
}

// Stamp paints through a mask, moved by a number of pixels.
func (c *Canvas) Stamp(mask *image.Alpha, by image.Point, b Brush) {
	colors := b.load(c.Scale)
	area := mask.Rect.Add(by).Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(area.Min.X, y):]
		for i, cover := range mask.Pix[mask.PixOffset(area.Min.X-by.X, y-by.Y):][:area.Dx()] {
			if cover > 0 {
				colors.at(area.Min.X+i, y).over(row[4*i:], uint32(cover))
			}
		}
	}
}

// Fill paints a shape.
func (c *Canvas) Fill(s Shape, b Brush) { c.Stamp(s.Mask(c.Scale), image.Point{}, b) }

// Grain roughens the brightness of what is painted in r by up to amount, like paper.
func (c *Canvas) Grain(r scene.Rect, amount float32) {
	area := c.Pixels(r).Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			keep := uint32(256 * (1 - amount*Noise(x, y)))
			p := c.Image.Pix[c.Image.PixOffset(x, y):][:3]
			p[0], p[1], p[2] = uint8(uint32(p[0])*keep>>8), uint8(uint32(p[1])*keep>>8), uint8(uint32(p[2])*keep>>8)
		}
	}
}

// Noise is a fixed, random-looking number from 0 to 1 for each point of a grid.
func Noise(x, y int) float32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32(h>>16) / 0xffff
}
