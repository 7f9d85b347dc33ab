// Package die paints a seat's life total as spindown dice on a platform.
package die

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	stone = paint.Hex(0x6f6a66)
	blood = paint.Hex(0x8f1d1d)
)

// Seat is a platform with its dice.
type Seat struct {
	Size scene.Point
	Die  scene.Die
	Tint paint.Color
}

// Paint draws the seat. A rolling die hops above its top.
func (s Seat) Paint(scale float32) *image.RGBA {
	w, h := s.Size.X, s.Size.Y
	c := paint.NewCanvas(paint.Rect(-4, -h*0.14, w+8, h*1.14+5), scale)
	if s.Die.Out {
		s.Tint, s.Die = stone.Darker(0.25), scene.Die{Out: true}
	}
	radius := min(w*0.44, h*0.455)
	s.platform(c, paint.Rect(w/2-radius*1.14, h/2+radius*0.38, radius*2.28, radius*0.6))
	centre := paint.Pt(w/2, h/2-radius*0.12)
	paired := s.paired()
	if paired > 0 {
		s.roll(c, paint.Pt(centre.X+radius*0.66, centre.Y+radius*0.05), radius*0.58*paired, Faces)
	}
	centre = paint.Pt(centre.X-radius*0.4*paired, centre.Y+radius*0.02*paired)
	s.roll(c, centre, radius*(1-0.24*paired), 0)
	switch {
	case s.Die.Out:
		sign.Skull.Draw(c, paint.Square(paint.Pt(centre.X, centre.Y+radius*0.03), radius*0.5), paint.Ink)
	case s.Die.Life > Faces:
		s.total(c, paint.Pt(w/2, h/2+radius*0.76), radius)
	}
	return c.Image
}

// progress is how far the roll has gone, slowing as it ends.
func (s Seat) progress() float32 { return 1 - s.Die.Rolling*s.Die.Rolling }

// paired is how much of the second die is there, from 0 to 1.
func (s Seat) paired() float32 {
	there := func(life int) float32 { return paint.Clamp(float32(life - Faces)) }
	return there(s.Die.From) + (there(s.Die.Life)-there(s.Die.From))*s.progress()
}

// roll draws the die that counts the life above base.
func (s Seat) roll(c *paint.Canvas, centre scene.Point, radius float32, base int) {
	number := func(life int) int { return min(max(life-base, 1), Faces) }
	from, to, t := number(s.Die.From), number(s.Die.Life), s.progress()
	b := body{centre, radius, rolling(from, to, float64(t)), s.Tint, to, strconv.Itoa(to)}
	switch {
	case s.Die.Out:
		b.legend = ""
	case s.Die.Life <= 0 && base == 0:
		b.legend, b.color = strings.Replace(strconv.Itoa(s.Die.Life), "-", "−", 1), s.Tint.Mix(blood, t)
	}
	if from != to {
		b.centre.Y -= radius * 0.2 * float32(math.Sin(math.Pi*float64(t)))
	}
	shadow := paint.Rect(centre.X-radius*0.62, centre.Y+radius*0.66, radius*1.36, radius*0.3)
	c.Shadow(shadow, radius, radius*0.14, paint.Black.Alpha(0.55))
	b.draw(c)
}

// platform draws a low drum whose top fills the given rectangle.
func (s Seat) platform(c *paint.Canvas, top scene.Rect) {
	depth := top.H * 0.2
	c.Shadow(paint.Shift(top.Inset(2), 0, depth+2), top.H, 4, paint.Black.Alpha(0.45))
	side := paint.Across(top, s.Tint.Darker(0.6), s.Tint.Darker(0.2), s.Tint.Darker(0.55), s.Tint.Darker(0.75))
	c.Fill(paint.Oval(paint.Shift(top, 0, depth)), side)
	c.Fill(paint.Polygon(paint.Pt(top.X, top.Center().Y), paint.Pt(top.Right(), top.Center().Y),
		paint.Pt(top.Right(), top.Center().Y+depth), paint.Pt(top.X, top.Center().Y+depth)), side)
	c.Fill(paint.Oval(top), paint.Across(top, s.Tint, s.Tint.Lighter(0.5), s.Tint, s.Tint.Darker(0.3)))
	c.Fill(paint.Oval(paint.Rect(top.X+depth*0.6, top.Y+depth*0.25, top.W-depth*1.2, top.H-depth*0.6)),
		paint.Down(top, s.Tint.Darker(0.75), s.Tint.Darker(0.45)))
}

// total prints a life total that one die cannot show.
func (s Seat) total(c *paint.Canvas, centre scene.Point, radius float32) {
	style := typeset.Style{Font: typeset.Bold, Size: max(radius*0.56, 14), Color: paint.White, Align: scene.Center}
	text := strconv.Itoa(s.Die.Life)
	w, h := min(style.Width(text)+style.Size*0.9, s.Size.X), style.Size*1.16
	plate := paint.Rect(centre.X-w/2, centre.Y-h/2, w, h)
	c.Box(plate, h/2, paint.Down(plate, s.Tint.Darker(0.72), s.Tint.Darker(0.9)))
	c.Ring(plate, h/2, 1.2, s.Tint.Lighter(0.35))
	style.Squeezed(text, w-4).Write(c, text, plate)
}
