package paint

import (
	"fmt"
	"image"
	"image/draw"
	"math"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Shape is an area, given by the straight edges around it in any order.
type Shape []Edge

// Edge is one side of a Shape.
type Edge struct{ From, To scene.Point }

// Polygon is the shape with the given corners.
func Polygon(corners ...scene.Point) Shape {
	s := make(Shape, len(corners))
	for i, p := range corners {
		s[i] = Edge{p, corners[(i+1)%len(corners)]}
	}
	return s
}

// Oval is the ellipse that fills r.
func Oval(r scene.Rect) Shape { return Star(r, 32, 1) }

// Star fills r with a number of points, one straight up, whose notches lie at waist of the radius.
func Star(r scene.Rect, points int, waist float32) Shape {
	corners, centre := make([]scene.Point, 2*points), r.Center()
	for i := range corners {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		reach := [2]float32{0.5, waist / 2}[i%2]
		corners[i] = Pt(centre.X+float32(sin)*r.W*reach, centre.Y-float32(cos)*r.H*reach)
	}
	return Polygon(corners...)
}

// Segment is a straight line of a width.
func Segment(a, b scene.Point, width float32) Shape {
	k := width / 2 / max(Hypot(b.X-a.X, b.Y-a.Y), 1e-3)
	dx, dy := (a.Y-b.Y)*k, (b.X-a.X)*k
	return Polygon(Pt(a.X+dx, a.Y+dy), Pt(b.X+dx, b.Y+dy), Pt(b.X-dx, b.Y-dy), Pt(a.X-dx, a.Y-dy))
}

// Area is the inside of an SVG path. It panics if the path is malformed.
func Area(path string) Shape { return Trace(compile(path).AddTo) }

// Stroke is a round-ended line of a width along an SVG path. It panics if the path is malformed.
func Stroke(path string, width float32) Shape {
	var t tracer
	pen := rasterx.NewStroker(0, 0, &t)
	pen.SetStroke(fixed.Int26_6(width*64), 4*64, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	compile(path).AddTo(pen)
	return t.shape
}

// Trace is the inside of the curves that outline adds.
func Trace(outline func(rasterx.Adder)) Shape {
	var t tracer
	pen := rasterx.NewFiller(0, 0, &t)
	outline(pen)
	pen.Stop(true)
	return t.shape
}

func compile(path string) rasterx.Path {
	var cursor oksvg.PathCursor
	if err := cursor.CompilePath(path); err != nil {
		panic(fmt.Sprintf("paint: path %q: %v", path, err))
	}
	return cursor.Path
}

// tracer keeps the edges that rasterx flattens curves into, where a Scanner would draw them.
type tracer struct {
	rasterx.Scanner
	shape Shape
	pen   scene.Point
}

func (t *tracer) SetBounds(_, _ int)      {}
func (t *tracer) SetWinding(bool)         {}
func (t *tracer) Clear()                  {}
func (t *tracer) Start(p fixed.Point26_6) { t.pen = Pt(float32(p.X)/64, float32(p.Y)/64) }

func (t *tracer) Line(p fixed.Point26_6) {
	from := t.pen
	t.Start(p)
	t.shape = append(t.shape, Edge{from, t.pen})
}

// Map returns s with every corner moved by f.
func (s Shape) Map(f func(scene.Point) scene.Point) Shape {
	moved := make(Shape, len(s))
	for i, e := range s {
		moved[i] = Edge{f(e.From), f(e.To)}
	}
	return moved
}

// Bounds is the smallest rectangle around s.
func (s Shape) Bounds() scene.Rect {
	if len(s) == 0 {
		return scene.Rect{}
	}
	lo, hi := s[0].From, s[0].From
	for _, e := range s {
		lo, hi = Pt(min(lo.X, e.To.X), min(lo.Y, e.To.Y)), Pt(max(hi.X, e.To.X), max(hi.Y, e.To.Y))
	}
	return Rect(lo.X, lo.Y, hi.X-lo.X, hi.Y-lo.Y)
}

// Mask is how much of each pixel s covers at a scale.
func (s Shape) Mask(scale float32) *image.Alpha {
	if len(s) == 0 {
		return &image.Alpha{}
	}
	mask := image.NewAlpha(covering(s.Bounds(), scale).Inset(-1))
	x, y := float32(mask.Rect.Min.X), float32(mask.Rect.Min.Y)
	r := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	r.DrawOp = draw.Src
	for _, e := range s {
		r.MoveTo(e.From.X*scale-x, e.From.Y*scale-y)
		r.LineTo(e.To.X*scale-x, e.To.Y*scale-y)
	}
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
