package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// cell is a size at which cards can be laid out.
type cell struct {
	form          scene.Form
	width, height float32
}

func cells(form scene.Form, aspect float32, widths ...float32) []cell {
	sizes := make([]cell, len(widths))
	for i, width := range widths {
		sizes[i] = cell{form, width, float32(int(width * aspect))}
	}
	return sizes
}

// The sizes to try, from the most generous down. Few sizes mean few pictures to paint.
var (
	tileCells = cells(scene.Tile, 1.2, 108, 96, 84, 72)
	trayCells = slices.Concat(cells(scene.Full, 1.4, 176, 150, 120), tileCells)
)

// fitting is cards laid out in an area. There may be fewer places than cards.
type fitting struct {
	cell
	places []scene.Rect
	bounds scene.Rect
}

// fit lays n upright cards out in rows at the largest size at which all of them fit, or else as many as do at the smallest.
func fit(area scene.Rect, n int, sizes []cell) fitting {
	var f fitting
	for _, size := range sizes {
		if f = flow(area, n, size); len(f.places) == n {
			break
		}
	}
	return f
}

func flow(area scene.Rect, n int, size cell) fitting {
	spacing := float32(4)
	if size.form == scene.Full || size.form == scene.Tile {
		spacing = 7
	}
	f := fitting{cell: size}
	var x, y float32
	for range n {
		if x+size.width > area.W {
			x, y = 0, y+size.height+spacing
		}
		if y+size.height > area.H {
			break
		}
		f.places = append(f.places, ui.Within(area, x, y, size.width, size.height))
		f.bounds.W, f.bounds.H = max(f.bounds.W, x+size.width), y+size.height
		x += size.width + spacing
	}
	f.shift(0, float32(int(area.H-f.bounds.H)/2))
	return f
}

func (f fitting) shift(dx, dy float32) {
	for i := range f.places {
		f.places[i].X += dx
		f.places[i].Y += dy
	}
}
