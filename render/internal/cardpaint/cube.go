package cardpaint

import (
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// cube paints a six-sided die, seen a little from above and from the right, with the Note's symbol on its near face.
func (p *painter) cube(r scene.Rect) {
	depth, stone := r.W*0.2, paint.Hex(0x5a47b0)
	near := paint.Rect(r.X, r.Y+depth, r.W-depth, r.H-depth)
	const layers = 12
	for i := range layers {
		back := depth * float32(layers-i) / layers
		slice := paint.Shift(near, back, -back)
		sides := paint.Slant(slice, stone.Lighter(0.55), stone.Lighter(0.35), stone.Darker(0.45), stone.Darker(0.6))
		p.Box(slice, r.W/8, sides)
	}
	p.Box(near, r.W/8, paint.Slant(near, stone.Lighter(0.2), stone, stone.Darker(0.3)))
	p.Ring(near, r.W/8, 1, stone.Lighter(0.6).Alpha(0.7))
	for _, symbol := range typeset.Symbols(p.Note) {
		typeset.Symbol(p.Canvas, symbol, near.Inset(near.W*0.13))
	}
}
