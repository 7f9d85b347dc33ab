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
	if s.turn == 1 { // back onto whole pixels, or a sideways card would blur
		x, y := m.Apply(0, 0)
		m.Translate(math.Round(x)-x, math.Round(y)-y)
	}
	m.Translate(float64(s.box.Min.X), float64(s.box.Min.Y))
	return m
}

func (s spot) filter() ebiten.Filter {
	if s.turn != 0 {
		return ebiten.FilterLinear
	}
	return ebiten.FilterNearest
}

// put draws a sprite that was painted for the spot's size.
func (r *Renderer) put(s *sprite, at spot) { r.putPart(s, s.bounds, at.box.Size(), at) }

// putPart draws part of a sprite that was painted for a size in pixels.
func (r *Renderer) putPart(s *sprite, part image.Rectangle, size image.Point, at spot) {
	place, filter := at.placement(), at.filter()
	if size != at.box.Size() {
		var stretch ebiten.GeoM
		stretch.Scale(float64(at.box.Dx())/float64(size.X), float64(at.box.Dy())/float64(size.Y))
		stretch.Concat(place)
		place, filter = stretch, ebiten.FilterLinear
	}
	r.batch.use(s, filter)
	r.batch.quad(part, part, &place, at.color)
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
	r.batch.use(s, at.filter())
	for j, row := range r.rows {
		for i, column := range r.columns {
			if fill != hollow || i != 1 || j != 1 {
				src := image.Rect(column.src[0], row.src[0], column.src[1], row.src[1])
				r.batch.quad(src, image.Rect(column.dst[0], row.dst[0], column.dst[1], row.dst[1]), &place, at.color)
			}
		}
	}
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
