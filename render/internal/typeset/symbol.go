package typeset

import (
	"regexp"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// An inline symbol's diameter, and the room it takes, at size 1.
const (
	symbolSize    = 1.06
	symbolAdvance = 1.16
)

var symbolPattern = regexp.MustCompile(
	`\{(\d{1,7}|[WUBRGCXYZTQSEPADLH½∞]|TK|H[WUBRG]|[WUBRGC2]/[WUBRGP]|[WUBRG]/[WUBRG]/P|CHAOS|HAND|PW|§[IVX]{1,4})\}`)

// Chapter is the symbol for a Saga's chapter, given in Roman numerals.
func Chapter(numeral string) string { return "{§" + numeral + "}" }

// coin is the look of a symbol. One with no sign shows its name.
type coin struct {
	sign        sign.Sign
	metal, mark paint.Color
}

var (
	plainMetal = paint.Hex(0xd2cabd)
	coins      = map[string]coin{
		"W": {sign.Sun, paint.Hex(0xfbeeb8), paint.Hex(0x4d3708)},
		"U": {sign.Water, paint.Hex(0x8ccaf5), paint.Hex(0x08284f)},
		"B": {sign.Skull, paint.Hex(0xb3aeaa), paint.Hex(0x121110)},
		"R": {sign.Flame, paint.Hex(0xfa9a72), paint.Hex(0x4d0e05)},
		"G": {sign.Leaf, paint.Hex(0x94d48c), paint.Hex(0x0a3315)},
		"C": {sign.Gem, plainMetal, paint.Ink},
		"T": {sign.Tap, plainMetal, paint.Ink},
		"Q": {sign.Untap, paint.Hex(0x3a3633), paint.Hex(0xf4efe4)},
		"S": {sign.Snow, paint.Hex(0xdfeaf0), paint.Hex(0x1d3a4d)},
		"E": {sign.Spark, paint.Hex(0xf3c46a), paint.Ink},
		"P": {sign.Paw, plainMetal, paint.Ink},
		"H": {sign.Phi, plainMetal, paint.Ink},

		"CHAOS": {sign.Chaos, paint.Hex(0xf0a860), paint.Ink},
		"HAND":  {sign.Hand, paint.Hex(0xa8247a), paint.Hex(0xffffff)},
		"PW":    {sign.Walk, paint.Hex(0xc9b6f2), paint.Ink},
	}
)

// Symbols lists the symbols in text, without their braces.
func Symbols(text string) []string {
	var names []string
	for _, match := range symbolPattern.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// Symbol paints a symbol such as "G", "2" or "W/U" as a coin that fills the square r.
func Symbol(c *paint.Canvas, name string, r scene.Rect) {
	side := paint.Snap(r.W, c.Scale)
	r = paint.Rect(paint.Snap(r.X, c.Scale), paint.Snap(r.Y, c.Scale), side, side)
	if numeral, ok := strings.CutPrefix(name, "§"); ok {
		sign.Hexagon.Draw(c, r.Inset(-side*0.1), paint.Ink)
		sign.Hexagon.Draw(c, r.Inset(-side*0.03), paint.Down(r, paint.Hex(0xffeeb0), paint.Hex(0xe0b04c)))
		inscribe(c, numeral, r.Inset(side*0.04))
		return
	}
	if color, ok := strings.CutPrefix(name, "H"); ok && len(color) == 1 {
		name = "½/" + color
	}
	name, phyrexian := strings.CutSuffix(name, "/P")
	first, second, hybrid := strings.Cut(name, "/")
	if a, b := metal(first), metal(second); hybrid {
		c.Box(r, side, paint.Slant(r.Inset(side*0.47), a, b))
	} else {
		c.Box(r, side, paint.Down(r, a.Lighter(0.35), a, a.Darker(0.12)))
	}
	switch {
	case phyrexian:
		sign.Phi.Draw(c, r.Inset(side*0.1), paint.Ink)
	case hybrid:
		strike(c, first, paint.Shift(r, -side*0.17, -side*0.17).Inset(side*0.22))
		strike(c, second, paint.Shift(r, side*0.17, side*0.17).Inset(side*0.22))
	default:
		strike(c, name, r)
	}
	c.Ring(r, side, side/28, paint.Ink.Alpha(0.5))
}

func metal(name string) paint.Color {
	if coin, ok := coins[name]; ok {
		return coin.metal
	}
	return plainMetal
}

// strike paints the mark of the coin that fills r.
func strike(c *paint.Canvas, name string, r scene.Rect) {
	if coin, ok := coins[name]; ok {
		coin.sign.Draw(c, r.Inset(r.W*0.13), coin.mark)
		return
	}
	inscribe(c, name, r)
}

// inscribe writes on the coin that fills r, in letters narrow enough to stay on it.
func inscribe(c *paint.Canvas, text string, r scene.Rect) {
	centre, size := r.Center(), r.W*0.86
	narrow := min(0.86/shape(text, Bold).width, 1)
	c.Fill(Outline(text, Bold).Map(func(p scene.Point) scene.Point {
		return paint.Pt(centre.X+p.X*size*narrow, centre.Y+p.Y*size)
	}), paint.Ink)
}
