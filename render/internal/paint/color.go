package paint

import (
	"encoding/binary"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Color is an sRGB colour with straight alpha, each part from 0 to 1.
type Color struct{ R, G, B, A float32 }

// The colours that the whole table shares.
var (
	Black = Hex(0x000000)
	White = Hex(0xffffff)
	Ink   = Hex(0x1a1410)
	Cream = Hex(0xf4ecdc)
	Gold  = Hex(0xf0bd52)
)

// Hex is the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Or converts a node's colour, or returns fallback if it has none.
func Or(c scene.Color, fallback Color) Color {
	if c == (scene.Color{}) {
		return fallback
	}
	return Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// Mix moves c the fraction t of the way to d.
func (c Color) Mix(d Color, t float32) Color {
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Alpha multiplies c's opacity by a.
func (c Color) Alpha(a float32) Color { return Color{c.R, c.G, c.B, c.A * a} }

// Lighter moves c the fraction t of the way to white.
func (c Color) Lighter(t float32) Color { return c.Mix(White.Alpha(c.A), t) }

// Darker moves c the fraction t of the way to black.
func (c Color) Darker(t float32) Color { return c.Mix(Black.Alpha(c.A), t) }

// Brightness is roughly how light c looks, from 0 to 1.
func (c Color) Brightness() float32 { return 0.3*c.R + 0.59*c.G + 0.11*c.B }

// Legible is a colour for text written on c.
func (c Color) Legible() Color {
	if c.Brightness() > 0.52 {
		return Ink
	}
	return White
}

// pixel is a colour as an image holds it: four bytes, red lowest, multiplied by its alpha.
type pixel uint32

func (c Color) pixel() pixel {
	a := Clamp(c.A) * 255
	return pixel(Clamp(c.R)*a+0.5) | pixel(Clamp(c.G)*a+0.5)<<8 | pixel(Clamp(c.B)*a+0.5)<<16 | pixel(a+0.5)<<24
}

// times scales all four bytes by k/255, two at a time.
func (p pixel) times(k uint32) pixel {
	const lanes, half = 0x00ff00ff, 0x00800080
	even, odd := uint32(p)&lanes*k+half, uint32(p)>>8&lanes*k+half
	return pixel((even+even>>8&lanes)>>8&lanes | (odd+odd>>8&lanes)&^lanes)
}

func read(src []uint8) pixel { return pixel(binary.LittleEndian.Uint32(src)) }

// over lays p on the first four bytes of dst.
func (p pixel) over(dst []uint8) {
	binary.LittleEndian.PutUint32(dst, uint32(p+read(dst).times(255-uint32(p>>24))))
}
