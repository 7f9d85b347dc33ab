package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func (r *Renderer) surface(at spot) {
	r.layLit(r.shelves.wood.at(&r.store, widget.Wood{}, r.zoom()), at)
}

// zoom is the scale of a texture that repeats, which must be a whole number to meet itself.
func (r *Renderer) zoom() float32 { return min(max(paint.Round(r.scale), 1), 3) }

// layLit repeats a texture in cells whose corners carry the lamplight, so that grain and vignette cost one pass.
func (r *Renderer) layLit(texture *sprite, at spot) {
	cell, size := int(r.zoom())*widget.Cell, at.box.Size()
	r.batch.use(texture, ebiten.FilterNearest)
	for y := 0; y < size.Y; y += cell {
		for x := 0; x < size.X; x += cell {
			src := image.Pt(x, y).Mod(texture.bounds)
			for _, step := range corners(image.Rect(0, 0, min(cell, size.X-x), min(cell, size.Y-y))) {
				p, light := step.Add(image.Pt(x, y)), at.color
				light.ScaleWithColorScale(lamplight(float32(p.X)/float32(size.X), float32(p.Y)/float32(size.Y)))
				r.batch.add(point(at.box.Min.Add(p)), point(src.Add(step)), light)
			}
			r.batch.join(2)
		}
	}
}

func (r *Renderer) felt(at spot) {
	const under = 4 // how far the rail reaches over the cloth's square corners
	cloth := at
	cloth.box = at.box.Inset(int(under * r.scale))
	r.layLit(r.shelves.naps.at(&r.store, widget.Nap{}, r.zoom()), cloth)
	rail := widget.Rail{Size: r.capped(at, 96, 96)}
	r.putExtended(r.shelves.rails.get(r, rail), rail.Size, at, hollow)
}

// place lays a pool of a seat's colour on the felt, inside a seam.
func (r *Renderer) place(n *scene.Node, at spot) {
	const cells = 8
	lit := n.On || n.Glow != scene.NoGlow
	tint, strength, plain := paint.Or(n.Tint, paint.Black), 0.25*at.color.A(), r.usePlain()
	if lit {
		strength *= 1.4
	}
	for row := range cells + 1 {
		for column := range cells + 1 {
			x, y := float32(column)/cells, float32(row)/cells
			pool := paint.Smooth(2.4*min(x, 1-x)+0.1) * paint.Smooth(2.6*min(y, 1-y)+0.1)
			p := paint.Pt(float32(at.box.Min.X)+x*float32(at.box.Dx()), float32(at.box.Min.Y)+y*float32(at.box.Dy()))
			r.batch.add(p, plain, tinting(tint.Alpha(strength*pool)))
		}
		if row > 0 {
			r.batch.join(cells + 1)
		}
	}
	seam := widget.Seam{Size: r.capped(at, 80, 80), Tint: n.Tint, Lit: lit}
	r.putExtended(r.shelves.seams.get(r, seam), seam.Size, at, hollow)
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
