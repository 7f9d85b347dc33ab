package face

import (
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// palette is the materials of a frame: a metal rim, enamel inside it, and paper for rules.
type palette struct{ metal, enamel, paper paint.Color }

var (
	edge = paint.Hex(0x0d0a09)

	steel   = palette{paint.Hex(0xb4bec6), paint.Hex(0x39434c), paint.Hex(0xe9ebea)}
	gilt    = palette{paint.Hex(0xe6bd55), paint.Hex(0x654a14), paint.Hex(0xf7edcf)}
	earth   = palette{paint.Hex(0xb08d63), paint.Hex(0x46341f), paint.Hex(0xf0e5d0)}
	colored = map[scene.Colors]palette{
		scene.White: {paint.Hex(0xf5e7b8), paint.Hex(0xe9dbb0), paint.Hex(0xfcf7e8)},
		scene.Blue:  {paint.Hex(0x56a8e8), paint.Hex(0x143e70), paint.Hex(0xe6eff5)},
		scene.Black: {paint.Hex(0x9580ab), paint.Hex(0x2b2137), paint.Hex(0xe9e3e8)},
		scene.Red:   {paint.Hex(0xee6f48), paint.Hex(0x741e14), paint.Hex(0xf9e9dc)},
		scene.Green: {paint.Hex(0x62b866), paint.Hex(0x174a28), paint.Hex(0xebf1de)},
	}

	rarities = map[scene.Rarity]paint.Color{
		scene.Common:   paint.Hex(0x2a2624),
		scene.Uncommon: paint.Hex(0xb9cfdd),
		scene.Rare:     paint.Hex(0xf2c14b),
		scene.Mythic:   paint.Hex(0xff6a26),
	}
)

// paletteOf takes the enamel from a card's colours. Artifacts and lands keep a metal of their own.
func paletteOf(f scene.Face) palette {
	p, single := colored[f.Colors]
	switch {
	case single:
	case f.Colors != 0:
		p = gilt
	case f.Frame == scene.LandFrame:
		p = earth
	default:
		p = steel
	}
	switch f.Frame {
	case scene.ArtifactFrame:
		p.metal = steel.metal
	case scene.LandFrame:
		p.metal = earth.metal.Mix(p.metal, 0.3)
	}
	return p
}

// polish is the rim's metal catching the light across r.
func (p palette) polish(r scene.Rect) paint.Gradient {
	m := p.metal
	return paint.Slant(r, m.Lighter(0.5), m, m.Darker(0.3), m.Lighter(0.15), m.Darker(0.15), m.Darker(0.45))
}

// glaze is the enamel of a band in r.
func (p palette) glaze(r scene.Rect) paint.Gradient {
	return paint.Down(r, p.enamel.Mix(p.metal.Lighter(0.2), 0.26), p.enamel, p.enamel.Darker(0.14))
}

// lettering is the colour of words on the enamel, and of their shadow.
func (p palette) lettering() (ink, shadow paint.Color) {
	if p.enamel.Legible() == paint.Ink {
		return paint.Ink, paint.White.Alpha(0.35)
	}
	return paint.Hex(0xfff9ec), paint.Black.Alpha(0.6)
}
