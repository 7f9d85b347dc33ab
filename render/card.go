package render

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/cardpaint"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// dimLight is how much light falls on a card that is tapped or cannot be used.
const dimLight = 0.66

func (r *Renderer) card(n *scene.Node, at spot) {
	card := &n.Card
	design, radius := r.design(n, card), cardpaint.Radius(card.Form, r.size(at))
	turn := paint.Clamp(card.Turn)
	at.turn = turn
	dim := card.Dim || n.Disabled
	if card.Fan > 0 {
		r.fan(card, design, at, dim)
	} else if card.Copies > 1 {
		r.edges(at, widget.Edges{Radius: radius, Layers: min(card.Copies-1, 2), Step: paint.Pt(2, 2)})
	}
	outline := at
	if card.Fan > 0 {
		outline = r.spot(n.Bounds(), n.Fade)
	}
	under := card.Form == scene.Full && n.Glow == scene.GlowPlayable // or its line would cross the cost
	if under {
		r.aura(n, outline, radius)
	}
	markable := r.face(design, at, dim)
	if !under {
		r.aura(n, outline, radius)
	}
	if markable {
		r.marks(n, turn)
	}
}

// fan draws the copies that lie under a card, from the bottom up.
func (r *Renderer) fan(card *scene.Card, design cardpaint.Design, top spot, dim bool) {
	design.Form, design.Enlarged, design.Nameless = scene.Chip, 0, true // the ends of their names would only be noise
	for i := min(card.Copies, scene.MostFanned) - 1; i > 0; i-- {
		under := top
		under.box = top.box.Add(r.pixels(paint.Pt(card.Fan*float32(i), 0)))
		r.face(design, under, dim)
	}
}

func (r *Renderer) design(n *scene.Node, card *scene.Card) cardpaint.Design {
	design := cardpaint.DesignOf(card, n.Tint).WithPhotos(r.album, &card.Face, n.Rect.W)
	if card.Form == scene.Full || card.Form == scene.Tile {
		design.Enlarged = r.cardText - 1
	}
	return design
}

// turning is the rectangle that a card's marks keep to as it turns.
func turning(upright scene.Rect, turn float32) scene.Rect {
	d := (upright.H - upright.W) * turn
	return paint.Rect(upright.X-d/2, upright.Y+d/2, upright.W+d, upright.H-d)
}

// placed is a card's image and where it was drawn.
type placed struct {
	*proof
	at spot
}

// face draws a card's image, and reports whether marks may go on it.
func (r *Renderer) face(design cardpaint.Design, at spot, dim bool) (markable bool) {
	if at.box.Empty() {
		return false
	}
	o, closeUp := order{design, format{at.box.Size(), r.scale}}, r.size(at).X >= cardpaint.CloseUpWidth
	// A close-up is too dear to draft or wait for, so the one that was in its place stays until it is ready.
	if before := r.closeUpBefore; before.at.box == at.box && design.Form == scene.Full && r.cards.pending(o) {
		r.closeUp, before.used = before, r.store.frame
		r.putPart(before.sprite, before.bounds, before.size, before.at)
		return false
	}
	p, lit := r.cards.get(o), at
	if closeUp && (design.Form == scene.Full || design.Form == scene.Back) {
		r.closeUp = placed{p, at}
	}
	if dim {
		at = at.dimmed(dimLight)
	}
	r.putPart(p.sprite, p.bounds, p.size, at)
	if dim && !p.photo.Empty() {
		r.putPart(p.sprite, p.photo, p.size, lit)
	}
	return !p.whole
}

func (r *Renderer) edges(at spot, edges widget.Edges) {
	edges.Radius = paint.Round(edges.Radius)
	edges.Size = r.capped(at, 2*edges.Radius+30, 2*edges.Radius+30)
	r.putExtended(r.shelves.edges.get(r, edges), edges.Size, at, hollow)
}

// pile draws a stack whose thickness follows its count, which it also prints.
func (r *Renderer) pile(n *scene.Node, at spot) {
	top := &r.top
	*top = n.Card
	switch {
	case top.Face.Name == "":
		top.Form = scene.Back
	case top.Form == scene.Full && n.Rect.W < 60:
		top.Form = scene.Chip
	case top.Form == scene.Full && n.Rect.W < 110:
		top.Form = scene.Tile
	}
	radius := cardpaint.Radius(top.Form, r.size(at))
	if n.Count == 0 && top.Form == scene.Back {
		r.well(n, at)
	} else {
		layers := min((n.Count+10)/12, 4)
		raised := at
		raised.box = at.box.Sub(image.Pt(0, int(float32(layers)*r.scale)))
		r.edges(raised, widget.Edges{Radius: radius, Layers: layers, Step: paint.Pt(0, 1.6)})
		r.face(r.design(n, top), raised, top.Dim || n.Disabled)
	}
	r.aura(n, at, radius)
	r.count(n)
}
