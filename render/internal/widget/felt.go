package widget

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	// Cell divides both sides of every texture that repeats.
	Cell = 96
	// PlaceRadius is how round the corners of a Seam are.
	PlaceRadius = 14
)

// Nap is a patch of the table's cloth that meets itself on every side.
type Nap struct{}

// Paint draws the patch.
func (Nap) Paint(scale float32) *image.RGBA {
	r := paint.Rect(0, 0, Cell, Cell)
	c := paint.NewCanvas(r, scale)
	c.Box(r, 0, paint.Hex(0x21383c))
	c.Grain(r, 0.16)
	return c.Image
}

// Rail is the padded leather round the felt, and the shadow that it casts inward. Its middle is clear.
type Rail struct{ Size scene.Point }

// Paint draws the rail.
func (l Rail) Paint(scale float32) *image.RGBA {
	const radius, width = 20, 7
	r := paint.Sized(l.Size)
	c := paint.NewCanvas(r.Inset(-8), scale)
	c.Halo(r, radius, 8, paint.Black.Alpha(0.6))
	c.Recess(r.Inset(width), radius-width, 26, paint.Black.Alpha(0.5))
	c.Ring(r, radius, width, leather)
	c.Ring(r.Inset(1.5), radius-1.5, 2.5, leather.Lighter(0.1))
	c.Ring(r.Inset(width-1), radius-width+1, 1, brass.Alpha(0.75))
	return c.Image
}

// Seam is the line that marks out a seat's place on the felt. That of the seat whose turn it is shines.
type Seam struct {
	Size scene.Point
	Tint scene.Color
	Lit  bool
}

// Paint draws the seam.
func (s Seam) Paint(scale float32) *image.RGBA {
	r, tint := paint.Sized(s.Size), paint.Or(s.Tint, brass)
	c := paint.NewCanvas(r.Inset(-8), scale)
	if !s.Lit {
		c.Ring(r, PlaceRadius, 1, tint.Alpha(0.2))
		return c.Image
	}
	c.Halo(r, PlaceRadius, 7, tint.Alpha(0.25))
	c.Recess(r, PlaceRadius, 16, tint.Alpha(0.28))
	c.Ring(r, PlaceRadius, 1.5, tint.Lighter(0.35).Alpha(0.85))
	return c.Image
}
