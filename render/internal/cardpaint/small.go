package cardpaint

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// tileName fits the name to a tile, and says how high its band is.
func (p *painter) tileName(inner scene.Rect) (typeset.Style, typeset.Block, float32) {
	size := p.enlarged(min(max(min(inner.W, inner.H)*0.145, 12), 17))
	style := p.engraved(size)
	style.Align, style.Leading = scene.Center, 0.94
	style, name := p.fitName(p.Face.Name, style, inner.W-2)
	return style, name, p.snap(name.Height + size*0.3)
}

func (p *painter) tile(r scene.Rect) {
	inner, radius := p.rim(r, 1, 1+r.W/110)
	style, name, height := p.tileName(inner)
	band := paint.Rect(inner.X, inner.Y, inner.W, height)
	p.Box(band, radius, p.glaze(band))
	p.sheen(band, radius, 0.22)
	style.Draw(p.Canvas, name, paint.Rect(band.X+1, band.Y+(height-name.Height)/2-0.5, band.W-2, height))
	p.window(paint.Rect(inner.X, band.Bottom(), inner.W, inner.H-height), radius, inner.W/11)
}

// A chip that is at least LeastNamedChip wide has the start of its name along its top, ChipNameHeight high.
const (
	LeastNamedChip = 34
	ChipNameHeight = 12
)

// chip has as much of its name as fits one small line, if that is enough to know it by.
func (p *painter) chip(r scene.Rect) {
	inner, radius := p.rim(r, 1, 1.4)
	if p.Nameless || r.W < LeastNamedChip {
		p.window(inner, radius, inner.W/9)
		return
	}
	band := paint.Rect(inner.X, inner.Y, inner.W, p.snap(ChipNameHeight))
	p.Box(band, radius, p.glaze(band))
	style := typeset.Style{Size: typeset.MinSize, Color: p.engraved(typeset.MinSize).Color, Align: scene.Center}
	style, name := abbreviated(p.Face.Name, style, band.W-1)
	style.Write(p.Canvas, name, band)
	p.window(paint.Rect(inner.X, band.Bottom(), inner.W, inner.H-band.H), radius, inner.W/9)
}

// abbreviated is a name if it fits a width, or else its first word that means something, or the start of that.
func abbreviated(name string, style typeset.Style, width float32) (typeset.Style, string) {
	name, _, _ = strings.Cut(name, ",")
	if narrow := style.Squeezed(name, width); narrow.Fits(name, width) {
		return narrow, name
	}
	word, _, _ := strings.Cut(strings.TrimPrefix(name, "The "), " ")
	style = style.Squeezed(word, width)
	for letters := []rune(word); len(letters) > 1 && !style.Fits(word, width); {
		letters = letters[:len(letters)-1]
		word = string(letters) + "."
	}
	return style, word
}

// window shows the picture, with ornaments of a size that tell the kinds of frame apart.
// It returns the radius of its corners, which on a token are much rounder.
func (p *painter) window(r scene.Rect, radius, ornament float32) float32 {
	if p.photo(r, radius) {
		return radius
	}
	if p.Face.Token {
		radius = ornament * 2.4
	}
	p.drawing(r, radius)
	p.Recess(r, radius, ornament*0.6, paint.Black.Alpha(0.45))
	for _, corner := range paint.Corners(r) {
		p.ornament(corner, ornament)
	}
	p.sideMark(r, ornament)
	return radius
}

