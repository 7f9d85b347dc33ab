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
	c.band(r, radius, 0, 0, b, func(d float32) float32 { return 0.5 - d })
}

// Ring draws a line of a width just inside a rounded rectangle.
func (c *Canvas) Ring(r scene.Rect, radius, width float32, b Brush) {
	w := max(Round(width*c.Scale), 1)
	c.band(r, radius, 0, w, b, func(d float32) float32 { return Clamp(0.5-d) * Clamp(d+w+0.5) })
}

// Shadow fills a rounded rectangle whose edge is blurred by blur either way.
func (c *Canvas) Shadow(r scene.Rect, radius, blur float32, b Brush) {
	w := blur * c.Scale
	c.band(r, radius, w, w, b, func(d float32) float32 { return Smooth(0.5 - d/(2*w)) })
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

// band paints a rounded rectangle. cover turns a distance in pixels from its edge,
// negative inside, into opacity, and varies only between -inside and outside.
func (c *Canvas) band(r scene.Rect, radius, outside, inside float32, b Brush, cover func(float32) float32) {
	box := c.Pixels(r)
	if box.Empty() {
		return
	}
	colors, edge := b.load(c.Scale), newOutline(box, radius*c.Scale)
	area := box.Inset(-int(outside + 0.99)).Intersect(c.Image.Rect)
	if area.Empty() {
		return
	}
	// Deeper than inside, cover no longer changes, and whole runs of a row are alike.
	core, depth := uint32(Clamp(cover(-inside-1))*255+0.5), int(inside)+1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(area.Min.X, y):]
		from, to := area.Max.X, area.Max.X
		if down := min(y-box.Min.Y, box.Max.Y-1-y); down >= depth {
			margin := depth
			if down <= int(edge.radius) {
				margin = max(depth, int(edge.radius)+1)
			}
			from, to = max(box.Min.X+margin, area.Min.X), min(box.Max.X-margin, area.Max.X)
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			if x == from && from < to {
				colors.run(row[4*(from-area.Min.X):4*(to-area.Min.X)], x, y, core)
				x = to - 1
			} else if a := Clamp(cover(edge.distance(x, y))); a > 0 {
				colors.at(x, y).times(uint32(a*255 + 0.5)).over(row[4*(x-area.Min.X):])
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
			p := read(picture.Pix[picture.PixOffset(x+shift.X, y+shift.Y):])
			cover := uint32(Clamp(0.5-edge.distance(x, y))*255 + 0.5)
			p.times(cover).over(c.Image.Pix[c.Image.PixOffset(x, y):])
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
				colors.at(area.Min.X+i, y).times(uint32(cover)).over(row[4*i:])
			}
		}
	}
}

// Fill paints a shape.
func (c *Canvas) Fill(s Shape, b Brush) { c.Stamp(s.Mask(c.Scale), image.Point{}, b) }

// Grain roughens the brightness of what is painted in r by up to amount, like paper.
func (c *Canvas) Grain(r scene.Rect, amount float32) {
	area, most := c.Pixels(r).Intersect(c.Image.Rect), uint32(amount*256)+1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(area.Min.X, y):][:4*area.Dx()]
		for x := area.Min.X; len(row) >= 4; x, row = x+1, row[4:] {
			keep := 256 - hash(x, y)*most>>16
			row[0] = uint8(uint32(row[0]) * keep >> 8)
			row[1] = uint8(uint32(row[1]) * keep >> 8)
			row[2] = uint8(uint32(row[2]) * keep >> 8)
		}
	}
}

// Noise is a fixed, random-looking number from 0 to 1 for each point of a grid.
func Noise(x, y int) float32 { return float32(hash(x, y)) / 0xffff }

func hash(x, y int) uint32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return (h ^ h>>12) * 0x297a2d39 >> 16
}
