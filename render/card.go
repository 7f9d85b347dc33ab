package render

import (
	"image"
	"strconv"

	"github.com/kitchentable-game/kitchentable/render/internal/face"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// dimLight is how much light falls on a card that is tapped or cannot be used.
const dimLight = 0.58

func (r *Renderer) card(n *scene.Node, at spot) {
	card := &n.Card
	design, radius := face.DesignOf(card, n.Tint), face.Radius(card.Form, r.size(at))
	turn := paint.Clamp(card.Turn)
	at.turn = turn

	// A tile or chip turns into a second image, on which the name is upright again.
	relettered := card.Form == scene.Tile || card.Form == scene.Chip
	sideways := r.spot(sidewaysRect(n.Rect), n.Fade)
	sideways.turn = turn - 1
	if relettered && turn == 1 {
		at, design.Sideways = sideways, true
	}
	if card.Copies > 1 {
		r.edges(at, widget.Edges{Radius: radius, Layers: min(card.Copies-1, 2), Step: paint.Pt(2, 2)})
	}
	dim := card.Dim || n.Disabled
	r.face(design, at, dim)
	if relettered && turn > 0 && turn < 1 {
		design.Sideways = true
		sideways.color.ScaleAlpha(paint.Smooth(2*turn - 0.7))
		r.face(design, sideways, dim)
	}
	r.aura(n, at, radius)
	r.marks(n, turn)
}

func sidewaysRect(upright scene.Rect) scene.Rect { return turning(upright, 1) }

// turning is the rectangle that a card's marks keep to as it turns.
func turning(upright scene.Rect, turn float32) scene.Rect {
	d := (upright.H - upright.W) * turn
	return paint.Rect(upright.X-d/2, upright.Y+d/2, upright.W+d, upright.H-d)
}

func (r *Renderer) face(design face.Design, at spot, dim bool) {
	if at.box.Empty() {
		return
	}
	if dim {
		at = at.dimmed(dimLight)
	}
	p := r.cards.get(order{design, format{at.box.Size(), r.scale}})
	r.putScaled(p.sprite, p.size, at)
}

func (r *Renderer) edges(at spot, edges widget.Edges) {
	edges.Radius = paint.Round(edges.Radius)
	edges.Size = r.capped(at, 2*edges.Radius+30, 2*edges.Radius+30)
	r.putExtended(r.shelves.edges.get(r, edges), edges.Size, at, hollow)
}

// marks draws the numbers and icons on a card, always upright: stats and icons
// along the bottom, and the counts in a row above them.
func (r *Renderer) marks(n *scene.Node, turn float32) {
	card, rect := &n.Card, turning(n.Rect, turn)
	height := min(max(paint.Round(n.Rect.W*0.2+3), 14), 26)
	foot := paint.Rect(rect.X+2, rect.Bottom()-height+1, rect.W-1, height)
	icons := face.Badges{Icons: card.Icons, Tapped: turn >= 0.5, Side: height - 2}
	switch card.Form {
	case scene.Tile, scene.Chip:
	case scene.Full: // its stats are part of its face, and its text stays clear
		foot.X, foot.Y, foot.W = rect.X+rect.W*0.06, rect.Y+rect.H*0.42, rect.W*0.88
	default:
		if card.Copies > 1 {
			r.chip(n, face.Copies, "×", card.Copies, 14, paint.Pt(rect.Right()+3, rect.Y-5), 1)
		}
		return
	}

	room := foot.W
	if card.Stats != "" && card.Form != scene.Full {
		stats := face.Stats{Text: card.Stats, Trend: card.Trend, Height: height}
		room -= r.pin(n, r.shelves.stats.get(r, stats), paint.Pt(foot.Right(), foot.Y), 1)
	}
	small := max(height-3, 13)
	left, right := paint.Pt(foot.X-3, foot.Y-small-1), paint.Pt(foot.Right(), foot.Y-small-1)
	if icons.Icons != 0 || icons.Tapped {
		corner := paint.Pt(foot.X, foot.Y)
		if card.Form == scene.Chip {
			corner, room, icons.Side = paint.Pt(rect.X-1, rect.Y-1), max(rect.W*0.7, 24), 12
		}
		icons.Room = max(int(room/icons.Side), 1)
		r.pin(n, r.shelves.badges.get(r, icons), corner, 0)
	}
	if card.Counters > 0 && rect.W >= 44 { // smaller, it would hide the picture
		r.chip(n, face.Counters, "+", card.Counters, small, left, 0)
	}
	if card.Damage > 0 {
		right.X -= r.chip(n, face.Damage, "−", card.Damage, small, right, 1) + 1
	}
	if card.Form == scene.Chip {
		right = paint.Pt(rect.Right()+3, rect.Y-4)
	}
	if card.Copies > 1 {
		r.chip(n, face.Copies, "×", card.Copies, small, right, 1)
	}
}

func (r *Renderer) chip(n *scene.Node, tally face.Tally, sign string, count int, height float32, top scene.Point, align float32) float32 {
	chip := face.Chip{Tally: tally, Text: sign + strconv.Itoa(count), Height: height}
	return r.pin(n, r.shelves.chips.get(r, chip), top, align)
}

// pin draws a mark with its top left corner at a point, or its top right if align is 1, and returns its width.
func (r *Renderer) pin(n *scene.Node, mark *sprite, top scene.Point, align float32) float32 {
	width := float32(mark.bounds.Max.X+mark.bounds.Min.X) / r.scale // its shadow spreads equally to both sides
	r.put(mark, r.spot(paint.Rect(top.X-width*align, top.Y, 1, 1), n.Fade))
	return width
}

// pile draws a stack whose thickness follows its count, which it also prints.
func (r *Renderer) pile(n *scene.Node, at spot) {
	top := n.Card
	switch {
	case top.Face.Name == "":
		top.Form = scene.Back
	case top.Form == scene.Full && n.Rect.W < 60:
		top.Form = scene.Chip
	case top.Form == scene.Full && n.Rect.W < 110:
		top.Form = scene.Tile
	}
	radius := face.Radius(top.Form, r.size(at))
	if n.Count == 0 && top.Form == scene.Back {
		r.well(n, at)
	} else {
		layers := min((n.Count+10)/12, 4)
		raised := at
		raised.box = at.box.Sub(image.Pt(0, int(float32(layers)*r.scale)))
		r.edges(raised, widget.Edges{Radius: radius, Layers: layers, Step: paint.Pt(0, 1.6)})
		r.face(face.DesignOf(&top, n.Tint), raised, top.Dim || n.Disabled)
	}
	r.aura(n, at, radius)
	count := face.Stats{Text: strconv.Itoa(n.Count), Height: min(max(paint.Round(n.Rect.W*0.3), 14), 22)}
	r.pin(n, r.shelves.stats.get(r, count), paint.Pt(n.Rect.Center().X, n.Rect.Bottom()-count.Height+2), 0.5)
}
