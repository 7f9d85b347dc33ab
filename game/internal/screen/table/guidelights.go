package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// litCard is the card that a message is about, for the close-up. It insists until the learner moves the pointer.
func (t *Table) litCard() thing {
	g, m := t.guide, t.message()
	resting := g.saidAt == t.input.Pointer && t.Focused() == ""
	for _, ref := range slices.Concat(m.Refs, []play.Ref{m.Wanted.Play.Object}) {
		if _, visible := t.objects[ref]; visible {
			return thing{refs: []play.Ref{ref}, insists: resting}
		}
	}
	if slices.Contains(m.Parts, lesson.Zoom) {
		return thing{card: g.Lesson.Cover}
	}
	return thing{}
}

// paintLights frames what a message is about, and marks what is to be clicked next. Other outlines give way to them.
func (t *Table) paintLights(m lesson.Message) {
	var lit []scene.Rect
	for _, ref := range m.Refs {
		if n := t.nodeFor(ref); n != nil && !slices.Contains(lit, n.Bounds()) {
			lit = append(lit, n.Bounds())
		}
	}
	for _, part := range m.Parts {
		lit = append(lit, t.placeOfPart(part))
	}
	var next scene.Node
	if m.Kind == lesson.Tell && t.draft != nil && t.dragging == nil {
		if n := t.nextClick(m.Wanted); n != nil {
			next, lit = *n, append(lit, n.Bounds())
		}
	}
	for i := range t.Scene.Nodes {
		if n := &t.Scene.Nodes[i]; n.Glow == scene.GlowActive || n.Glow == scene.GlowPlayable && m.Kind == lesson.Tell && n.ID != next.ID {
			n.Glow = scene.NoGlow
		}
	}
	for _, r := range lit {
		if r.W > 0 {
			t.Add(scene.Node{Kind: scene.KindText, Rect: r.Inset(-2), Glow: scene.GlowActive})
		}
	}
	if next.ID != "" {
		t.markForClick(next)
	}
}

// markForClick puts a label on a node, so that a click on the label is a click on the node.
// The label's ID names the node, for programs that read the scene.
func (t *Table) markForClick(n scene.Node) {
	const tall, wide = 60, 110
	r := n.Bounds()
	mark := scene.Node{ID: "guide/click/" + n.ID, Kind: scene.KindBadge, Label: "Click", Tint: ui.Cool, Style: scene.Style{Size: 14, Font: scene.Bold}}
	switch at := r.Center(); {
	case r.H >= tall:
		mark.Label, mark.Rect = "Click here", around(at, 84, 26)
	case r.W >= wide:
		mark.Rect = around(scene.Point{X: r.Right() - 30, Y: at.Y}, 50, 22)
	default:
		mark.Rect = around(scene.Point{X: at.X, Y: r.Y - 8}, 50, 22)
	}
	t.Add(mark)
}

// nextClick is the node that brings the draft one step nearer to an answer, or nil if there is no one such.
func (t *Table) nextClick(wanted play.Answer) *scene.Node {
	d := t.draft
	switch {
	case d.Playing() && t.objects[d.Answer.Play.Object].Card != t.objects[wanted.Play.Object].Card:
		return t.nodeWith("button/Cancel")
	case wanted.Play.Action != play.Pass && !d.Playing():
		return t.nodeFor(wanted.Play.Object)
	case d.Question.Shape() == play.Division:
		return t.nextShare(wanted)
	}
	for _, pair := range d.Answer.Pairs {
		if !slices.Contains(wanted.Pairs, pair) {
			return t.nodeFor(pair.From)
		}
	}
	for _, pair := range wanted.Pairs {
		if slices.Contains(d.Held(), pair.From) {
			return t.nodeFor(pair.To)
		} else if d.SentTo(pair.From) == 0 {
			return t.nodeFor(pair.From)
		}
	}
	if held := d.Held(); len(held) > 0 {
		return t.nodeFor(held[0])
	}
	for _, pick := range wanted.Picks {
		if d.Place(pick.Ref) == 0 {
			return t.nodeFor(pick.Ref)
		}
	}
	return t.nodeWith("primary")
}

func (t *Table) nextShare(wanted play.Answer) *scene.Node {
	for i, share := range t.draft.Answer.Pairs {
		if slices.ContainsFunc(wanted.Pairs, func(p play.Pair) bool { return p.To == share.To && p.Amount < share.Amount }) {
			return t.nodeWith(scene.ID(fmt.Sprintf("share/%d/−", i)))
		}
	}
	for i, share := range t.draft.Answer.Pairs {
		if slices.ContainsFunc(wanted.Pairs, func(p play.Pair) bool { return p.To == share.To && p.Amount > share.Amount }) {
			return t.nodeWith(scene.ID(fmt.Sprintf("share/%d/+", i)))
		}
	}
	return t.nodeWith("primary")
}

// nodeFor is the topmost node that stands for an object or a player, if one is in sight.
func (t *Table) nodeFor(ref play.Ref) *scene.Node {
	for i := range slices.Backward(t.Scene.Nodes) {
		n := &t.Scene.Nodes[i]
		if what := t.things[n.ID]; !what.near && slices.Contains(what.refs, ref) {
			if _, inSight := t.Reaches(n.ID); inSight {
				return n
			}
		}
	}
	return nil
}

func (t *Table) nodeWith(id scene.ID) *scene.Node {
	if i := slices.IndexFunc(t.Scene.Nodes, func(n scene.Node) bool { return n.ID == id }); i >= 0 {
		return &t.Scene.Nodes[i]
	}
	return nil
}

func (t *Table) placeOfPart(part lesson.Part) (r scene.Rect) {
	cover := func(n *scene.Node) {
		if n == nil {
			return
		}
		b := n.Bounds()
		if r.W == 0 {
			r = b
		}
		x, y := min(r.X, b.X), min(r.Y, b.Y)
		r = scene.Rect{X: x, Y: y, W: max(r.Right(), b.Right()) - x, H: max(r.Bottom(), b.Bottom()) - y}
	}
	switch part {
	case lesson.Hand:
		for _, o := range t.view.Players[lesson.Learner].Hand {
			cover(t.nodeFor(o.Ref))
		}
	case lesson.Stack:
		for _, item := range t.view.Stack {
			cover(t.nodeFor(item.Ref))
		}
	case lesson.Library:
		cover(t.nodeWith(pileID(lesson.Learner, card.Library)))
	case lesson.Graveyard:
		cover(t.nodeWith(pileID(lesson.Learner, card.Graveyard)))
	case lesson.Steps:
		r = t.strip
	case lesson.Zoom:
		cover(t.nodeWith("close-up"))
	}
	return r
}
