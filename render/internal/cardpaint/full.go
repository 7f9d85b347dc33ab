package cardpaint

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/sign"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	// roomyWidth is the width from which a title has room for any cost beside the name.
	roomyWidth = 190
	// costOverhang is how far the cost of a narrower card stands above its top edge.
	costOverhang = 6
	// finestPrint is the size of the smallest rules, on a screen with the pixels to show them.
	finestPrint = 7
	// lastResort is the size, in pixels, to which the rules of a card that is there to be read shrink before they are cut.
	lastResort = 8
)

// sheet is where the parts of a full card go.
type sheet struct {
	title, window, kind, box, stats scene.Rect
	pad, coin                       float32
	overName                        float32 // of the title, kept clear for the cost
	least                           float32 // the smallest size for its rules
	costInTitle                     bool

	nameStyle, rulesStyle typeset.Style
	name, rules           typeset.Block
	adventure             inset
}

// layOut shares out the enamel of a card. The name comes first; then the
// picture gives up height to the rules, which shrink until they fit.
func (p *painter) layOut(inner scene.Rect) sheet {
	w := inner.W
	s := sheet{pad: 1.5 + w*0.02, coin: p.snap(max(6+w*0.062, 15))}
	gap := p.snap(w * 0.012)
	s.costInTitle = w >= roomyWidth
	s.layOutTitle(p, inner)
	if p.Face.Stats != "" {
		size := p.stats(paint.Round(8 + w*0.085)).size()
		s.stats = paint.Rect(inner.Right()+gap+1-size.X, inner.Bottom()+gap+1-size.Y, size.X, size.Y)
	}

	kindHeight := p.snap(9 + w*0.052)
	shared := inner.H - s.title.H - kindHeight - gap
	tall, low := w*0.74, w*0.42
	if !s.costInTitle {
		low = w * 0.24
	}
	if p.Face.Text == "" {
		tall = w * 0.88
	}
	s.least = min(max(typeset.MinSize/p.Scale, finestPrint), typeset.MinSize)
	s.fitRules(p, w-2*gap, shared-low, shared-w*0.56)
	if s.rules.Cut && (p.Scale > 1 || s.costInTitle) { // where they can be read, the last lines are worth the picture
		sliver, whole := w*0.1, s
		if s.costInTitle {
			whole.least = min(s.least, lastResort)
		}
		if whole.fitRules(p, w-2*gap, shared-sliver, shared-w*0.56); !whole.rules.Cut || s.costInTitle {
			s, low = whole, sliver
		}
	}
	height := p.snap(max(min(shared-s.adventure.height-s.rules.Height-s.footer(), tall), low))
	s.window = paint.Rect(inner.X+gap, s.title.Bottom(), w-2*gap, height)
	s.kind = paint.Rect(inner.X, s.window.Bottom(), w, kindHeight)
	s.box = paint.Rect(s.window.X, s.kind.Bottom(), s.window.W, shared-height)
	s.placeInset()
	return s
}

func (s *sheet) layOutTitle(p *painter, inner scene.Rect) {
	style, room := p.engraved(p.enlarged(8+inner.W*0.046)), inner.W-2*s.pad
	if s.costInTitle {
		room -= min(s.costWidth(len(typeset.Symbols(p.Face.Cost))), room/2) + 2
	} else {
		s.overName = p.snap(max(s.coin-costOverhang-inner.Y-2, 0))
	}
	if smaller := style.Shrunk(p.Face.Name, room, max(style.Size*0.8, 12)); smaller.Fits(p.Face.Name, room*1.12) {
		style = smaller
	}
	s.nameStyle, s.name = p.fitName(p.Face.Name, style, room)
	s.title = paint.Rect(inner.X, inner.Y, inner.W, s.overName+p.snap(max(s.name.Height, s.coin)+1+inner.W*0.03))
}

// footer is the height that the box needs besides its text: margins, and the stats if the last line would run into them.
func (s *sheet) footer() float32 {
	last := s.rules.Lines[len(s.rules.Lines)-1]
	if s.stats.W > 0 && s.rulesStyle.Width(last.Text) > s.stats.X-s.title.X-2*s.pad {
		return s.pad + s.stats.H - s.pad/2
	}
	return s.pad * 1.6
}

// fitRules picks the largest comfortable text that fits a box of the easy height, or else of the most.
func (s *sheet) fitRules(p *painter, width, most, easy float32) {
	f, usual := &p.Face, max(paint.Round(6+width*0.044), typeset.MinSize)
	largest, least := p.enlarged(usual), s.least
	for size := largest; size > least-0.5; size -= 0.5 {
		size = max(size, least)
		s.rulesStyle = typeset.Style{Font: typeset.Book, Size: size, Color: paint.Ink, Leading: 1.12, Gap: size * 0.28}
		s.rulesStyle.Fine = true
		if usual < 13 || size < typeset.MinSize { // small print reads better without serifs
			s.rulesStyle.Font, s.rulesStyle.Squeeze = typeset.Plain, typeset.SqueezeStep
			s.rulesStyle.Leading, s.rulesStyle.Gap = 1.08, 1.5
		}
		height := most
		if size > max(largest*0.88, least) {
			height = easy
		}
		s.adventure = s.fitInset(f.Adventure, width, usual >= 13)
		box := typeset.Box{
			Size:  paint.Pt(width-2*s.pad, height-s.adventure.height-s.pad*1.6),
			Notch: paint.Pt(s.stats.W-s.pad, s.stats.H-s.pad*2),
		}
		if s.rules = s.rulesStyle.Fit(rulesOf(f), box); !s.rules.Cut {
			return
		}
	}
}

