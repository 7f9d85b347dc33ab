package cardpaint

import (
	"regexp"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// laidOut paints a full card in the way that its face asks for.
func (p *painter) laidOut(r scene.Rect) {
	switch {
	case p.Face.Frame == scene.PlaneFrame && r.W > r.H:
		p.panorama(r)
	case p.wholePhoto(r):
	case p.Face.Layout == scene.SplitLayout:
		p.splitCard(r)
	default:
		p.full(r)
	}
}

var chapterHead = regexp.MustCompile(`(?m)^[IVX]+(, [IVX]+)* — `)

// rulesOf is a face's text, with any chapters' numbers as symbols.
func rulesOf(f *scene.Face) string {
	return chapterHead.ReplaceAllStringFunc(f.Text, func(head string) (symbols string) {
		for numeral := range strings.SplitSeq(strings.TrimSuffix(head, " — "), ", ") {
			symbols += typeset.Chapter(numeral) + " "
		}
		return symbols
	})
}

// chapterBands rules a Saga's chapters off from one another. Its text starts at top.
func (p *painter) chapterBands(s *sheet, top float32) {
	for i, line := range s.rules.Lines {
		if i > 0 && strings.HasPrefix(line.Text, "{§") {
			y := top + (s.rules.Lines[i-1].Y+line.Y)/2
			p.Box(paint.Rect(s.box.X, p.snap(y-0.5), s.box.W, 1/p.Scale), 0, p.metal.Darker(0.4).Alpha(0.55))
		}
	}
}

// sideMark says, in the corner of a picture, that a card is a Saga or has another side.
func (p *painter) sideMark(window scene.Rect, ornament float32) {
	side := min(max(ornament*2.2, 12), window.H-4)
	badge := paint.Rect(window.Right()-side-2, window.Y+2, side, side)
	ground, ink := paint.Cream, paint.Ink
	switch p.Face.Layout {
	case scene.BackLayout:
		ground, ink = ink, ground
		fallthrough
	case scene.FrontLayout:
		p.Box(badge.Inset(-1), side, ink)
		p.Box(badge, side, ground)
		sign.Turn.Draw(p.Canvas, badge.Inset(side/7), ink)
	case scene.SagaLayout: // a bookmark
		x, y, w, h := badge.X-side/4, window.Y, side*0.8, min(side*2.2, window.H)
		notch := paint.Pt(x+w/2, y+h-w/2)
		ribbon := paint.Polygon(paint.Pt(x, y), paint.Pt(x+w, y), paint.Pt(x+w, y+h), notch, paint.Pt(x, y+h))
		p.Fill(ribbon.Map(func(at scene.Point) scene.Point { return paint.Pt(at.X+1, at.Y+1) }), edge.Alpha(0.6))
		p.Fill(ribbon, paint.Down(paint.Rect(x, y, w, h), gilt.metal.Darker(0.3), gilt.metal.Lighter(0.3)))
	case scene.PlainLayout, scene.SplitLayout:
	}
}

// fitted sets rules as large as fits a box, between two sizes.
func fitted(text string, room scene.Point, largest, least float32) (style typeset.Style, rules typeset.Block) {
	for size := largest; ; size -= 0.5 {
		style = typeset.Style{Font: typeset.Book, Size: size, Color: paint.Ink, Leading: 1.1, Gap: size / 4, Fine: true}
		if size < 13 {
			style.Font, style.Squeeze = typeset.Plain, typeset.SqueezeStep
		}
		if rules = style.Fit(text, typeset.Box{Size: room}); !rules.Cut || size-0.5 < least {
			return style, rules
		}
	}
}

// leastPrint is the smallest size for the rules on a card of a width.
func (p *painter) leastPrint(width float32) float32 {
	if width >= roomyWidth {
		return lastResort
	}
	return max(typeset.MinSize/p.Scale, finestPrint)
}

// splitCard stacks the two halves, each upright, so that neither is read sideways.
func (p *painter) splitCard(r scene.Rect) {
	inner, radius := p.fullRim(r)
	f, other := p.Face, p.Face.Adventure
	second := scene.Face{Name: other.Name, Cost: other.Cost, TypeLine: other.TypeLine, Text: other.Text}
	share := paint.Clamp(float32(len(f.Text)+150) / float32(len(f.Text)+len(second.Text)+300))
	upper := paint.Rect(inner.X, inner.Y, inner.W, p.snap(inner.H*share))
	lower := paint.Rect(inner.X, upper.Bottom()+2, inner.W, inner.H-upper.H-2)
	p.Box(inner, radius, edge)
	p.splitHalf(f, upper, radius)
	p.art = nil // a photo is of the first half
	p.splitHalf(second, lower, radius)
}

func (p *painter) splitHalf(f scene.Face, r scene.Rect, radius float32) {
	f.Colors, f.Frame, f.Likeness, f.Layout = colorsOf(f.Cost), p.Face.Frame, f.TypeLine, scene.PlainLayout
	p.Face, p.palette = f, paletteOf(f)
	s := sheet{pad: 1.5 + r.W*0.02, coin: p.snap(max(4+r.W*0.062, 12)), costInTitle: true}
	s.title = paint.Rect(r.X, r.Y, r.W, s.coin+p.snap(s.pad))
	p.Box(r, radius, p.ground(r))
	p.Box(s.title, radius, p.glaze(s.title))
	words := paint.Rect(r.X+s.pad, r.Y, r.W-2*s.pad-min(s.costWidth(len(typeset.Symbols(f.Cost))), r.W/2), s.title.H)
	name := p.engraved(p.enlarged(7 + r.W*0.046))
	name.Shrunk(f.Name, words.W, typeset.MinSize).Squeezed(f.Name, words.W).Write(p.Canvas, f.Name, words)
	p.cost(&s)

	below := paint.Rect(r.X+1, s.title.Bottom(), r.W-2, r.H-s.title.H-1)
	text, usual := f.TypeLine+". "+f.Text, max(paint.Round(5+r.W*0.04), typeset.MinSize)
	style, rules := fitted(text, paint.Pt(below.W-2*s.pad, below.H-s.pad), p.enlarged(usual), p.leastPrint(r.W))
	if spare := p.snap(below.H - rules.Height - 1.5*s.pad); spare > r.W/10 {
		p.window(paint.Rect(below.X, below.Y, below.W, spare), radius/2, 3+r.W/36)
		below.Y, below.H = below.Y+spare+1, below.H-spare-1
	}
	p.Box(below, radius*0.7, p.page(below))
	style.Draw(p.Canvas, rules, paint.Shift(below, s.pad, (below.H-rules.Height)/2))
}

// colorsOf are those of a cost's symbols.
func colorsOf(cost string) (colors scene.Colors) {
	for i, letter := range "WUBRG" {
		if strings.ContainsRune(cost, letter) {
			colors |= scene.White << i
		}
	}
	return colors
}

// panorama is a plane on its side: all picture, with its name above and its rules over the foot.
func (p *painter) panorama(r scene.Rect) {
	inner, radius := p.rim(r, 0.5+r.H*0.012, 0.6+r.H*0.01)
	f, pad := &p.Face, 2+r.H*0.02
	title := paint.Rect(inner.X, inner.Y, inner.W, p.snap(10+r.H*0.07))
	p.Box(title, radius, p.glaze(title))
	name, words := p.engraved(paint.Round(title.H*0.66)), paint.Rect(title.X+pad, title.Y, title.W-2*pad, title.H)
	kind := typeset.Style{Size: max(name.Size*0.7, typeset.MinSize), Color: name.Color.Alpha(0.8), Align: scene.Right}
	if kind.Width(f.TypeLine)+name.Width(f.Name)+pad < words.W {
		kind.Write(p.Canvas, f.TypeLine, words)
	}
	name.Shrunk(f.Name, words.W, typeset.MinSize).Squeezed(f.Name, words.W).Write(p.Canvas, f.Name, words)

	view := paint.Rect(inner.X, title.Bottom(), inner.W, inner.H-title.H)
	room, usual := paint.Pt(view.W-2*pad, view.H-pad), max(paint.Round(6+r.H*0.032), typeset.MinSize)
	style, rules := fitted(f.Text, paint.Pt(room.X, room.Y*0.62), p.enlarged(usual), typeset.MinSize)
	if rules.Cut {
		style, rules = fitted(f.Text, room, typeset.MinSize, p.leastPrint(r.W))
	}
	box := paint.Rect(view.X, view.Bottom()-p.snap(rules.Height+pad), view.W, p.snap(rules.Height+pad))
	if view.H -= box.H; view.H > 4*pad {
		p.window(view, radius/2, 3+r.H/36)
	}
	p.Box(box, radius*0.7, p.page(box))
	style.Draw(p.Canvas, rules, paint.Shift(box, pad, pad/2))
}
