package cardpaint

import (
	"image"
	"math/bits"
	"strconv"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	plate   = paint.Hex(0x17120f)
	pewter  = paint.Hex(0xcbbfa8)
	raised  = paint.Hex(0x8df59b)
	lowered = paint.Hex(0xff9484)
	warning = paint.Hex(0xffb23e)
	drowsy  = paint.Hex(0xa9d4ff)
)

func numerals(height float32, color paint.Color) typeset.Style {
	return typeset.Style{Font: typeset.Bold, Size: paint.Round(height * 0.78), Color: color, Align: scene.Center}
}

// markCanvas has a mark's shadow on it already.
func markCanvas(r scene.Rect, radius, scale float32) *paint.Canvas {
	c := paint.NewCanvas(r.Inset(-3), scale)
	c.Shadow(paint.Shift(r, 0, 1), radius, 2, paint.Black.Alpha(0.6))
	return c
}

// Stats is the plate with power and toughness. A changed pair has an arrow as well as a colour.
type Stats struct {
	Text    string
	Trend   scene.Trend
	Height  float32
	Loyalty bool // it is a planeswalker's, and shaped as a shield
}

func (s Stats) arrow() float32 {
	if s.Trend == scene.AsPrinted {
		return 0
	}
	return paint.Round(s.Height * 0.32)
}

func (s Stats) size() scene.Point {
	width := numerals(s.Height, plate).Width(s.Text) + s.Height*0.46
	if s.Loyalty {
		return paint.Pt(paint.Round(max(width, s.Height*1.25)), s.Height)
	}
	return paint.Pt(paint.Round(width+s.arrow()), s.Height)
}

// Paint draws the plate at the origin.
func (s Stats) Paint(scale float32) *image.RGBA {
	r := paint.Sized(s.size())
	c := markCanvas(r, s.Height*0.3, scale)
	s.draw(c, r, pewter)
	return c.Image
}

func (s Stats) draw(c *paint.Canvas, r scene.Rect, metal paint.Color) {
	if s.Loyalty {
		shield := paint.Rect(r.X-2, r.Y-2.5, r.W+4, r.H+5.5)
		sign.Shield.Draw(c, shield, paint.Down(shield, paint.White, pewter))
		sign.Shield.Draw(c, shield.Inset(1+r.H/18), paint.Down(r, plate.Lighter(0.2), plate))
		numerals(r.H, paint.White).Write(c, s.Text, paint.Shift(r, 0, -0.5))
		return
	}
	ink, arrow := paint.White, sign.Sign{}
	switch s.Trend {
	case scene.Raised:
		ink, metal, arrow = raised, raised.Darker(0.2), sign.Up
	case scene.Lowered:
		ink, metal, arrow = lowered, lowered.Darker(0.1), sign.Down
	case scene.AsPrinted:
	}
	c.Box(r, r.H*0.3, paint.Down(r, plate.Lighter(0.13), plate))
	c.Ring(r, r.H*0.3, r.H/17, paint.Down(r, metal.Lighter(0.2), metal.Darker(0.4)))
	arrow.Draw(c, paint.Square(paint.Pt(r.X+r.H*0.17+s.arrow()/2, r.Center().Y), s.arrow()), ink)
	numerals(r.H, ink).Write(c, s.Text, paint.Rect(r.X+s.arrow(), r.Y, r.W-s.arrow(), r.H))
}

// Tally says what a Chip counts.
type Tally uint8

// The tallies.
const (
	Counters Tally = iota
	Damage
	Copies
	Hone
)

// Chip is a count that lies on a card.
type Chip struct {
	Tally  Tally
	Count  int
	Height float32
}

// Paint draws the chip at the origin.
func (p Chip) Paint(scale float32) *image.RGBA {
	text := [...]string{Counters: "+", Damage: "−", Copies: "×", Hone: "hone "}[p.Tally] + strconv.Itoa(p.Count)
	r, radius := paint.Rect(0, 0, paint.Round(numerals(p.Height, plate).Width(text)+p.Height*0.45), p.Height), p.Height/2
	fill := [...]paint.Color{
		Counters: paint.Hex(0x1d8a45), Damage: paint.Hex(0xcf2a20), Copies: paint.Cream, Hone: paint.Hex(0x3d6f9c),
	}[p.Tally]
	if p.Tally == Damage {
		radius = 2
	}
	c := markCanvas(r, radius, scale)
	c.Box(r, radius, paint.Down(r, fill.Lighter(0.1), fill.Darker(0.22)))
	c.Ring(r, radius, 1, fill.Lighter(0.6))
	numerals(p.Height, fill.Legible()).Write(c, text, r)
	return c.Image
}

// Bearer is the badge of a Ring-bearer, or of a commander.
type Bearer struct {
	Side      float32
	Commander bool
}

// Paint draws the badge at the origin.
func (b Bearer) Paint(scale float32) *image.RGBA {
	r := paint.Rect(0, 0, b.Side, b.Side)
	c := markCanvas(r, b.Side/2, scale)
	c.Halo(r, b.Side/2, 3, warning)
	c.Box(r, b.Side/2, plate)
	mark := sign.Ring
	if b.Commander {
		mark = sign.Rank
	}
	mark.Draw(c, r.Inset(b.Side/10), paint.Slant(r, paint.White, paint.Gold, warning.Darker(0.2)))
	return c.Image
}

// Badges is a row of icons, led by the tap symbol if Tapped. Those that do not fit Room become a plus sign.
type Badges struct {
	Icons  scene.Icons
	Tapped bool
	Side   float32
	Room   int
}

func (b Badges) count() int {
	n := bits.OnesCount32(uint32(b.Icons))
	if b.Tapped {
		n++
	}
	return n
}

// Paint draws the row at the origin.
func (b Badges) Paint(scale float32) *image.RGBA {
	shown := min(b.count(), b.Room)
	row := paint.Rect(0, 0, float32(shown)*b.Side, b.Side)
	c := paint.NewCanvas(row.Inset(-3), scale)
	c.Box(row, b.Side*0.3, plate.Alpha(0.88))
	cell, rest := paint.Rect(0, 0, b.Side, b.Side), b.Icons
	for i := range shown {
		if i == 0 && b.Tapped {
			typeset.Symbol(c, "T", cell)
		} else {
			first := rest & -rest
			rest &^= first
			drawIcon(c, first, cell)
		}
		cell.X += b.Side
	}
	if rest != 0 {
		more := paint.Square(paint.Pt(row.Right()-1, 1), 7)
		c.Box(more.Inset(-0.5), 4, plate)
		sign.Plus.Draw(c, more.Inset(0.5), paint.Gold)
	}
	return c.Image
}

// drawIcon sets the passing states apart from the keywords by filling their cells.
func drawIcon(c *paint.Canvas, icon scene.Icons, cell scene.Rect) {
	ink := paint.Cream
	if fill, passing := map[scene.Icons]paint.Color{scene.Asleep: drowsy, scene.Goaded: warning}[icon]; passing {
		c.Box(cell, cell.W*0.3, fill)
		ink = paint.Ink
	}
	sign.Icons[icon].Draw(c, cell.Inset(cell.W*0.12), ink)
}