func (p *painter) ornament(at paint.Corner, size float32) {
	metal := p.metal.Lighter(0.2)
	switch p.Face.Frame {
	case scene.SpellFrame:
		a, b := at.Step(size*1.2, 0), at.Step(0, size*1.2)
		p.Fill(paint.Polygon(at.At, a, b), p.enamel)
		p.Fill(paint.Segment(a, b, max(size/7, 1)), metal)
	case scene.EnchantmentFrame, scene.PlaneFrame:
		star := paint.Square(at.Step(size*0.75, size*0.75), size*1.5)
		p.Fill(paint.Star(star.Inset(-1), 4, 0.42), edge.Alpha(0.6))
		p.Fill(paint.Star(star, 4, 0.32), metal.Lighter(0.5))
	case scene.ArtifactFrame:
		long, short := size*1.3, size*0.4
		bracket := paint.Polygon(at.At, at.Step(long, 0), at.Step(long, short), at.Step(short, long), at.Step(0, long))
		p.Fill(bracket, p.metal.Darker(0.15))
		rivet := paint.Square(at.Step(size*0.48, size*0.48), size*0.48)
		p.Fill(paint.Oval(rivet), paint.Slant(rivet, paint.White, steel.enamel, edge))
	case scene.PlaneswalkerFrame, scene.SchemeFrame:
		for _, reach := range [...]float32{0.7, 1.3} {
			p.Fill(paint.Segment(at.Step(size*reach, 0), at.Step(0, size*reach), max(size/5, 1)), metal)
		}
	case scene.LandFrame:
		thick := size * 0.3
		angle := paint.Polygon(at.At, at.Step(size, 0), at.Step(size, thick), at.Step(thick, thick),
			at.Step(thick, size), at.Step(0, size))
		p.Fill(angle, p.metal)
	case scene.CreatureFrame: // has none
	}
}

func (p *painter) strip(r scene.Rect) {
	inner, radius := p.rim(r, 1, 1)
	p.Box(inner, radius, p.glaze(inner))
	p.sheen(inner, radius, 0.22)
	thumb := paint.Rect(inner.X, inner.Y, min(inner.H*1.2, inner.W*0.3), inner.H)
	if !p.photo(thumb, radius) {
		p.drawing(thumb, radius)
		p.Recess(thumb, radius, 3, paint.Black.Alpha(0.45))
	}
	words := paint.Rect(thumb.Right()+4, inner.Y, inner.Right()-thumb.Right()-7, inner.H)
	name := p.engraved(min(max(paint.Round(r.H*0.38), 12), 15))
	note := typeset.Style{Size: max(name.Size-2, typeset.MinSize), Color: name.Color.Alpha(0.88), Align: scene.Right}
	switch {
	case p.Note == "":
	case inner.H >= name.Size+note.Size-0.5:
		note.Align, words.H = scene.Left, inner.H/2-(inner.H-name.Size-note.Size)/5
		note.Squeezed(p.Note, words.W).Write(p.Canvas, p.Note, paint.Shift(words, 0, inner.H/2))
		words.Y += inner.H/2 - words.H
	default: // too low for two lines, so the note shares the name's
		room := max(words.W-name.Width(p.Face.Name)-4, words.W*0.4)
		note = note.Squeezed(p.Note, room)
		text := note.Shorten(p.Note, room)
		note.Write(p.Canvas, text, words)
		words.W -= note.Width(text) + 3
	}
	name.Shrunk(p.Face.Name, words.W, 12).Squeezed(p.Face.Name, words.W).Write(p.Canvas, p.Face.Name, words)
}

func (p *painter) tab(r scene.Rect) {
	p.Box(r, p.radius, p.glaze(r))
	p.Ring(r, p.radius, 1.4, paint.Or(p.Tint, p.metal))
	style, words := p.engraved(typeset.MinSize), paint.Rect(3, 0, r.W-6, min(r.H, 15)-0.5)
	style.Align = scene.Center
	style.Squeezed(p.Face.Name, words.W).Write(p.Canvas, p.Face.Name, words)
}

func (p *painter) back(r scene.Rect) {
	p.palette = palette{metal: paint.Hex(0xc79a4e), enamel: paint.Hex(0x2a1a14)}
	inner, radius := p.rim(r, r.W/50, r.W/70)
	p.picture(inner, radius)
	if p.artist == nil {
		sign.Set.Draw(p.Canvas, paint.Square(r.Center(), r.W*0.45), p.metal)
	}
}
