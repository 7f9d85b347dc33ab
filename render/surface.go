package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// surface lays the wood in cells whose corners carry the lamplight, so that grain and vignette cost one pass.
func (r *Renderer) surface(at spot) {
	zoom := min(max(paint.Round(r.scale), 1), 3)
	wood, cell := r.shelves.wood.at(&r.store, widget.Wood{}, zoom), int(zoom)*widget.WoodHeight/4
	size := at.box.Size()
	for y := 0; y < size.Y; y += cell {
		for x := 0; x < size.X; x += cell {
			src := image.Pt(x, y).Mod(wood.bounds)
			for corner := range 4 {
				step := image.Pt(min(corner%2*cell, size.X-x), min(corner/2*cell, size.Y-y))
				p := step.Add(image.Pt(x, y))
				light := at.color
				light.ScaleWithColorScale(lamplight(float32(p.X)/float32(size.X), float32(p.Y)/float32(size.Y)))
				r.mesh.add(point(at.box.Min.Add(p)), point(src.Add(step)), light)
			}
			r.mesh.join(2)
		}
	}
	r.mesh.flush(r.dst, wood, ebiten.FilterNearest)
}

// lamplight is the light at a fraction of the way across and down the table.
func lamplight(x, y float32) ebiten.ColorScale {
	return tinting(paint.Hex(0xfff6e8).Mix(paint.Hex(0x4d4a52), paint.Smooth(paint.Hypot(x-0.5, y-0.46)/0.78)))
}

func point(p image.Point) scene.Point { return paint.Pt(float32(p.X), float32(p.Y)) }

// blankTexel is a point in the middle of widget.Blank.
var blankTexel = paint.Pt(1.5, 1.5)

func (r *Renderer) flushPlain() {
	r.mesh.flush(r.dst, r.shelves.blank.at(&r.store, widget.Blank{}, 1), ebiten.FilterNearest)
}

func (r *Renderer) shade(n *scene.Node, at spot) {
	veil := tinting(paint.Or(n.Tint, paint.Hex(0x0a0706)).Alpha(0.7 * at.color.A()))
	lo, hi := point(at.box.Min), point(at.box.Max)
	for _, corner := range paint.Corners(paint.Rect(lo.X, lo.Y, hi.X-lo.X, hi.Y-lo.Y)) {
		r.mesh.add(corner.At, blankTexel, veil)
	}
	r.mesh.join(2)
	r.flushPlain()
}
