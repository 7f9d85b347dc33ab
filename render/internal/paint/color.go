package paint

import "github.com/kitchentable-game/kitchentable/render/scene"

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

// pixel is a colour as an image holds it, multiplied by its alpha.
type pixel struct{ r, g, b, a uint8 }

func (c Color) pixel() pixel {
	a := Clamp(c.A) * 255
	return pixel{uint8(Clamp(c.R)*a + 0.5), uint8(Clamp(c.G)*a + 0.5), uint8(Clamp(c.B)*a + 0.5), uint8(a + 0.5)}
}

// over lays p on the four bytes of dst, covering cover/255 of them.
func (p pixel) over(dst []uint8, cover uint32) {
	dst = dst[:4]
	keep := 255 - uint32(p.a)*cover/255
	dst[0] = uint8((uint32(p.r)*cover + uint32(dst[0])*keep) / 255)
	dst[1] = uint8((uint32(p.g)*cover + uint32(dst[1])*keep) / 255)
	dst[2] = uint8((uint32(p.b)*cover + uint32(dst[2])*keep) / 255)
	dst[3] = uint8((uint32(p.a)*cover + uint32(dst[3])*keep) / 255)
}
