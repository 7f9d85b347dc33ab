package cardpaint

import (
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var spectrum = [...]paint.Color{
	paint.Hex(0xff6fb5), paint.Hex(0xffd45e), paint.Hex(0x7dffa0), paint.Hex(0x5fd8ff), paint.Hex(0xb58cff),
}

// rainbow runs twice through the spectrum across r.
func rainbow(r scene.Rect, alpha float32) paint.Gradient {
	colors := make([]paint.Color, 2*len(spectrum))
	for i := range colors {
		colors[i] = spectrum[i%len(spectrum)].Alpha(alpha)
	}
	return paint.Slant(r, colors...)
}

// sheen tints a part of a foil, before any words go on it.
func (p *painter) sheen(r scene.Rect, radius, strength float32) {
	if p.foil {
		p.Box(r, radius, rainbow(r, strength))
	}
}

// shimmer lays colour, streaks of light and sparkles on a foil's picture, so that it needs no motion to be told.
func (p *painter) shimmer(r scene.Rect, radius float32) {
	if !p.foil {
		return
	}
	p.sheen(r, radius, 0.3)
	dull := paint.White.Alpha(0)
	bright, faint, middling := paint.White.Alpha(0.45), paint.White.Alpha(0.2), paint.White.Alpha(0.3)
	sheen := paint.Slant(r, dull, dull, dull, bright, dull, faint, dull, dull, dull, dull, dull, middling, dull, dull)
	p.Box(r, radius, sheen)
	side := min(r.W, r.H)
	sparkles := [...]struct{ x, y, size float32 }{
		{0.16, 0.28, 0.26}, {0.3, 0.13, 0.12}, {0.86, 0.72, 0.2}, {0.76, 0.87, 0.1},
	}
	for _, s := range sparkles {
		p.sparkle(paint.Pt(r.X+r.W*s.x, r.Y+r.H*s.y), side*s.size)
	}
}

func (p *painter) sparkle(at scene.Point, size float32) {
	star := paint.Square(at, size)
	p.Fill(paint.Star(star.Inset(-0.8), 4, 0.3), edge.Alpha(0.35))
	p.Fill(paint.Star(star, 4, 0.22), paint.White)
}
