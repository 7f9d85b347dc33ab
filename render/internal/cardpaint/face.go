// Package cardpaint paints cards in each of their forms, and the marks that lie on them.
//
// Start at [DesignOf] and [Design.Paint]. full.go paints a whole card, layouts.go and adventure.go the unusual frames,
// small.go the smaller forms, and marks.go the marks. Images are kept by their [Design], so it must hold all that shows
// and stay comparable.
package cardpaint

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Design is everything about a card's image but its size.
type Design struct {
	Face     scene.Face
	Form     scene.Form
	Enlarged float32     // the fraction by which its words are larger than usual, where they fit
	Note     string      // of a strip
	Tint     scene.Color // of a tab
	Trend    scene.Trend // of a full card's Face.Stats
	Nameless bool        // a chip that shows only its picture

	art, whole scene.Photo
}

// DesignOf leaves out of a node what its form does not show, so that like cards share an image.
func DesignOf(card *scene.Card, tint scene.Color) Design {
	f := &card.Face
	d := Design{Form: card.Form, Face: scene.Face{
		Name: f.Name, Colors: f.Colors, Frame: f.Frame, Token: f.Token, Hybrid: f.Hybrid, Foil: f.Foil,
		Likeness: f.Likeness, Layout: f.Layout,
	}}
	switch card.Form {
	case scene.Full:
		d.Face, d.Trend = *f, card.Trend
		d.Face.Stats = cmp.Or(Numbers(card), f.Stats)
	case scene.Strip, scene.Cube:
		d.Note = card.Note
	case scene.Tab:
		d.Tint = tint
	case scene.Back:
		d.Face = scene.Face{Name: "Card Back"}
	case scene.Tile, scene.Chip, scene.Picture:
	}
	return d
}

// Numbers is what a card's plate says now: its loyalty, or else its power and toughness.
func Numbers(card *scene.Card) string {
	if card.Loyalty > 0 {
		return strconv.Itoa(card.Loyalty)
	}
	return card.Stats
}

// Artist paints the picture for a card.
type Artist func(face scene.Face, width, height int) *image.RGBA

// Paint draws the card at the origin, with its shadow. With no artist, a plain wash stands in for the picture.
func (d Design) Paint(size scene.Point, scale float32, artist Artist) Print {
	r := paint.Sized(size)
	p := painter{Design: d, palette: paletteOf(d.Face), artist: artist, radius: Radius(d.Form, size)}
	if d.Form == scene.Picture {
		p.Canvas = paint.NewCanvas(r, scale)
		p.picture(r, p.radius)
		return p.finish()
	}
	lift := min(1.5+min(size.X, size.Y)/40, 6)
	above := lift / 2
	if d.Form == scene.Full {
		above = costOverhang + 2
	}
	p.Canvas = paint.NewCanvas(paint.Rect(-lift, -above, size.X+2*lift, size.Y+above+1.5*lift), scale)
	p.Shadow(paint.Shift(r, 0, lift/2), p.radius+lift/2, lift, paint.Black.Alpha(0.6))
	if d.Form == scene.Cube {
		p.cube(r)
		return p.finish()
	}
	if p.foil {
		p.Halo(r, p.radius, lift/2, rainbow(r, 1)) // all that marks a foil whose whole photo is shown
	}
	p.Box(r, p.radius, edge)
	switch d.Form {
	case scene.Full:
		p.laidOut(r)
	case scene.Tile:
		p.tile(r)
	case scene.Chip:
		p.chip(r)
	case scene.Strip:
		p.strip(r)
	case scene.Tab:
		p.tab(r)
	case scene.Back:
		p.back(r)
	case scene.Picture, scene.Cube: // painted above
	}
	return p.finish()
}

// Radius is how round the corners of a form are.
func Radius(form scene.Form, size scene.Point) float32 {
	switch {
	case form == scene.Picture && size.X > 600: // a backdrop, which reaches the window's corners
		return 0
	case form == scene.Full:
		return min(size.X, size.Y) * 0.055
	case form == scene.Back:
		return max(size.X*0.055, 3)
	case form == scene.Tab:
		return 4
	}
	return 6
}

