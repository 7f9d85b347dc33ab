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

// filling is how a sprite is extended to fill a larger spot.
type filling uint8

const (
	stretched filling = iota // by widening its middle row and column
	hollow                   // likewise, leaving out the part where they cross
	tiled                    // by repeating its third quarter, which keeps a texture
)

// putExtended draws a sprite that was painted at a smaller size.
func (r *Renderer) putExtended(s *sprite, size scene.Point, at spot, fill filling) {
	painted := r.pixels(size)
	if painted == at.box.Size() {
		r.put(s, at)
		return
	}
	r.columns = fill.spans(r.columns[:0], s.bounds.Min.X, s.bounds.Max.X, painted.X, at.box.Dx())
	r.rows = fill.spans(r.rows[:0], s.bounds.Min.Y, s.bounds.Max.Y, painted.Y, at.box.Dy())
	place := at.placement()
	for j, row := range r.rows {
		for i, column := range r.columns {
			if fill == hollow && i == 1 && j == 1 {
				continue
			}
			for corner := range 4 {
				x, y := place.Apply(float64(column.dst[corner%2]), float64(row.dst[corner/2]))
				src := image.Pt(column.src[corner%2], row.src[corner/2]).Sub(s.bounds.Min)
				r.mesh.add(paint.Pt(float32(x), float32(y)), point(src), at.color)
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

// span is a run of a sprite's pixels along one axis, and where it is drawn.
type span struct{ src, dst [2]int }

// spans cuts a sprite that reaches from lo to hi at its middle, and appends what makes it up to the wanted length.
func (f filling) spans(spans []span, lo, hi, painted, wanted int) []span {
	middle := painted / 2
	end := middle + wanted - painted
	spans = append(spans, span{[2]int{lo, middle}, [2]int{lo, middle}})
	if f != tiled {
		spans = append(spans, span{[2]int{middle, middle + 1}, [2]int{middle, end}})
	}
	for at, step := middle, max(painted/4, 1); f == tiled && at < end; at += step {
		n := min(step, end-at)
		spans = append(spans, span{[2]int{middle, middle + n}, [2]int{at, at + n}})
	}
	return append(spans, span{[2]int{middle, hi}, [2]int{end, end + hi - middle}})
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
