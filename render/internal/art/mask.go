package art

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// mask is how much of each pixel in a rectangle something covers, from 0 to 255.
type mask struct{ image.Alpha }

// reset gives the mask new bounds and stale contents, reusing its memory.
func (m *mask) reset(bounds image.Rectangle) {
	size := bounds.Dx() * bounds.Dy()
	if cap(m.Pix) < size {
		m.Pix = make([]uint8, size)
	}
	m.Pix, m.Stride, m.Rect = m.Pix[:size], bounds.Dx(), bounds
}

// at reads the pixel at an index of Pix, from 0 to 1.
func (m *mask) at(i int) float32 { return float32(m.Pix[i]) * (1.0 / 255) }

func boundsOf(polygons []polyline) image.Rectangle {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		if len(polygon) == 0 {
			continue
		}
		low, high := polygon[0], polygon[0]
		for _, p := range polygon {
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
		bounds = bounds.Union(image.Rect(int(math.Floor(low.x)), int(math.Floor(low.y)), int(high.x)+1, int(high.y)+1))
	}
	return bounds
}

// thicknessOf estimates the width of the polygons' narrow direction, as twice their area over their perimeter.
func thicknessOf(polygons []polyline) float64 {
	area, perimeter := 0.0, 1e-9
	for _, polygon := range polygons {
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			area += p.x*q.y - q.x*p.y
			perimeter += p.distance(q)
		}
	}
	return math.Abs(area) / perimeter
}

func (m *mask) fill(r *vector.Rasterizer, polygons []polyline, bounds image.Rectangle) {
	m.reset(bounds)
	r.Reset(bounds.Dx(), bounds.Dy())
	r.DrawOp = draw.Src
	for _, polygon := range polygons {
		for i, p := range polygon {
			x, y := float32(p.x)-float32(bounds.Min.X), float32(p.y)-float32(bounds.Min.Y)
			if i == 0 {
				r.MoveTo(x, y)
			} else {
				r.LineTo(x, y)
			}
		}
		r.ClosePath()
	}
	r.Draw(&m.Alpha, bounds, image.Opaque, image.Point{})
}

// blur makes m a box blur of source, which may be m itself.
func (m *mask) blur(source, scratch *mask, radius int) {
	scratch.reset(source.Rect)
	m.reset(source.Rect)
	width, height := source.Rect.Dx(), source.Rect.Dy()
	blurAndTranspose(scratch.Pix, source.Pix, width, height, radius)
	blurAndTranspose(m.Pix, scratch.Pix, height, width, radius)
}

func blurAndTranspose(dst, src []uint8, width, height, radius int) {
	share := 1<<16/(2*radius+1) + 1
	for y := range height {
		row, sum := src[y*width:][:width], 0
		for _, v := range row[:min(radius, width)] {
			sum += int(v)
		}
		for x := range row {
			if x+radius < width {
				sum += int(row[x+radius])
			}
			dst[x*height+y] = uint8(min(255, sum*share>>16))
			if x >= radius {
				sum -= int(row[x-radius])
			}
		}
	}
}
