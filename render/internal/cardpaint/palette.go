package cardpaint

import (
	"math/bits"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// palette is the materials of a frame: a metal rim, enamel inside it, and paper for rules.
type palette struct {
	metal, enamel, paper paint.Color

	halves []palette // of a card of two colours, from left to right
	split  bool      // the halves have the whole frame, and not just the paper
	foil   bool
}

func materials(metal, enamel, paper uint32) palette {
	return palette{metal: paint.Hex(metal), enamel: paint.Hex(enamel), paper: paint.Hex(paper)}
}

var (
	edge = paint.Hex(0x0d0a09)

	steel   = materials(0xb4bec6, 0x39434c, 0xe9ebea)
	gilt    = materials(0xe6bd55, 0x654a14, 0xf7edcf)
	glass   = materials(0xcfc4dc, 0x575066, 0xeeebf2)
	astral  = materials(0xa996e0, 0x251d4a, 0xece8f7)
	bronze  = materials(0xc9884a, 0x2e1712, 0xf0e0cc)
	earth   = materials(0xb08d63, 0x46341f, 0xf0e5d0)
	colored = map[scene.Colors]palette{
		scene.White: materials(0xf5e7b8, 0xe9dbb0, 0xfcf7e8),
		scene.Blue:  materials(0x56a8e8, 0x143e70, 0xe6eff5),
		scene.Black: materials(0x5e5a57, 0x131211, 0xdedbd6),
		scene.Red:   materials(0xee6f48, 0x741e14, 0xf9e9dc),
		scene.Green: materials(0x62b866, 0x174a28, 0xebf1de),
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
	case f.Frame == scene.PlaneFrame:
		p = astral
	case f.Frame == scene.SchemeFrame:
		p = bronze
	case f.Frame != scene.ArtifactFrame && f.Likeness != "":
		p = glass
	default:
		p = steel
	}
	switch f.Frame { //nolint:exhaustive // the rest take their colours from the card
	case scene.ArtifactFrame:
		p.metal = steel.metal
	case scene.LandFrame:
		p.metal = earth.metal.Mix(p.metal, 0.3)
	}
	p.halves, p.foil = halvesOf(f.Colors), f.Foil
	if p.split = p.halves != nil && (f.Hybrid || f.Layout == scene.SplitLayout || f.Frame == scene.LandFrame); p.split {
		p.enamel = p.halves[0].enamel.Mix(p.halves[1].enamel, 0.5)
	}
	return p
}

// halvesOf lists two colours the short way round the colour wheel, as costs do. It is nil for any other number.
func halvesOf(colors scene.Colors) []palette {
	if bits.OnesCount8(uint8(colors)) != 2 {
		return nil
	}
	left := colors & -colors
	right := colors &^ left
	if right > left<<2 {
		left, right = right, left
	}
	halves := []palette{colored[left], colored[right]}
	for i, half := range halves {
		if half.enamel.Legible() == paint.Ink { // one lettering must read on both
			halves[i].enamel = paint.Hex(0x7d6a38)
		}
	}
	return halves
}

// across blends a material of the left half into that of the right.
func (p palette) across(r scene.Rect, material func(palette) paint.Color) paint.Gradient {
	a, b := material(p.halves[0]), material(p.halves[1])
	return paint.Across(r, a, a, a, b, b, b)
}

// ground is the bare enamel in r.
func (p palette) ground(r scene.Rect) paint.Brush {
	if p.split {
		return p.across(r, func(half palette) paint.Color { return half.enamel })
	}
	return p.enamel
}

// page is the paper of a text box.
func (p palette) page(r scene.Rect) paint.Gradient {
	if p.halves != nil {
		return p.across(r, func(half palette) paint.Color { return half.paper.Mix(half.metal, 0.24) })
	}
	return paint.Down(r, p.paper, p.paper.Mix(p.metal, 0.14))
}

// polish is the rim's metal catching the light across r.
func (p palette) polish(r scene.Rect) paint.Gradient {
	switch {
	case p.foil:
		return rainbow(r, 1)
	case p.split:
		return p.across(r, func(half palette) paint.Color { return half.metal })
	}
	m := p.metal
	return paint.Slant(r, m.Lighter(0.5), m, m.Darker(0.3), m.Lighter(0.15), m.Darker(0.15), m.Darker(0.45))
}

// glaze is the enamel of a band in r.
func (p palette) glaze(r scene.Rect) paint.Gradient {
	if p.split {
		return p.across(r, func(half palette) paint.Color { return half.enamel.Mix(half.metal, 0.1) })
	}
	return paint.Down(r, p.enamel.Mix(p.metal.Lighter(0.2), 0.26), p.enamel, p.enamel.Darker(0.14))
}

// lettering is the colour of words on the enamel, and of their shadow.
func (p palette) lettering() (ink, shadow paint.Color) {
	if p.enamel.Legible() == paint.Ink {
		return paint.Ink, paint.White.Alpha(0.35)
	}
	return paint.Hex(0xfff9ec), paint.Black.Alpha(0.6)
}
