package art

import (
	"math/rand/v2"
	"slices"

	"github.com/srwiley/rasterx"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// setting is what a colour of card may do with a borrowed figure.
type setting struct {
	color     scene.Colors
	sceneries []string
	skies     []uint32
	dyes      []uint32
}

var settings = []setting{
	{
		scene.White, []string{"fields", "clouds", "city", "hall"},
		[]uint32{0xd9a657, 0x7fb2e0, 0xe8a08a, 0xc9c2a8}, []uint32{0xf2e6c4, 0xe8c050, 0xa8c4e8, 0xd8d8e0},
	},
	{
		scene.Blue, []string{"sea", "clouds", "night", "city"},
		[]uint32{0x2677c4, 0x1f9aa8, 0x4a4cb8, 0x7aa6c8}, []uint32{0x3070e0, 0x30b8c8, 0x7868e0, 0x98c8f0},
	},
	{
		scene.Black, []string{"graveyard", "night", "cavern", "hall"},
		[]uint32{0x48474c, 0x57307a, 0x36544a, 0x6a2434}, []uint32{0x8040b0, 0x686878, 0xa02848, 0x709858},
	},
	{
		scene.Red, []string{"peaks", "cavern", "city", "fields"},
		[]uint32{0xcc4422, 0xe08a28, 0x9a2440, 0x80483a}, []uint32{0xe03828, 0xf08820, 0xb83058, 0xb87040},
	},
	{
		scene.Green, []string{"forest", "pines", "fields", "peaks"},
		[]uint32{0x3f9450, 0x93a83a, 0x22786c, 0xb08c40}, []uint32{0x40a840, 0x98b830, 0x289878, 0x987040},
	},
}

var colorlessSetting = setting{
	sceneries: []string{"hall", "city", "peaks", "night", "aura", "cavern"},
	skies:     []uint32{0x6f7c8c, 0xa08460, 0x4f8088, 0x7a6690, 0xa86a58},
	dyes:      []uint32{0xd89838, 0x38b8c8, 0xa868d8, 0xd84848, 0x58b868, 0x5880d8},
}

func pick[T any](luck *rand.Rand, among []T) T { return among[luck.IntN(len(among))] }

// restaged is a figure dyed in a card's colours, under another sky, nearer or further, and as often as not facing the
// other way. The many cards that borrow one figure are told apart by these.
func restaged(original *figure, colors scene.Colors, luck *rand.Rand) *figure {
	if original.size != cardSize {
		return original // a card's back
	}
	own := slices.DeleteFunc(slices.Clone(settings), func(s setting) bool { return colors&s.color == 0 })
	if len(own) == 0 {
		own = []setting{colorlessSetting}
	}
	// With several colours, one has the backdrop and the next the figure.
	first := luck.IntN(len(own))
	backdrop, subject := own[first], own[(first+1)%len(own)]

	fig := *original
	fig.light, fig.sky = nil, new(hex(pick(luck, backdrop.skies)))
	if fig.scenery.motes > 0 && !fig.scenery.wet {
		fig.scenery = sceneries[pick(luck, backdrop.sceneries)]
	}
	dye, camera := hex(pick(luck, subject.dyes)), framing(fig.size, luck)
	fig.shapes = slices.Clone(fig.shapes)
	for i := range fig.shapes {
		s := &fig.shapes[i]
		s.paint, s.transform = s.paint.dyed(dye), camera.Mult(s.transform)
	}
	return &fig
}

// framing only ever moves closer, since a figure may end just outside its view box.
func framing(size point, luck *rand.Rand) rasterx.Matrix2D {
	zoom, facing := between(luck, 1, 1.22), float64(1-2*luck.IntN(2))
	centre := point{size.x * between(luck, 0.3, 0.7), size.y * 0.3}
	return rasterx.Identity.Translate(size.x/2, 0).Scale(facing, 1).Translate(-size.x/2, 0).
		Translate(centre.x, centre.y).Scale(zoom, zoom).Translate(-centre.x, -centre.y)
}

// dyed moves a strong colour towards a dye, and keeps how light it is. Greys, and the warm tones of skin, wood and
// gold, stay as they are.
func (c rgb) dyed(dye rgb) rgb {
	high, low := max(c.r, c.g, c.b), min(c.r, c.g, c.b)
	if warm := c.r >= c.g && c.g-c.b > (high-low)*0.22; warm || high == low {
		return c
	}
	strength := unit((high-low)/high*2 - 0.3)
	return c.mix(dye.brightened((c.lightness()+high)/(dye.lightness()+max(dye.r, dye.g, dye.b))), 0.85*strength)
}

func (c rgb) lightness() float32 { return 0.3*c.r + 0.59*c.g + 0.11*c.b }
