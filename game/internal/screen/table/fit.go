package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

const tabHeight = 15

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
	tileCells     = cells(scene.Tile, 1.2, 140, 124, 108, 92, 80, 70, 62)
	chipCells     = cells(scene.Chip, 1, 48, 40, 32)
	creatureCells = slices.Concat(tileCells, chipCells)
	supportCells  = []cell{
		{scene.Strip, 170, 42}, {scene.Strip, 144, 42}, {scene.Strip, 122, 42}, {scene.Strip, 140, 30}, {scene.Strip, 122, 30}, {scene.Strip, 96, 30},
		{scene.Chip, 42, 42}, {scene.Chip, 30, 30},
	}
	trayCells = slices.Concat(cells(scene.Full, 1.4, 176, 150, 120), tileCells[2:6])
)

// fitting is groups laid out in an area. There may be fewer places than groups.
type fitting struct {
	cell
	places []scene.Rect
	bounds scene.Rect
}

// fit lays groups out in rows at the largest size at which all of them fit, or else as many as do at the smallest.
func fit(area scene.Rect, groups []group, sizes []cell) fitting {
	var f fitting
	for _, size := range sizes {
		if f = flow(area, groups, size); len(f.places) == len(groups) {
			break
		}
	}
	return f
}

func flow(area scene.Rect, groups []group, size cell) fitting {
	spacing, headroom := float32(4), float32(0)
	if size.form == scene.Full {
		spacing = size.width / 22
	}
	if size.form == scene.Tile {
		spacing = 8
		for _, g := range groups {
			headroom = max(headroom, tabHeight*float32(len(g.tucked)))
		}
	}
	f := fitting{cell: size}
	var x, y float32
	for _, g := range groups {
		width := size.width
		if size.form == scene.Tile && len(g.objects) > 0 && g.first().Tapped {
			width = size.height
		}
		if x+width > area.W {
			x, y = 0, y+headroom+size.height+spacing
		}
		if y+headroom+size.height > area.H {
			break
		}
		f.places = append(f.places, scene.Rect{X: area.X + x + (width-size.width)/2, Y: area.Y + y + headroom, W: size.width, H: size.height})
		f.bounds.W, f.bounds.H = max(f.bounds.W, x+width), y+headroom+size.height
		x += width + spacing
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
