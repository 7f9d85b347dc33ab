// Package sign holds the table's small drawings: mana symbols, keyword icons,
// seat emblems and marks. Each is drawn in a square of side 100.
package sign

import (
	"fmt"
	"image"
	"sync"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Sign is a one-colour drawing.
type Sign struct{ layers func() []layer }

// layer is an SVG path, filled unless it has a width, that adds to a sign or is cut out of it.
type layer struct {
	path  string
	width float32
	cut   bool
	shape paint.Shape
}

func area(path string) layer                { return layer{path: path} }
func line(width float32, path string) layer { return layer{path: path, width: width} }

func disc(x, y, r float32) layer {
	return area(fmt.Sprintf("M%[1]g %[3]g A%[4]g %[4]g 0 0 1 %[2]g %[3]g A%[4]g %[4]g 0 0 1 %[1]g %[3]g Z", x-r, x+r, y, r))
}

func cut(l layer) layer {
	l.cut = true
	return l
}

// of makes a sign, putting off the parsing of its paths until it is first drawn.
func of(layers ...layer) Sign {
	return Sign{sync.OnceValue(func() []layer {
		for i, l := range layers {
			if l.width > 0 {
				layers[i].shape = paint.Stroke(l.path, l.width)
			} else {
				layers[i].shape = paint.Area(l.path)
			}
		}
		return layers
	})}
}

// Draw paints the sign to fill r. The zero Sign draws nothing.
func (s Sign) Draw(c *paint.Canvas, r scene.Rect, b paint.Brush) {
	if s.layers == nil || r.W <= 0 || r.H <= 0 {
		return
	}
	place := func(p scene.Point) scene.Point { return paint.Pt(r.X+p.X*r.W/100, r.Y+p.Y*r.H/100) }
	mask := image.NewAlpha(c.Pixels(r).Inset(-2))
	for _, l := range s.layers() {
		combine(mask, l.shape.Map(place).Mask(c.Scale), l.cut)
	}
	c.Stamp(mask, image.Point{}, b)
}

func combine(dst, src *image.Alpha, cut bool) {
	area := dst.Rect.Intersect(src.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cover, p := uint32(src.Pix[src.PixOffset(x, y)]), &dst.Pix[dst.PixOffset(x, y)]
			*p = uint8(uint32(*p) * (255 - cover) / 255)
			if !cut {
				*p += uint8(cover)
			}
		}
	}
}
