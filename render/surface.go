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
	r.batch.use(wood, ebiten.FilterNearest)
	for y := 0; y < size.Y; y += cell {
		for x := 0; x < size.X; x += cell {
			src := image.Pt(x, y).Mod(wood.bounds)
			for _, step := range corners(image.Rect(0, 0, min(cell, size.X-x), min(cell, size.Y-y))) {
				p, light := step.Add(image.Pt(x, y)), at.color
				light.ScaleWithColorScale(lamplight(float32(p.X)/float32(size.X), float32(p.Y)/float32(size.Y)))
				r.batch.add(point(at.box.Min.Add(p)), point(src.Add(step)), light)
			}
			r.batch.join(2)
		}
	}
}

// lamplight is the light at a fraction of the way across and down the table.
func lamplight(x, y float32) ebiten.ColorScale {
	return tinting(paint.Hex(0xfff6e8).Mix(paint.Hex(0x4d4a52), paint.Smooth(paint.Hypot(x-0.5, y-0.46)/0.78)))
}

// usePlain readies the batch for vertices that are just their colour, and returns the source to give them.
func (r *Renderer) usePlain() scene.Point {
	r.batch.use(r.shelves.blank.at(&r.store, widget.Blank{}, 1), ebiten.FilterNearest)
	return paint.Pt(1.5, 1.5)
}

func (r *Renderer) shade(n *scene.Node, at spot) {
	veil, plain := tinting(paint.Or(n.Tint, paint.Hex(0x0a0706)).Alpha(0.7*at.color.A())), r.usePlain()
	for _, corner := range corners(at.box) {
		r.batch.add(point(corner), plain, veil)
	}
	r.batch.join(2)
}
