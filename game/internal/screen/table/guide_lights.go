package table

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// litCard is the card that a message is about, for the close-up. It insists until the learner moves the pointer.
func (gd *guiding) litCard() thing {
	m := gd.message()
	resting := gd.saidAt == gd.input.Pointer && gd.Focused() == ""
	for _, ref := range slices.Concat(m.Refs, []play.Ref{m.Wanted.Play.Object}) {
		if _, visible := gd.objects[ref]; visible {
			return thing{refs: []play.Ref{ref}, insists: resting}
		}
	}
	if slices.Contains(m.Parts, lesson.Zoom) {
		return thing{card: gd.Lesson.Cover}
	}
	return thing{}
}

// paintLights frames what a message is about, and marks what is to be clicked next. Other outlines give way to them.
func (gd *guiding) paintLights(m lesson.Message) {
	var lit []scene.Rect
	for _, ref := range m.Refs {
		if n := gd.cards.nodeFor(ref); n != nil && !slices.Contains(lit, n.Bounds()) {
			lit = append(lit, n.Bounds())
		}
	}
	for _, part := range m.Parts {
		lit = append(lit, gd.placeOfPart(part))
	}
	var next scene.Node
	if m.Kind == lesson.Tell && gd.ask.draft != nil && gd.ask.dragging == nil {
		if n := gd.nextClick(m.Wanted); n != nil {
			next, lit = *n, append(lit, n.Bounds())
		}
	}
	for i := range gd.Scene.Nodes {
		if n := &gd.Scene.Nodes[i]; n.Glow == scene.GlowActive ||
			n.Glow == scene.GlowPlayable && m.Kind == lesson.Tell && n.ID != next.ID {
			n.Glow = scene.NoGlow
		}
	}
	for _, r := range lit {
		if r.W > 0 {
			gd.Add(scene.Node{Kind: scene.KindText, Rect: r.Inset(-2), Glow: scene.GlowActive})
		}
	}
	if next.ID != "" {
		gd.markForClick(next)
	}
}

// markForClick puts a label on a node, so that a click on the label is a click on the node.
// The label's ID names the node, for programs that read the scene.
func (gd *guiding) markForClick(n scene.Node) {
	const tall, wide = 60, 110
	r := n.Bounds()
	mark := scene.Node{
		ID:    "guide/click/" + n.ID,
		Kind:  scene.KindBadge,
		Label: "Click",
		Tint:  ui.Cool,
		Style: bold(14),
	}
	switch at := r.Center(); {
	case r.H >= tall:
		mark.Label, mark.Rect = "Click here", ui.Around(at, 84, 26)
	case r.W >= wide:
		mark.Rect = ui.Around(scene.Point{X: r.Right() - 30, Y: at.Y}, 50, 22)
	default:
		mark.Rect = ui.Around(scene.Point{X: at.X, Y: r.Y - 8}, 50, 22)
	}
	gd.Add(mark)
}

// nextClick is the node that brings the draft one step nearer to an answer, or nil if there is no one such.
func (gd *guiding) nextClick(wanted play.Answer) *scene.Node {
	d := gd.ask.draft
	switch {
	case d.Playing() && gd.objects[d.Answer.Play.Object].Card != gd.objects[wanted.Play.Object].Card:
		return gd.nodeWith("button/Cancel")
	case wanted.Play.Action != play.Pass && !d.Playing():
		return gd.cards.nodeFor(wanted.Play.Object)
	case d.Question.Shape() == play.Division:
		return gd.nextShare(wanted)
	}
	for _, pair := range d.Answer.Pairs {
		if !slices.Contains(wanted.Pairs, pair) {
			return gd.cards.nodeFor(pair.From)
		}
	}
	for _, pair := range wanted.Pairs {
		if slices.Contains(d.Held(), pair.From) {
			return gd.cards.nodeFor(pair.To)
		} else if d.SentTo(pair.From) == 0 {
			return gd.cards.nodeFor(pair.From)
		}
	}
	if held := d.Held(); len(held) > 0 {
		return gd.cards.nodeFor(held[0])
	}
	for _, pick := range wanted.Picks {
		if d.Place(pick.Ref) == 0 {
			return gd.cards.nodeFor(pick.Ref)
		}
	}
	return gd.nodeWith("primary")
}

// nextShare takes damage from whoever has too much before it gives any, since a gift may come from anyone.
func (gd *guiding) nextShare(wanted play.Answer) *scene.Node {
	astray := func(sign int) int {
		return slices.IndexFunc(gd.ask.draft.Answer.Pairs, func(share play.Pair) bool {
			return slices.ContainsFunc(wanted.Pairs, func(p play.Pair) bool {
				return p.To == share.To && cmp.Compare(share.Amount, p.Amount) == sign
			})
		})
	}
	if i := astray(+1); i >= 0 {
		return gd.nodeWith(shareID(i, "−"))
	}
	if i := astray(-1); i >= 0 {
		return gd.nodeWith(shareID(i, "+"))
	}
	return gd.nodeWith("primary")
}

func (gd *guiding) placeOfPart(part lesson.Part) (r scene.Rect) {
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
		for _, o := range gd.view.Players[lesson.Learner].Hand {
			cover(gd.cards.nodeFor(o.Ref))
		}
	case lesson.Stack:
		for _, item := range gd.view.Stack {
			cover(gd.cards.nodeFor(item.Ref))
		}
	case lesson.Library:
		cover(gd.nodeWith(pileID(lesson.Learner, card.Library)))
	case lesson.Graveyard:
		cover(gd.nodeWith(pileID(lesson.Learner, card.Graveyard)))
	case lesson.Steps:
		r = gd.Strip
	case lesson.Zoom:
		cover(gd.nodeWith("close-up"))
	}
	return r
}
