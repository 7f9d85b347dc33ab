package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// batch gathers triangles for as long as they can be drawn in one call.
type batch struct {
	dst, page *ebiten.Image
	filter    ebiten.Filter
	shift     scene.Point // from the current sprite's pixels to the page's
	vertices  []ebiten.Vertex
	indices   []uint32
}

// use makes a sprite the source of the vertices that follow.
func (b *batch) use(s *sprite, filter ebiten.Filter) {
	if s.page != b.page || filter != b.filter {
		b.flush()
	}
	b.page, b.filter, b.shift = s.page, filter, point(s.shift)
}

func (b *batch) add(dst, src scene.Point, color ebiten.ColorScale) {
	b.vertices = append(b.vertices, ebiten.Vertex{
		DstX: dst.X, DstY: dst.Y, SrcX: src.X + b.shift.X, SrcY: src.Y + b.shift.Y,
		ColorR: color.R(), ColorG: color.G(), ColorB: color.B(), ColorA: color.A(),
	})
}

// join fills in between the last two rows of n vertices.
func (b *batch) join(n uint32) {
	for i := uint32(len(b.vertices)) - 2*n; i < uint32(len(b.vertices))-n-1; i++ {
		b.indices = append(b.indices, i, i+1, i+n, i+1, i+n, i+n+1)
	}
}

// quad draws the src part of the sprite in dst, moved by place.
func (b *batch) quad(src, dst image.Rectangle, place *ebiten.GeoM, color ebiten.ColorScale) {
	from, to := corners(src), corners(dst)
	for i := range to {
		x, y := place.Apply(float64(to[i].X), float64(to[i].Y))
		b.add(paint.Pt(float32(x), float32(y)), point(from[i]), color)
	}
	b.join(2)
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.dst.DrawTriangles32(b.vertices, b.indices, b.page, &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: b.filter, DisableMipmaps: true,
		})
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

// corners are in two rows, as join wants them.
func corners(r image.Rectangle) [4]image.Point {
	return [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
}

func point(p image.Point) scene.Point { return paint.Pt(float32(p.X), float32(p.Y)) }

// tinting is the scale that turns white into c.
func tinting(c paint.Color) (s ebiten.ColorScale) {
	s.Scale(c.R*c.A, c.G*c.A, c.B*c.A, c.A)
	return s
}
