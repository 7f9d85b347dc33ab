package paint

import (
	"math"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Pt is the point (x, y).
func Pt(x, y float32) scene.Point { return scene.Point{X: x, Y: y} }

// Rect is the rectangle with its top left corner at (x, y).
func Rect(x, y, w, h float32) scene.Rect { return scene.Rect{X: x, Y: y, W: w, H: h} }

// Sized is the rectangle of a size at the origin.
func Sized(size scene.Point) scene.Rect { return Rect(0, 0, size.X, size.Y) }

// Square is the square of a side around centre.
func Square(centre scene.Point, side float32) scene.Rect {
	return Rect(centre.X-side/2, centre.Y-side/2, side, side)
}

// Shift moves r by (dx, dy).
func Shift(r scene.Rect, dx, dy float32) scene.Rect { return Rect(r.X+dx, r.Y+dy, r.W, r.H) }

// Corner is a corner of a rectangle, with the signs of the directions that lead inwards from it.
type Corner struct{ At, In scene.Point }

// Step is the point dx and dy inwards from the corner.
func (c Corner) Step(dx, dy float32) scene.Point { return Pt(c.At.X+c.In.X*dx, c.At.Y+c.In.Y*dy) }

// Corners lists r's corners, the top two first.
func Corners(r scene.Rect) [4]Corner {
	return [4]Corner{
		{Pt(r.X, r.Y), Pt(1, 1)}, {Pt(r.Right(), r.Y), Pt(-1, 1)},
		{Pt(r.X, r.Bottom()), Pt(1, -1)}, {Pt(r.Right(), r.Bottom()), Pt(-1, -1)},
	}
}

// Clamp limits v to between 0 and 1.
func Clamp(v float32) float32 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

// Smooth eases v, limited to between 0 and 1, in and out.
func Smooth(v float32) float32 {
	v = Clamp(v)
	return v * v * (3 - 2*v)
}

// Hypot is the length of (x, y).
func Hypot(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

// Round is the whole number nearest v.
func Round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// Snap moves a length to the nearest whole number of pixels.
func Snap(v, scale float32) float32 { return Round(v*scale) / scale }

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }
