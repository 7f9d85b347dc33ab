package art

import (
	"image"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/vector"
)

// canvas is a picture being painted.
type canvas struct {
	palette
	bounds image.Rectangle
	pixels []rgb
	body   []float32 // how much of each pixel solid shapes cover
	size   point     // the view box, in units
	view   rasterx.Matrix2D

	rasterizer              vector.Rasterizer
	sharp, blurred, scratch mask // the shape being painted, and its blur
}

func coverScale(size point, width, height int) float64 {
	return max(float64(width)/size.x, float64(height)/size.y)
}

func newCanvas(size point, width, height int, p palette) *canvas {
	const topShare = 0.3 // A wide crop takes less from the top, where heads are.
	scale := coverScale(size, width, height)
	left, top := (float64(width)-size.x*scale)/2, (float64(height)-size.y*scale)*topShare
	return &canvas{
		palette: p,
		bounds:  image.Rect(0, 0, width, height),
		pixels:  make([]rgb, width*height),
		body:    make([]float32, width*height),
		size:    size,
		view:    rasterx.Identity.Translate(left, top).Scale(scale, scale),
	}
}

// scale is the number of pixels to a unit.
func (c *canvas) scale() float64 { return c.view.A }

// wholePixels rounds a length in pixels, to no less than one.
func wholePixels(length float64) int { return max(1, int(math.Round(length))) }

// cover rasterizes polygons into c.sharp. It returns the visible pixels within reach of them, around which the mask
// has a further margin that may be read.
func (c *canvas) cover(polygons []polyline, reach, margin int) image.Rectangle {
	area := boundsOf(polygons).Inset(-reach).Intersect(c.bounds)
	if !area.Empty() {
		c.sharp.fill(&c.rasterizer, polygons, area.Inset(-margin))
	}
	return area
}

// row gives one row of an area's pixels, and the index in the masks of the first.
func (c *canvas) row(area image.Rectangle, y int) ([]rgb, int) {
	return c.pixels[y*c.bounds.Dx()+area.Min.X:][:area.Dx()], c.sharp.PixOffset(area.Min.X, y)
}

// image averages each square of oversample by oversample pixels, and darkens the corners.
func (c *canvas) image(oversample int) *image.RGBA {
	const vignette = 0.4
	width, height := c.bounds.Dx()/oversample, c.bounds.Dy()/oversample
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		dy := float32(y)/float32(height) - 0.5
		for x := range width {
			first := (y*c.bounds.Dx() + x) * oversample
			p := c.pixels[first]
			for i := 1; i < oversample*oversample; i++ {
				p = p.mix(c.pixels[first+i/oversample*c.bounds.Dx()+i%oversample], 1/float32(i+1))
			}
			dx := float32(x)/float32(width) - 0.5
			corner := 2 * (dx*dx + dy*dy)
			p = p.mix(c.deep, corner*corner*vignette).punchy().scaled(255)
			dither := float32((x*3+y*5)%8) / 9 // hides banding in dark skies
			out := img.Pix[img.PixOffset(x, y):][:4]
			out[0], out[1], out[2], out[3] = uint8(p.r+dither), uint8(p.g+dither), uint8(p.b+dither), 255
		}
	}
	return img
}