func (s *sheet) costWidth(symbols int) float32 { return float32(symbols) * (s.coin + 1) }

func (p *painter) fullRim(r scene.Rect) (scene.Rect, float32) {
	return p.rim(r, 0.5+r.W*0.012, 0.6+r.W*0.01)
}

func (p *painter) full(r scene.Rect) {
	inner, radius := p.fullRim(r)
	s := p.layOut(inner)
	p.Box(s.title, radius, p.glaze(s.title))
	p.Box(s.kind, 0, p.glaze(s.kind))
	p.Grain(inner, 0.06)
	p.sheen(inner, radius, 0.22)
	s.nameStyle.Draw(p.Canvas, s.name, paint.Shift(s.title, s.pad, (s.title.H+s.overName-s.name.Height)/2))
	rounding := p.window(s.window, radius/2, 3+inner.W/36)
	p.Ring(s.window, rounding, inner.W/240, p.polish(s.window))
	p.cost(&s)
	p.typeLine(&s)
	p.textBox(&s, radius)
	if p.Face.Stats != "" {
		p.stats(s.stats.H).draw(p.Canvas, s.stats, p.metal)
	}
}

func (p *painter) stats(height float32) Stats {
	return Stats{Text: p.Face.Stats, Trend: p.Trend, Height: height, Loyalty: p.Face.Frame == scene.PlaneswalkerFrame}
}

// cost is always at the top right corner: in the title, or across the top edge of a card that is too narrow for that.
func (p *painter) cost(s *sheet) {
	symbols := typeset.Symbols(p.Face.Cost)
	if len(symbols) == 0 {
		return
	}
	width := min(s.costWidth(len(symbols)), s.title.W/2-s.pad)
	row := paint.Rect(s.title.Right()-s.pad*0.6-width, s.title.Center().Y-s.coin/2, width, s.coin)
	if !s.costInTitle {
		width = min(s.costWidth(len(symbols)), s.title.W)
		row = paint.Rect(s.title.Right()-width, -costOverhang, width, s.coin)
		p.Box(paint.Rect(row.X-1.5, row.Y-1.5, row.W+2, row.H+3), s.coin, edge)
	}
	step := (width - s.coin - 1) / float32(max(len(symbols)-1, 1))
	for i, name := range symbols {
		coin := paint.Rect(row.X+step*float32(i), row.Y, s.coin, s.coin)
		p.Shadow(paint.Shift(coin, 0, s.coin/16), s.coin, s.coin/12, paint.Black.Alpha(0.6))
		typeset.Symbol(p.Canvas, name, coin)
	}
}

func (p *painter) typeLine(s *sheet) {
	mark := paint.Square(paint.Pt(s.kind.Right()-s.pad-s.kind.H*0.3, s.kind.Center().Y), s.kind.H*0.66)
	color, outline := rarities[p.Face.Rarity], edge
	if p.Face.Rarity == scene.Common {
		outline = paint.Cream
	}
	sign.Hexagon.Draw(p.Canvas, mark.Inset(-0.5-mark.W/24), outline)
	sign.Set.Draw(p.Canvas, mark, paint.Slant(mark, color.Lighter(0.3), color, color.Darker(0.2)))

	if p.foil {
		mark.X -= mark.W * 1.3
		p.sparkle(mark.Center(), mark.W*1.4)
	}
	words := paint.Rect(s.kind.X+s.pad, s.kind.Y, mark.X-s.kind.X-s.pad*1.8, s.kind.H)
	style, text := p.engraved(paint.Round(s.kind.H*0.66)), p.Face.TypeLine
	types, _, _ := strings.Cut(text, " — ")
	// A small card drops its subtypes, and then "Legendary", before it cuts a word.
	for _, shorter := range [...]string{types, strings.TrimPrefix(types, "Legendary ")} {
		if style.Size <= 12 && !style.Squeezed(text, words.W).Fits(text, words.W) {
			text = shorter
		}
	}
	style.Shrunk(text, words.W, typeset.MinSize).Squeezed(text, words.W).Write(p.Canvas, text, words)
}

func (p *painter) textBox(s *sheet, radius float32) {
	p.Box(s.box, radius*0.7, p.page(s.box))
	p.sheen(s.box, radius*0.7, 0.3)
	p.Grain(s.box, 0.025)
	p.Recess(s.box, radius*0.7, s.pad, p.metal.Darker(0.6).Alpha(0.4))
	if p.Face.Text == "" && p.Face.Adventure.Name == "" {
		p.watermark(s.box)
		return
	}
	p.inset(s, radius*0.7)
	taken := max(s.adventure.top+s.adventure.height-s.box.Y, 0)
	spare := max(s.box.H-taken-s.rules.Height-s.footer(), 0)
	words := paint.Shift(s.box, s.pad, taken+s.pad*0.7+spare*0.42)
	p.chapterBands(s, words.Y)
	s.rulesStyle.Draw(p.Canvas, s.rules, words)
}

// watermark fills an empty box: with the mana that a land makes, or with the set mark.
func (p *painter) watermark(box scene.Rect) {
	mark := paint.Square(box.Center(), min(box.H*0.72, box.W*0.3))
	mana := map[scene.Colors]string{scene.White: "W", scene.Blue: "U", scene.Black: "B", scene.Red: "R", scene.Green: "G"}
	if name, ok := mana[p.Face.Colors]; ok && p.Face.Frame == scene.LandFrame {
		typeset.Symbol(p.Canvas, name, mark)
		return
	}
	sign.Set.Draw(p.Canvas, mark, p.metal.Darker(0.3).Alpha(0.25))
}
