package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// spot is where and how a sprite is drawn.
type spot struct {
	box   image.Rectangle // in pixels
	turn  float32         // quarter turns clockwise about the middle of box
	color ebiten.ColorScale
}

// spot puts a rectangle on whole pixels. Its size there does not depend on its position, so that moving paints nothing.
func (r *Renderer) spot(rect scene.Rect, fade float32) spot {
	corner := r.pixels(paint.Pt(rect.X, rect.Y))
	s := spot{box: image.Rectangle{corner, corner.Add(r.pixels(paint.Pt(rect.W, rect.H)))}}
	s.color.ScaleAlpha(1 - paint.Clamp(fade))
	return s
}

func (r *Renderer) pixels(p scene.Point) image.Point {
	return image.Pt(int(paint.Round(p.X*r.scale)), int(paint.Round(p.Y*r.scale)))
}

// size is the size of a spot in layout units.
func (r *Renderer) size(at spot) scene.Point {
	return paint.Pt(float32(at.box.Dx())/r.scale, float32(at.box.Dy())/r.scale)
}

// capped is the size at which to paint something that will be stretched to fill a spot.
func (r *Renderer) capped(at spot, width, height float32) scene.Point {
	size := r.size(at)
	return paint.Pt(min(size.X, paint.Snap(width, r.scale)), min(size.Y, paint.Snap(height, r.scale)))
}

// dimmed returns the spot with less light on it.
func (s spot) dimmed(light float32) spot {
	s.color.Scale(light, light, light, 1)
	return s
}

// placement takes a point measured from the spot's corner to the screen.
func (s spot) placement() (m ebiten.GeoM) {
	if s.turn != 0 {
		w, h := float64(s.box.Dx())/2, float64(s.box.Dy())/2
		m.Translate(-w, -h)
		m.Rotate(float64(s.turn) * math.Pi / 2)
		m.Translate(w, h)
	}
	m.Translate(float64(s.box.Min.X), float64(s.box.Min.Y))
	return m
}

// put draws a sprite that was painted for the spot's size.
func (r *Renderer) put(s *sprite, at spot) { r.putScaled(s, at.box.Size(), at) }

// putScaled draws a sprite that was painted for a size in pixels.
func (r *Renderer) putScaled(s *sprite, size image.Point, at spot) {
	if s.image == nil {
		return
	}
	options := ebiten.DrawImageOptions{ColorScale: at.color, DisableMipmaps: true}
	options.GeoM.Translate(float64(s.bounds.Min.X), float64(s.bounds.Min.Y))
	if size != at.box.Size() || at.turn != 0 {
		options.Filter = ebiten.FilterLinear
		options.GeoM.Scale(float64(at.box.Dx())/float64(size.X), float64(at.box.Dy())/float64(size.Y))
	}
	options.GeoM.Concat(at.placement())
	r.dst.DrawImage(s.image, &options)
}

// putStretched draws a sprite painted at a smaller size by repeating its middle
// row and column. If it is hollow, the part where they cross is left out.
func (r *Renderer) putStretched(s *sprite, size scene.Point, at spot, hollow bool) {
	painted := r.pixels(size)
	if painted == at.box.Size() {
		r.put(s, at)
		return
	}
	srcX, dstX := slice(s.bounds.Min.X, s.bounds.Max.X, painted.X, at.box.Dx())
	srcY, dstY := slice(s.bounds.Min.Y, s.bounds.Max.Y, painted.Y, at.box.Dy())
	place := at.placement()
	for row := range 3 {
		for column := range 3 {
			if hollow && row == 1 && column == 1 {
				continue
			}
			for corner := range 4 {
				i, j := column+corner%2, row+corner/2
				x, y := place.Apply(float64(dstX[i]), float64(dstY[j]))
				r.mesh.add(paint.Pt(float32(x), float32(y)), paint.Pt(srcX[i], srcY[j]), at.color)
			}
			r.mesh.join(2)
		}
	}
	filter := ebiten.FilterNearest
	if at.turn != 0 {
		filter = ebiten.FilterLinear
	}
	r.mesh.flush(r.dst, s, filter)
}

// slice cuts one axis of a sprite in three around its middle pixel, and says where the cuts go when it is made longer.
func slice(lo, hi, painted, wanted int) (src, dst [4]float32) {
	middle, extra := painted/2, wanted-painted
	src = [4]float32{0, float32(middle - lo), float32(middle + 1 - lo), float32(hi - lo)}
	dst = [4]float32{float32(lo), float32(middle), float32(middle + 1 + extra), float32(hi + extra)}
	return src, dst
}

// mesh gathers triangles that share a sprite.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (m *mesh) add(dst, src scene.Point, color ebiten.ColorScale) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: dst.X, DstY: dst.Y, SrcX: src.X, SrcY: src.Y,
		ColorR: color.R(), ColorG: color.G(), ColorB: color.B(), ColorA: color.A(),
	})
}

// join fills in between the last two rows of n vertices.
func (m *mesh) join(n uint32) {
	for i := uint32(len(m.vertices)) - 2*n; i < uint32(len(m.vertices))-n-1; i++ {
		m.indices = append(m.indices, i, i+1, i+n, i+1, i+n, i+n+1)
	}
}

func (m *mesh) flush(dst *ebiten.Image, s *sprite, filter ebiten.Filter) {
	dst.DrawTriangles32(m.vertices, m.indices, s.image, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: filter, DisableMipmaps: true,
	})
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}

// tinting is the scale that turns white into c.
func tinting(c paint.Color) (s ebiten.ColorScale) {
	s.Scale(c.R*c.A, c.G*c.A, c.B*c.A, c.A)
	return s
}
