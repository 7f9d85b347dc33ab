package window

import (
	"fmt"
	"image"
	"math"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// The smallest canvas in layout units, and so the smallest window.
const (
	minWidth  = 1280
	minHeight = 720
)

// maxSide keeps a window that is asked for within what graphics drivers can draw.
const maxSide = 8192

// viewport fits a canvas to the window's pixels. The canvas is the smallest one
// stretched in one direction to the window's shape, so all grows with the window.
type viewport struct {
	pixels image.Point
	scale  float64 // pixels to a layout unit
}

func fit(pixels image.Point) viewport {
	pixels = image.Pt(max(pixels.X, 1), max(pixels.Y, 1))
	return viewport{pixels, min(float64(pixels.X)/minWidth, float64(pixels.Y)/minHeight)}
}

func (v viewport) canvas() scene.Point {
	size := v.units(float64(v.pixels.X), float64(v.pixels.Y))
	return scene.Point{X: max(size.X, minWidth), Y: max(size.Y, minHeight)} // whatever the rounding
}

func (v viewport) units(x, y float64) scene.Point {
	return scene.Point{X: float32(x / v.scale), Y: float32(y / v.scale)}
}

func (v viewport) inPixels(r scene.Rect) image.Rectangle {
	pixel := func(units float32) int { return int(math.Round(float64(units) * v.scale)) }
	return image.Rect(pixel(r.X), pixel(r.Y), pixel(r.Right()), pixel(r.Bottom()))
}

// comfortableSize is a window that takes up most of a monitor, and leaves room for its bars.
func comfortableSize(monitor image.Point) image.Point {
	scale := max(0.85*fit(monitor).scale, 1)
	return image.Pt(int(minWidth*scale), int(minHeight*scale))
}

// checkSize reports a window that is too small or too large. The zero size leaves the choice to comfortableSize.
func checkSize(size image.Point) error {
	if size == (image.Point{}) || size.X >= minWidth && size.Y >= minHeight && max(size.X, size.Y) <= maxSide {
		return nil
	}
	return fmt.Errorf("a window is from %dx%d to %dx%[3]d, not %dx%d", minWidth, minHeight, maxSide, size.X, size.Y)
}
