package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paintArrows joins attackers to defenders, blockers to attackers, and the stack to its sources and targets.
func (t *Table) paintArrows() {
	if t.view.Decision.Question == play.GameOver && t.replay == nil {
		return
	}
	const strong, faint = 0.15, 0.75
	drawn, fade := map[[2]scene.Rect]bool{}, float32(strong)
	join := func(kind scene.Kind, from, to play.Ref, tint scene.Color) {
		a, hasStart := t.spots[from]
		b, hasEnd := t.spots[to]
		if hasStart && hasEnd && a != b && !drawn[[2]scene.Rect{a, b}] {
			drawn[[2]scene.Rect{a, b}] = true
			t.Add(scene.Node{Kind: kind, Tint: tint, Fade: fade, Path: []scene.Point{edge(a, b.Center()), edge(b, a.Center())}})
		}
	}
	for _, o := range t.view.Battlefield {
		if !o.Blocked && !t.isBeingBlocked(o.Ref) {
			join(scene.KindArrow, o.Ref, o.Attacking, ui.Danger)
		}
		join(scene.KindArrow, o.Ref, o.Blocking, ui.Cool)
	}
	for i, item := range t.view.Stack {
		fade = strong
		if i < len(t.view.Stack)-1 && !slices.Contains(t.pointed.refs, item.Ref) {
			fade = faint // only what is next to resolve, or is pointed at, stands out
		}
		join(scene.KindLine, item.Ref, item.Source, t.colors[item.Controller])
		for _, target := range item.Targets {
			join(scene.KindArrow, item.Ref, target.Ref, ui.Gold)
		}
	}
	fade = strong
	if d := t.draft; d != nil && d.Question.Shape() == play.Pairing {
		tint := ui.Cool
		if d.Question == play.Attackers {
			tint = ui.Danger
		}
		for _, pair := range d.Answer.Pairs {
			join(scene.KindArrow, pair.From, pair.To, tint)
		}
	} else if d != nil && d.Playing() {
		for _, pick := range d.Answer.Picks {
			join(scene.KindArrow, d.Answer.Play.Object, pick.Ref, ui.Gold)
		}
	}
}

func (t *Table) isBeingBlocked(attacker play.Ref) bool {
	return t.draft != nil && slices.ContainsFunc(t.draft.Answer.Pairs, func(p play.Pair) bool { return p.To == attacker })
}

// edge is where a line from the middle of r toward a point leaves r, so that arrows cover no card's face.
func edge(r scene.Rect, toward scene.Point) scene.Point {
	c := r.Center()
	dx, dy := toward.X-c.X, toward.Y-c.Y
	reach := max(max(dx, -dx)/(r.W/2), max(dy, -dy)/(r.H/2), 1)
	return scene.Point{X: c.X + dx/reach, Y: c.Y + dy/reach}
}

// paintDrag shows a card from the hand under the pointer, and anything else as an arrow to it.
func (t *Table) paintDrag() {
	id, at := t.Dragged()
	if id == "" || t.dragging == nil {
		return
	}
	t.Area(id, scene.Rect{}, ui.Control{Drop: t.drop}) // its own node may have gone with the tray
	o := t.objects[t.dragging[0]]
	if from, placed := t.spots[o.Ref]; placed && o.Zone == card.Battlefield {
		t.Add(scene.Node{Kind: scene.KindArrow, Tint: ui.Gold, Path: []scene.Point{edge(from, at), at}})
	} else if o.Card != nil {
		tile := scene.Card{Face: cardface.Of(o.Card), Form: scene.Tile}
		t.Add(scene.Node{Kind: scene.KindCard, Rect: scene.Rect{X: at.X - 8, Y: at.Y - 8, W: 80, H: 96}, Fade: 0.1, Card: tile})
	}
}
