package widget

import (
	"image"
	"image/color"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
)

// The size of the patch of wood that repeats across the table.
const (
	woodWidth  = 8 * Cell
	woodHeight = 4 * Cell
	plankWidth = 128
)

// Wood is a patch of walnut planks that meets itself on every side.
type Wood struct{}

// Paint draws the patch.
func (Wood) Paint(scale float32) *image.RGBA {
	img := paint.NewCanvas(paint.Rect(0, 0, woodWidth, woodHeight), scale).Image
	var shades [256]color.RGBA // for tones from -1 to 1.55
	for i := range shades {
		c := paint.Hex(0x3a2416).Mix(paint.Hex(0x6b4529), float32(i)/100-1)
		shades[i] = color.RGBA{
			uint8(paint.Clamp(c.R) * 255), uint8(paint.Clamp(c.G) * 255), uint8(paint.Clamp(c.B) * 255), 255,
		}
	}
	run := int(12 * scale) // the grain changes slowly along a plank, so it is worked out only this often
	for y := range img.Rect.Dy() {
		across := (float32(y) + 0.5) / scale
		next := figure(0, across)
		for x := 0; x < img.Rect.Dx(); x += run {
			tone := next
			next = figure(float32(x+run)/scale, across)
			step := (next - tone) / float32(run)
			for i := range run {
				img.SetRGBA(x+i, y, shades[uint8(100*(1+tone+0.07*paint.Noise((x+i)/3, y)))])
				tone += step
			}
		}
	}
	return img
}

// figure is how light the wood is at a point: about 0 to 1, and less in the joints.
func figure(x, y float32) float32 {
	plank := int(y / plankWidth)
	within := y - float32(plank)*plankWidth
	y += float32(plank) * 500
	drift := y + 34*swell(x, y/70, 3) + 7*swell(x, y/25, 8)
	rings := drift/11 + 1.6*swell(0, drift/23, 1)
	rings -= float32(int(rings))
	tone := 0.22*paint.Noise(plank, 7) + 0.24*rings*paint.Smooth((1-rings)*6) + 0.26*swell(x, drift/1.6, 6) +
		0.22*swell(x, y/30, 2)
	switch {
	case within < 1.5:
		return -0.7
	case within < 2.5:
		return tone + 0.22
	}
	return tone - 0.25*paint.Smooth((within-plankWidth+5)/5)
}

// swell is smooth noise with a number of cells along the patch, after which it repeats.
func swell(x, y float32, cells int) float32 {
	x *= float32(cells) / woodWidth
	i, j := int(x), int(y)
	u, v := paint.Smooth(x-float32(i)), paint.Smooth(y-float32(j))
	row := func(j int) float32 {
		a, b := paint.Noise(i%cells+31*cells, j), paint.Noise((i+1)%cells+31*cells, j)
		return a + (b-a)*u
	}
	top := row(j)
	return top + (row(j+1)-top)*v
}
