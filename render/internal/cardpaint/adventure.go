package cardpaint

import (
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// inset is an Adventure at the top of a text box: a band with its name and cost, over its type and rules.
type inset struct {
	top, band, height float32
	rules             typeset.Block
}

// fitInset sets a half in the sheet's style. A card that is not roomy gets only the band.
func (s *sheet) fitInset(half scene.Half, width float32, roomy bool) (in inset) {
	if half.Name == "" {
		return in
	}
	in.band = paint.Round(s.rulesStyle.Size * 1.4)
	in.height = in.band
	if roomy && half.Text != "" {
		in.rules = s.rulesStyle.Fit(half.TypeLine+". "+half.Text, typeset.Box{Size: paint.Pt(width-2*s.pad, width)})
		in.height += in.rules.Height + s.pad
	}
	return in
}

// placeInset puts a band that has no rules of its own over the type line. In the box it would seem to head the card's.
func (s *sheet) placeInset() {
	in := &s.adventure
	if in.top = s.box.Y; in.height == in.band {
		in.top = s.kind.Y
		s.kind.Y += in.band
		s.box.Y, s.box.H = s.box.Y+in.band, s.box.H-in.band
	}
}

func (p *painter) inset(s *sheet, radius float32) {
	half, in := p.Face.Adventure, s.adventure
	if half.Name == "" {
		return
	}
	band := paint.Rect(s.box.X, in.top, s.box.W, in.band)
	p.Box(paint.Rect(band.X, band.Y, band.W, in.height), radius, p.metal.Alpha(0.3))
	p.Box(band, radius, p.ground(band))
	p.Ring(band, radius, 1, p.metal)
	words, style := paint.Rect(band.X+s.pad, band.Y, band.W-s.pad*1.5, band.H), p.engraved(s.rulesStyle.Size)
	cost := style
	cost.Align = scene.Right
	cost.Write(p.Canvas, half.Cost, words)
	words.W -= cost.Width(half.Cost) + 1
	if p.Face.Layout == scene.FrontLayout {
		sign.Turn.Draw(p.Canvas, paint.Rect(words.X, band.Y, band.H, band.H).Inset(band.H/7), style.Color)
		words.X, words.W = words.X+band.H+1, words.W-band.H-1
	}
	style.Squeezed(half.Name, words.W).Write(p.Canvas, half.Name, words)
	s.rulesStyle.Draw(p.Canvas, in.rules, paint.Shift(s.box, s.pad, in.band+s.pad/2))
}
