package boosternight

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// carry is a card on its way under the pointer.
type carry struct {
	card    scene.Node
	to      Landing
	dropped *scene.Point // while its move is being made
}

// Landing is where a card may be dragged to.
type Landing struct {
	Spot  scene.Rect // is lit
	Reach scene.Rect // takes the card, and may be much larger
}

// PutMovable is PutCard for a card that makes its move when it is clicked, or dragged to a landing.
// A pile gives up its top card, face down. With no move, a card can only be read.
func (t *Table) PutMovable(n scene.Node, to Landing, move func()) {
	if move == nil {
		t.PutCard(n, nil)
		return
	}
	if dragged, _ := t.Dragged(); dragged == n.ID {
		t.carry = carry{card: scene.Node{Kind: scene.KindCard, Rect: n.Rect, Card: n.Card, Glow: scene.GlowSelected}, to: to}
		if n.Kind == scene.KindPile {
			t.carry.card.Card.Form = scene.Back
		} else {
			n.Card.Dim = true
		}
	}
	move = t.Guarded(move)
	t.put(n, ui.Control{Click: move, Drop: func(_ scene.ID, at scene.Point) {
		if to.Reach.Contains(at) {
			t.carry.dropped = &at
			move()
		}
	}})
}

// Pointed is the card that is being dragged, or else the node under the pointer or in focus.
func (t *Table) Pointed() scene.ID {
	dragged, _ := t.Dragged()
	return cmp.Or(dragged, t.Page.Pointed())
}

// Origin is where the card of the move being made flies from: where it was dropped, or else where it lay.
func (t *Table) Origin(lay scene.Point) scene.Point { return *cmp.Or(t.carry.dropped, &lay) }

func (t *Table) paintCarried() {
	dragged, at := t.Dragged()
	if dragged == "" || t.carry.card.Kind != scene.KindCard {
		return
	}
	spot, card := scene.Node{Kind: scene.KindPanel, Rect: t.carry.to.Spot, Tint: ui.Gold, On: true, Fade: 0.8}, t.carry.card
	if t.carry.to.Reach.Contains(at) {
		spot.Fade, spot.Glow = 0.65, scene.GlowActive
	}
	card.Rect.X, card.Rect.Y = at.X-card.Rect.W/2, at.Y-card.Rect.H/2
	t.Add(spot)
	t.Add(card)
}
