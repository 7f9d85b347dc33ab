package art

import (
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

type point struct{ x, y float64 }

func (p point) distance(q point) float64 {
	dx, dy := p.x-q.x, p.y-q.y
	return math.Sqrt(dx*dx + dy*dy)
}

func (p point) toward(q point, t float64) point { return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

func (p point) step(angle, length float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x + cos*length, p.y + sin*length}
}

// polyline is a run of points in pixels.
type polyline []point

func (l polyline) length() (total float64) {
	for i := 1; i < len(l); i++ {
		total += l[i].distance(l[i-1])
	}
	return total
}

// outline gives the polygons that the shape covers once view has taken it to pixels.
func (s shape) outline(view rasterx.Matrix2D) []polyline {
	t := tracer{transform: view.Mult(s.transform)}
	s.path.AddTo(&t)
	if s.strokeWidth == 0 {
		return t.lines
	}
	m := t.transform
	radius := s.strokeWidth / 2 * math.Sqrt(math.Abs(m.A*m.D-m.B*m.C))
	for i, line := range t.lines {
		t.lines[i] = line.stroked(radius, s.nib)
	}
	return t.lines
}

// stroked goes out along one side of the line and back along the other. The stroker in rasterx cannot vary its width.
func (l polyline) stroked(radius float64, width nib) polyline {
	back := slices.Clone(l)
	slices.Reverse(back)
	return append(
		l.side(func(t float64) float64 { return radius * width(t) }),
		back.side(func(t float64) float64 { return radius * width(1-t) })...)
}

// side is the left edge of a stroke, with round joins and a round cap at its end.
func (l polyline) side(radiusAt func(t float64) float64) (edge polyline) {
	const arcStep = 0.35 // radians
	total, gone := l.length(), 0.0
	heading := func(i int) float64 { return math.Atan2(l[i].y-l[i-1].y, l[i].x-l[i-1].x) }
	for i := 1; i < len(l); i++ {
		normal := heading(i) - math.Pi/2
		edge = append(edge, l[i-1].step(normal, radiusAt(gone/total)))
		gone += l[i].distance(l[i-1])
		radius, turn := radiusAt(gone/total), math.Pi
		if i+1 < len(l) {
			turn = math.Remainder(heading(i+1)-heading(i), 2*math.Pi)
		}
		edge = append(edge, l[i].step(normal, radius))
		for angle := arcStep; angle < turn; angle += arcStep {
			edge = append(edge, l[i].step(normal+angle, radius))
		}
	}
	return edge
}

// tracer is a rasterx.Adder that flattens a path to polylines.
type tracer struct {
	transform rasterx.Matrix2D
	lines     []polyline
	pen       point
}

func (t *tracer) pixel(p fixed.Point26_6) point {
	x, y := t.transform.Transform(float64(p.X)/64, float64(p.Y)/64)
	return point{x, y}
}

func (t *tracer) lineTo(p point) {
	if p.distance(t.pen) > 1e-3 {
		last := &t.lines[len(t.lines)-1]
		*last, t.pen = append(*last, p), p
	}
}

func (t *tracer) curveTo(b, c, d point) {
	a := t.pen
	steps := 2 + math.Ceil(math.Sqrt(polyline{a, b, c, d}.length()))
	for i := 1.0; i <= steps; i++ {
		k := i / steps
		middle := b.toward(c, k)
		t.lineTo(a.toward(b, k).toward(middle, k).toward(middle.toward(c.toward(d, k), k), k))
	}
}

func (t *tracer) Start(a fixed.Point26_6) {
	t.pen = t.pixel(a)
	t.lines = append(t.lines, polyline{t.pen})
}

// Line adds the midpoint too, so that a straight brush stroke has somewhere to swell.
func (t *tracer) Line(b fixed.Point26_6) {
	t.lineTo(t.pen.toward(t.pixel(b), 0.5))
	t.lineTo(t.pixel(b))
}

func (t *tracer) QuadBezier(b, c fixed.Point26_6) {
	control, end := t.pixel(b), t.pixel(c)
	t.curveTo(t.pen.toward(control, 2.0/3), end.toward(control, 2.0/3), end)
}

func (t *tracer) CubeBezier(b, c, d fixed.Point26_6) { t.curveTo(t.pixel(b), t.pixel(c), t.pixel(d)) }

func (t *tracer) Stop(closeLoop bool) {
	if closeLoop && len(t.lines) > 0 {
		t.lineTo(t.lines[len(t.lines)-1][0])
	}
}