// painter is a design being painted.
type painter struct {
	*paint.Canvas
	Design
	palette
	artist Artist
	radius float32
	print  Print
}

func (p *painter) finish() Print {
	p.print.Image = p.Image
	return p.print
}

func (p *painter) snap(v float32) float32 { return max(paint.Snap(v, p.Scale), 1/p.Scale) }

// rim lays the metal inside the card's dark edge and the enamel inside that, and returns the enamel.
func (p *painter) rim(r scene.Rect, margin, width float32) (scene.Rect, float32) {
	margin, width = p.snap(margin), p.snap(width)
	inner, radius := r.Inset(margin+width), max(p.radius-margin-width, 2)
	p.Box(r.Inset(margin), radius+width, p.polish(r))
	p.Box(inner, radius, p.ground(inner))
	return inner, radius
}

// picture shows the real card's art if there is any, or else ours.
func (p *painter) picture(r scene.Rect, radius float32) {
	if !p.photo(r, radius) {
		p.drawing(r, radius)
	}
}

func (p *painter) drawing(r scene.Rect, radius float32) {
	size := p.Pixels(r).Size()
	switch {
	case size.X <= 0 || size.Y <= 0:
	case p.artist == nil:
		p.Box(r, radius, paint.Down(r, p.metal.Darker(0.6), p.metal.Darker(0.85)))
	case p.Form == scene.Full && size.Y < size.X*2/3: // a low window looks high, where faces are
		tall := p.artist(p.Face, size.X, size.X*2/3)
		top := tall.Rect.Min.Add(image.Pt(0, (tall.Rect.Dy()-size.Y)/4))
		p.Picture(r, radius, tall.SubImage(image.Rectangle{top, top.Add(size)}).(*image.RGBA))
	default:
		p.Picture(r, radius, p.artist(p.Face, size.X, size.Y))
	}
	p.shimmer(r, radius)
}

// enlarged is a size of lettering at the player's text size.
func (p *painter) enlarged(size float32) float32 { return paint.Round(size * (1 + p.Enlarged)) }

// engraved is the style of words on the enamel.
func (p *painter) engraved(size float32) typeset.Style {
	ink, shadow := p.lettering()
	return typeset.Style{Font: typeset.Title, Size: size, Color: ink, Shadow: shadow, Leading: 1}
}

// fitName sets a name on one line if narrowing it a little is enough, and otherwise on two.
// It drops an epithet that crowds a tile or overflows a card, and narrows or shortens a word rather than break it.
func (p *painter) fitName(name string, style typeset.Style, width float32) (typeset.Style, typeset.Block) {
	const mild, firm, hard = 3, 5, 7 // steps of squeeze
	try := func(size float32, lines, steps int) (b typeset.Block, ok bool) {
		style.Size = size
		box := typeset.Box{Size: paint.Pt(width, float32(lines)*style.LineHeight())}
		for step := 0; step <= steps && !ok; step++ {
			style.Squeeze = float32(step) * typeset.SqueezeStep
			b = style.Fit(name, box)
			ok = !b.Cut && !b.Split
		}
		return b, ok
	}
	whole := style
	if b, ok := try(whole.Size, 1, mild); ok {
		return style, b
	}
	short, _, hasEpithet := strings.Cut(name, ", ")
	if b, ok := try(whole.Size, 2, firm); ok && (!hasEpithet || p.Form == scene.Full) {
		return style, b
	}
	if hasEpithet {
		return p.fitName(short, whole, width)
	}
	b, ok := try(max(whole.Size*0.85, typeset.MinSize), 2, hard)
	for !ok && style.Size > typeset.MinSize {
		b, ok = try(max(style.Size-1, typeset.MinSize), 2, hard)
	}
	if b.Split {
		words := strings.Fields(name)
		for i, word := range words {
			words[i] = style.Shorten(word, width)
		}
		name = strings.Join(words, " ")
		b, _ = try(style.Size, 2, hard)
	}
	return style, b
}
