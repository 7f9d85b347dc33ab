package layout

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Cell is a size at which cards can be laid out.
type Cell struct {
	Form          scene.Form
	Width, Height float32
}

// Cells are sizes of one form, whose height is aspect times their width.
func Cells(form scene.Form, aspect float32, widths ...float32) []Cell {
	sizes := make([]Cell, len(widths))
	for i, width := range widths {
		sizes[i] = Cell{form, width, float32(int(width * aspect))}
	}
	return sizes
}

// Fitting is cards laid out in an area. There may be fewer places than cards.
type Fitting struct {
	Cell
	Places []scene.Rect
	Bounds scene.Rect
}

// Fit lays n upright cards out in rows at the largest size at which all of them fit, or else as many as do
// at the smallest.
func Fit(area scene.Rect, n int, sizes []Cell) Fitting {
	var f Fitting
	for _, size := range sizes {
		f = flow(area, n, size)
		if len(f.Places) == n {
			break
		}
	}
	return f
}

func flow(area scene.Rect, n int, size Cell) Fitting {
	spacing := float32(4)
	if size.Form == scene.Full || size.Form == scene.Tile {
		spacing = 7
	}
	f := Fitting{Cell: size}
	var x, y float32
	for range n {
		if x+size.Width > area.W {
			x, y = 0, y+size.Height+spacing
		}
		if y+size.Height > area.H {
			break
		}
		f.Places = append(f.Places, ui.Within(area, x, y, size.Width, size.Height))
		f.Bounds.W, f.Bounds.H = max(f.Bounds.W, x+size.Width), y+size.Height
		x += size.Width + spacing
	}
	f.Shift(0, float32(int(area.H-f.Bounds.H)/2))
	return f
}

// Shift moves every place.
func (f Fitting) Shift(dx, dy float32) {
	for i := range f.Places {
		f.Places[i].X += dx
		f.Places[i].Y += dy
	}
}
