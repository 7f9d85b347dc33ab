package render

import (
	"strconv"

	"github.com/kitchentable-game/kitchentable/render/internal/cardpaint"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// marks draws the numbers and icons on a card, which stay upright as it turns.
func (r *Renderer) marks(n *scene.Node, turn float32) {
	card, rect := &n.Card, turning(n.Rect, turn)
	height := paint.Round(min(min(max(n.Rect.W*0.2+3, 14), 26)*r.cardText, max(n.Rect.W*0.3, 14)))
	foot := paint.Rect(rect.X+2, rect.Bottom()-height+1, rect.W-1, height)
	icons := cardpaint.Badges{Icons: card.Icons, Tapped: turn >= 0.5, Side: height - 2}
	switch card.Form { //nolint:exhaustive // the rest are too small for more
	case scene.Tile:
		foot.W -= turn * n.Rect.W * 0.26 * r.cardText // clear of the name, which has turned to the right edge
		r.icons(n, icons, paint.Pt(foot.X, foot.Y), foot.W-r.stats(n, foot))
		if row := r.wounds(n, foot); cardpaint.Numbers(card) == "" {
			r.copies(n, foot)
		} else {
			r.copies(n, row)
		}
	case scene.Chip:
		r.stats(n, foot)
		r.wounds(n, foot)
		top := paint.Rect(rect.X, rect.Y-4, rect.W+3, 15)
		switch { // clear of the name
		case n.Rect.W < cardpaint.LeastNamedChip:
		case turn < 0.5:
			top.Y += cardpaint.ChipNameHeight + 3
		default:
			top.W -= cardpaint.ChipNameHeight + 3
		}
		icons.Side = 12
		r.icons(n, icons, paint.Pt(rect.X-1, top.Y+2), max(rect.W*0.7, 24))
		r.copies(n, top)
	case scene.Full: // its stats are part of its face, and the rest keeps off its text
		foot = paint.Rect(rect.X+rect.W*0.06, rect.Y+rect.H*0.42, rect.W*0.88, height)
		if card.Face.Adventure.Name != "" { // its picture is lower
			foot.Y = rect.Y + rect.H*0.3
		}
		r.icons(n, icons, paint.Pt(foot.X, foot.Y), foot.W)
		r.copies(n, r.wounds(n, foot))
	default:
		if card.Hone > 0 && turn == 0 { // an Equipment is a tab while it is attached
			r.tally(n, cardpaint.Hone, card.Hone, paint.Rect(rect.X-3, rect.Y-11, rect.W, 14), scene.Left)
		}
		r.copies(n, paint.Rect(rect.X, rect.Y-5, rect.W+3, 14))
	}
	side, align := height+1, scene.Right // halfway up the right edge, where no tag or other mark lies
	edge := paint.Rect(rect.X-side/4, rect.Y+rect.H*0.36-side/2, rect.W+side/2, side)
	if card.RingBearer {
		r.pin(n, r.shelves.bearers.get(r, cardpaint.Bearer{Side: side}), edge, align)
		align = scene.Left
	}
	if turn >= 0.5 { // its name is there now
		align = scene.Left
	}
	if card.Commander && card.Form != scene.Full {
		r.pin(n, r.shelves.bearers.get(r, cardpaint.Bearer{Side: side, Commander: true}), edge, align)
	}
}

// stats draws power and toughness at the right of a row, and returns their width.
func (r *Renderer) stats(n *scene.Node, row scene.Rect) float32 {
	stats := cardpaint.Stats{
		Text: cardpaint.Numbers(&n.Card), Trend: n.Card.Trend, Height: row.H, Loyalty: n.Card.Loyalty > 0,
	}
	if stats.Text == "" {
		return 0
	}
	return r.pin(n, r.shelves.stats.get(r, stats), row, scene.Right)
}

func (r *Renderer) icons(n *scene.Node, icons cardpaint.Badges, corner scene.Point, width float32) {
	if icons.Icons != 0 || icons.Tapped {
		icons.Room = max(int(width/icons.Side), 1)
		r.pin(n, r.shelves.badges.get(r, icons), paint.Rect(corner.X, corner.Y, width, icons.Side), scene.Left)
	}
}

// wounds draws counters and damage in a row above foot, and returns what is left of that row.
func (r *Renderer) wounds(n *scene.Node, foot scene.Rect) scene.Rect {
	height := max(foot.H-3, 13)
	row := paint.Rect(foot.X-3, foot.Y-height-1, foot.W+3, height)
	if n.Card.Counters > 0 && foot.W >= 43 { // on anything smaller they would hide the picture
		r.tally(n, cardpaint.Counters, n.Card.Counters, row, scene.Left)
	}
	if n.Card.Hone > 0 && foot.W >= 43 {
		r.tally(n, cardpaint.Hone, n.Card.Hone, paint.Shift(row, 0, foot.H), scene.Left)
	}
	if n.Card.Damage > 0 {
		row.W -= r.tally(n, cardpaint.Damage, n.Card.Damage, row, scene.Right) + 1
	}
	return row
}

func (r *Renderer) copies(n *scene.Node, row scene.Rect) {
	if n.Card.Copies > 1 {
		r.tally(n, cardpaint.Copies, n.Card.Copies, row, scene.Right)
	}
}

func (r *Renderer) tally(n *scene.Node, of cardpaint.Tally, count int, row scene.Rect, align scene.Align) float32 {
	return r.pin(n, r.shelves.chips.get(r, cardpaint.Chip{Tally: of, Count: count, Height: row.H}), row, align)
}

// count prints how many cards a pile holds.
func (r *Renderer) count(n *scene.Node) {
	plate := cardpaint.Stats{Text: strconv.Itoa(n.Count), Height: min(max(paint.Round(n.Rect.W*0.3), 14), 22)}
	r.pin(n, r.shelves.stats.get(r, plate), paint.Shift(n.Rect, 0, n.Rect.H-plate.Height+2), scene.Center)
}

// pin draws a mark at the top of a row, and returns its width.
func (r *Renderer) pin(n *scene.Node, mark *sprite, row scene.Rect, align scene.Align) float32 {
	width := float32(mark.bounds.Max.X+mark.bounds.Min.X) / r.scale // its shadow spreads equally to both sides
	r.put(mark, r.spot(paint.Shift(row, (row.W-width)*float32(align)/2, 0), n.Fade))
	return width
}
