package die

import (
	"math"
	"strconv"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	eye  = vector{0, 0, 5.5}
	lamp = vector{-0.5, 0.7, 0.6}.unit()
)

// body is one die as it is seen.
type body struct {
	centre scene.Point
	radius float32
	pose   rotation
	color  paint.Color
	top    int    // the number it is showing or rolling to
	legend string // what is written on that face
}

func (b body) project(p vector) scene.Point {
	k := float64(b.radius) * eye.z / (eye.z - p.z)
	return paint.Pt(b.centre.X+float32(p.x*k), b.centre.Y-float32(p.y*k))
}

// seen is a facet turned to the die's pose.
type seen struct {
	facet
	number int
	points [3]scene.Point
}

func (b body) visible() []seen {
	var faces []seen
	for i, f := range facets {
		turned := facet{centre: b.pose.apply(f.centre), right: b.pose.apply(f.right), up: b.pose.apply(f.up)}
		s := seen{facet: turned, number: i + 1}
		if s.centre.dot(eye) > s.centre.dot(s.centre) {
			for j, corner := range f.corners {
				s.points[j] = b.project(b.pose.apply(corner))
			}
			faces = append(faces, s)
		}
	}
	return faces
}

func (b body) draw(c *paint.Canvas) {
	faces := b.visible()
	edges := func(width float32) (all paint.Shape) {
		for _, f := range faces {
			for j, p := range f.points {
				all = append(all, paint.Segment(p, f.points[(j+1)%3], width)...)
			}
		}
		return all
	}
	c.Fill(edges(1.6+b.radius/30), b.color.Darker(0.85))
	for _, f := range faces {
		lit, triangle := b.shade(f), paint.Polygon(f.points[:]...)
		c.Fill(triangle, paint.Slant(triangle.Bounds(), lit.Lighter(0.14), lit, lit.Darker(0.14)))
	}
	box := paint.Square(b.centre, 2*b.radius)
	shine := paint.Slant(box, b.color.Lighter(0.9), b.color.Lighter(0.6).Alpha(0.8), b.color.Darker(0.35))
	c.Fill(edges(0.3+b.radius/60), shine)
	for _, f := range faces {
		b.engrave(c, f)
	}
}

// frontal is 1 for a face turned to the viewer, and 0 for its neighbours.
func (f seen) frontal() float32 { return paint.Smooth(float32(f.centre.unit().z-0.78) / 0.2) }

func (b body) shade(f seen) paint.Color {
	light := float32(f.centre.unit().dot(lamp))
	lit := b.color.Darker(0.66 * paint.Clamp(0.85-light)).Lighter(0.3 * float32(math.Pow(float64(paint.Clamp(light)), 6)))
	return lit.Mix(b.color.Lighter(0.62), f.frontal())
}

func (b body) engrave(c *paint.Canvas, f seen) {
	text, front := strconv.Itoa(f.number), f.frontal()
	if f.number == b.top {
		text = b.legend
	}
	legible := paint.Clamp(float32(f.centre.unit().z-0.45) * 5) // nearly edge on, a number is only specks
	if legible == 0 || b.radius < 20 && front == 0 {
		return
	}
	size := float64(0.34 + 0.22*front)
	narrow := min(1, 1.75/float64(len([]rune(text))))
	numerals := typeset.Outline(text, typeset.Bold).Map(func(p scene.Point) scene.Point {
		across, up := f.right.times(float64(p.X)*size*narrow), f.up.times(-float64(p.Y)*size-0.035)
		return b.project(f.centre.plus(across).plus(up))
	})
	c.Fill(numerals, b.color.Lighter(0.85).Alpha(0.42*legible).Mix(b.color.Darker(0.88), front))
}
