package art

import (
	"github.com/srwiley/oksvg"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// rgb is a colour whose channels run from 0 to 1.
type rgb struct{ r, g, b float32 }

var white = rgb{1, 1, 1}

func hex(v uint32) rgb {
	return rgb{float32(v>>16) / 255, float32(v>>8&255) / 255, float32(v&255) / 255}
}

func parseColor(text string) (*rgb, error) {
	parsed, err := oksvg.ParseSVGColor(text)
	if err != nil {
		return nil, err
	}
	if parsed == nil {
		return nil, errUnsupported
	}
	r, g, b, _ := parsed.RGBA()
	return &rgb{float32(r) / 0xffff, float32(g) / 0xffff, float32(b) / 0xffff}, nil
}

func (c rgb) mix(d rgb, t float32) rgb {
	return rgb{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t}
}

func (c rgb) times(d rgb) rgb { return rgb{c.r * d.r, c.g * d.g, c.b * d.b} }

func (c rgb) scaled(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

// lit adds light without ever passing white.
func (c rgb) lit(light rgb, t float32) rgb {
	return rgb{c.r + (1-c.r)*light.r*t, c.g + (1-c.g)*light.g*t, c.b + (1-c.b)*light.b*t}
}

// brightened multiplies the colour, so that it keeps its hue until a channel is full.
func (c rgb) brightened(k float32) rgb { return rgb{min(1, c.r*k), min(1, c.g*k), min(1, c.b*k)} }

// punchy lifts the middle tones and deepens the dark ones, so that a tile reads across a table.
func (c rgb) punchy() rgb {
	curve := func(v float32) float32 { return v + v*(1-v)*(0.8*v-0.22) }
	return rgb{curve(c.r), curve(c.g), curve(c.b)}
}

// palette lights a picture: from the light behind the subject, through the sky, to the deepest shadow.
type palette struct{ light, sky, deep rgb }

var colorless = palette{hex(0xf4e6c8), hex(0x6f7c8c), hex(0x171b26)}

var palettes = []struct {
	color scene.Colors
	palette
}{
	{scene.White, palette{hex(0xfff4cc), hex(0xd9a657), hex(0x2e2038)}},
	{scene.Blue, palette{hex(0xb8f2ff), hex(0x2677c4), hex(0x091540)}},
	{scene.Black, palette{hex(0xdcdcd2), hex(0x48474c), hex(0x08080a)}},
	{scene.Red, palette{hex(0xffd47a), hex(0xcc4422), hex(0x2b0812)}},
	{scene.Green, palette{hex(0xe8f7a8), hex(0x3f9450), hex(0x07211c)}},
}

// paletteOf blends the card's colours, then lets the figure choose its hour of the day.
func paletteOf(colors scene.Colors, fig *figure) palette {
	p, count := colorless, float32(0)
	for _, entry := range palettes {
		if colors&entry.color != 0 {
			count++
			share := 1 / count
			p = palette{p.light.mix(entry.light, share), p.sky.mix(entry.sky, share), p.deep.mix(entry.deep, share)}
		}
	}
	if fig.light != nil {
		p.light = *fig.light
	}
	if fig.sky != nil {
		p.sky = p.sky.mix(*fig.sky, 0.85)
	}
	return p
}

// at runs from the light at 0, through the sky at one half, to the deep at 1.
func (p palette) at(t float32) rgb {
	if t < 0.5 {
		return p.light.mix(p.sky, 2*t)
	}
	return p.sky.mix(p.deep, min(1, 2*t-1))
}
