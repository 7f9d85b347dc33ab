package layout

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// TakeTop cuts a band off the top of r, and the gap under it.
func TakeTop(r *scene.Rect, height float32) scene.Rect {
	band := scene.Rect{X: r.X, Y: r.Y, W: r.W, H: height}
	r.Y, r.H = r.Y+height+Gap, r.H-height-Gap
	return band
}

// TakeBottom cuts a band off the bottom of r, and the gap over it.
func TakeBottom(r *scene.Rect, height float32) scene.Rect {
	band := scene.Rect{X: r.X, Y: r.Bottom() - height, W: r.W, H: height}
	r.H -= height + Gap
	return band
}

// Columns cuts a rectangle into n equal ones side by side.
func Columns(r scene.Rect, n int) []scene.Rect {
	cut := make([]scene.Rect, n)
	for i := range cut {
		cut[i] = ui.Column(r, i, n, Gap)
	}
	return cut
}

// Overlap is the area that two rectangles share.
func Overlap(a, b scene.Rect) float32 {
	return max(min(a.Right(), b.Right())-max(a.X, b.X), 0) * max(min(a.Bottom(), b.Bottom())-max(a.Y, b.Y), 0)
}
