package widget

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var glowColors = map[scene.Glow]paint.Color{
	scene.GlowPlayable:  paint.Hex(0x5cf2c8),
	scene.GlowTarget:    paint.Hex(0xffd84a),
	scene.GlowSelected:  paint.Hex(0xfff3c9),
	scene.GlowAttacking: paint.Hex(0xff5a3c),
	scene.GlowBlocking:  paint.Hex(0x62b8ff),
	scene.GlowPaying:    paint.Hex(0xd69bff),
	scene.GlowActive:    paint.Gold,
}

// Aura is what surrounds a node: its glow, the light of the pointer and the keyboard's ring.
// All its ornament is at the corners, so that it can be stretched.
type Aura struct {
	Size             scene.Point
	Radius           float32
	Glow             scene.Glow
	Hovered, Focused bool
}

// Paint draws the aura, leaving the node's own rectangle clear.
func (a Aura) Paint(scale float32) *image.RGBA {
	r := paint.Sized(a.Size)
	c := paint.NewCanvas(r.Inset(-10), scale)
	if a.Hovered {
		c.Halo(r, a.Radius, 9, paint.White.Alpha(0.45))
	}
	a.glow(c, glowColors[a.Glow])
	if a.Hovered {
		c.Ring(r, a.Radius, 1, paint.White.Alpha(0.85))
	}
	if a.Focused {
		gap := float32(2)
		if a.Glow != scene.NoGlow {
			gap = 4
		}
		a.line(c, gap-1, 4, paint.Black.Alpha(0.85))
		a.line(c, gap, 2, paint.White)
	}
	a.seal(c, glowColors[a.Glow])
	return c.Image
}

// line draws around the node, leaving a gap.
func (a Aura) line(c *paint.Canvas, gap, width float32, color paint.Color) {
	out := paint.Snap(gap, c.Scale) + paint.Snap(width, c.Scale)
	c.Ring(paint.Sized(a.Size).Inset(-out), a.Radius+out, width, color)
}

func (a Aura) glow(c *paint.Canvas, color paint.Color) {
	if a.Glow == scene.NoGlow {
		return
	}
	r := paint.Sized(a.Size)
	halo := func(strength float32) { c.Halo(r, a.Radius, 9, color.Alpha(strength)) }
	switch a.Glow {
	case scene.GlowPlayable:
		halo(0.75)
		a.line(c, 0, 2, color)
	case scene.GlowTarget:
		halo(0.5)
		a.line(c, 0, 1, color.Alpha(0.8))
		brackets(c, r.Inset(-4), min(15, r.H*0.45), color)
	case scene.GlowSelected:
		halo(0.7)
		a.line(c, 0, 3, color)
	case scene.GlowAttacking:
		halo(0.85)
		for _, at := range paint.Corners(r) {
			c.Fill(paint.Polygon(at.Step(-7, -7), at.Step(8, -1), at.Step(1, 1), at.Step(-1, 8)), color)
		}
		a.line(c, 0, 2, color)
	case scene.GlowBlocking:
		halo(0.45)
		a.line(c, 0, 2, color)
		a.line(c, 3, 1, color.Lighter(0.4))
	case scene.GlowPaying:
		halo(0.55)
		a.line(c, 0, 1.5, color)
	case scene.GlowActive:
		halo(0.42)
		c.Ring(r, a.Radius, 2, color)
		for _, at := range paint.Corners(r) {
			c.Fill(paint.Star(paint.Square(at.Step(a.Radius*0.36, a.Radius*0.36), 15), 4, 0.42), color.Lighter(0.45))
		}
	case scene.NoGlow:
	}
}

func brackets(c *paint.Canvas, r scene.Rect, arm float32, color paint.Color) {
	for _, at := range paint.Corners(r) {
		c.Fill(paint.Polygon(at.At, at.Step(arm, 0), at.Step(arm, 3), at.Step(3, 3), at.Step(3, arm), at.Step(0, arm)), color)
	}
}

// seal pins a small sign to the top left corner, for the glows that have one.
func (a Aura) seal(c *paint.Canvas, color paint.Color) {
	signs := map[scene.Glow]sign.Sign{
		scene.GlowSelected: sign.Check, scene.GlowBlocking: sign.Shield, scene.GlowPaying: sign.Tap,
	}
	if s, ok := signs[a.Glow]; ok {
		r := paint.Rect(-8, -8, 14, 14)
		c.Box(r.Inset(-1), 8, paint.Ink)
		c.Box(r, 7, color)
		s.Draw(c, r.Inset(2.5), paint.Ink)
	}
}
