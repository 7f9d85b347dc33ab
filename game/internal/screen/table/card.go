package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// cardPainter paints cards with their marks, lets them be clicked and dragged, and remembers where each went.
type cardPainter struct {
	*painter
	*snapshot
	ask  *asking
	why  *inquiry
	tray *trayState

	nodes  map[play.Ref]scene.ID // each object's node, which a pile of them shares
	spots  map[play.Ref]scene.Rect
	dragAt int // the index of the node that is being dragged, or zero
}

// nodeID follows a card through every zone, so that it can be seen to travel.
func nodeID(ref play.Ref) scene.ID {
	switch {
	case ref.IsPlayer():
		return scene.ID("seat/" + strconv.Itoa(int(ref.Seat())))
	case ref.IsAbility():
		return scene.ID("ability/" + strconv.Itoa(int(ref.ID())))
	default:
		return scene.ID("card/" + strconv.Itoa(int(ref.ID())))
	}
}

func (cp *cardPainter) clear() {
	cp.dragAt = 0
	cp.nodes, cp.spots = make(map[play.Ref]scene.ID, len(cp.nodes)), make(map[play.Ref]scene.Rect, len(cp.spots))
}

// cardNode is a group as it should be drawn.
func (cp *cardPainter) cardNode(g group, r scene.Rect, form scene.Form) scene.Node {
	o := g.first()
	n := scene.Node{
		ID: nodeID(o.Ref), Kind: scene.KindCard, Rect: r, Label: o.Card.Name,
		Zone: o.Zone.String(), Seat: int(o.Controller), Glow: cp.glowOf(g.refs()),
		Card: scene.Card{Face: cardface.Of(o.Card), Form: form, Copies: len(g.objects)},
	}
	c := &n.Card
	switch {
	case o.Card == hiddenCard:
		c.Form = scene.Back
	case form == scene.Tab:
		n.Tint, c.Turn = cp.colors[o.Controller], 1
	case o.Zone != card.Battlefield:
		c.Note, c.Stats = c.Face.Cost, c.Face.Stats
	default:
		cp.describePermanent(o, c)
	}
	return n
}

// putObjects paints a node that stands for objects, and lets it be clicked and dragged.
func (cp *cardPainter) putObjects(n scene.Node, refs []play.Ref) {
	cp.things[n.ID] = thing{refs: refs, side: n.Rect.X >= cp.Side.X}
	for _, ref := range refs {
		if _, placed := cp.spots[ref]; !placed {
			cp.spots[ref], cp.nodes[ref] = n.Bounds(), n.ID
		}
	}
	control := ui.Control{Click: cp.ask.guarded(func() { cp.ask.clickOrOpenMenu(refs) })}
	if cp.ask.inquiring {
		control.Click = func() { cp.why.explainRefs(refs) }
	} else if cp.ask.canDrag(refs[0]) {
		control.Drag, control.Drop = func() { cp.ask.beginDrag(refs) }, cp.ask.drop
	}
	cp.Put(n, control)
}

// paintGroup paints a group with what is tucked under it and what combat would do to it.
func (cp *cardPainter) paintGroup(g group, place rows.Place) {
	n := cp.cardNode(g, place.Rect, place.Form)
	n.Card.Fan = place.Fan
	bounds := n.Bounds()
	for i, o := range g.tucked { // each lies on its side, with its name showing past the right edge
		centre := scene.Point{X: bounds.Right() + rows.TabWidth*(float32(i)+0.5), Y: bounds.Center().Y}
		tab := cp.cardNode(alone(o), ui.Around(centre, bounds.H-4, rows.TabWidth), scene.Tab)
		cp.putObjects(tab, []play.Ref{o.Ref})
	}
	cp.putObjects(n, g.refs())
	cp.pinTo(n.ID, func() {
		if g.first().Zone == card.Battlefield {
			cp.paintTags(bounds, place.Form, cp.tagsOf(g))
		}
		cp.paintFate(g.first().Ref, bounds, place.Form)
	})
}

// paintFate marks what combat would do to a permanent.
func (cp *cardPainter) paintFate(ref play.Ref, bounds scene.Rect, form scene.Form) {
	if left := cp.ask.outlook.Loyalty[ref]; left > 0 {
		cp.badge(bounds.Center(), fmt.Sprintf("→ %d", left), ui.Danger)
	}
	if cp.ask.doomed(ref) {
		label := "will die"
		if form != scene.Tile {
			label = "dies"
		}
		cp.badge(scene.Point{X: bounds.Center().X, Y: bounds.Y + bounds.H*0.62}, label, ui.Gold)
	}
}

// glowOf says what can be done with some objects, or else what they are doing.
func (cp *cardPainter) glowOf(refs []play.Ref) scene.Glow {
	ref, d := refs[0], cp.ask.draft
	o := cp.objects[ref]
	some := func(set map[play.Ref]bool) bool {
		return slices.ContainsFunc(refs, func(ref play.Ref) bool { return set[ref] })
	}
	switch {
	case d == nil:
	case d.Chosen(refs[len(refs)-1]) || d.Playing() && d.Answer.Play.Object == ref && !d.Offers(ref):
		return scene.GlowSelected
	case some(cp.ask.aims) || d.Offers(ref):
		return scene.GlowTarget
	case d.SentTo(ref) != 0 && d.Question == play.Attackers:
		return scene.GlowAttacking
	case d.SentTo(ref) != 0:
		return scene.GlowBlocking
	case some(cp.ask.paying):
		return scene.GlowPaying
	case cp.ask.dragging == nil && (d.Able(ref) || cp.ask.isPlayable(ref)):
		return scene.GlowPlayable
	}
	switch {
	case o.Attacking != 0:
		return scene.GlowAttacking
	case o.Blocking != 0:
		return scene.GlowBlocking
	default:
		return scene.NoGlow
	}
}

func (cp *cardPainter) itemNode(item play.StackItem, r scene.Rect, form scene.Form) scene.Node {
	return scene.Node{
		ID: nodeID(item.Ref), Kind: scene.KindCard, Rect: r, Label: item.Card.Name,
		Zone: card.Stack.String(), Seat: int(item.Controller), Glow: cp.glowOf([]play.Ref{item.Ref}),
		Card: scene.Card{Face: itemFace(item), Form: form, Note: cp.caption(item)},
	}
}

// nodeFor is the topmost node that stands for an object or a player, if one is in sight.
func (cp *cardPainter) nodeFor(ref play.Ref) *scene.Node {
	for i := range slices.Backward(cp.Scene.Nodes) {
		n := &cp.Scene.Nodes[i]
		if what := cp.things[n.ID]; !what.near && slices.Contains(what.refs, ref) {
			if _, inSight := cp.Reaches(n.ID); inSight {
				return n
			}
		}
	}
	return nil
}

// paintHint marks the cards that the hint names.
func (cp *cardPainter) paintHint() {
	if cp.ask.advice == "" {
		return
	}
	marked := map[scene.Rect]bool{}
	for _, ref := range cp.ask.hinted {
		if spot, placed := cp.spots[ref]; placed && !marked[spot] && !cp.tray.rect.Contains(spot.Center()) {
			marked[spot] = true
			cp.badge(scene.Point{X: spot.Center().X, Y: spot.Y + spot.H*0.35}, "hint", ui.Cool)
		}
	}
}

// paintDrag shows what is being dragged, if anything is.
func (cp *cardPainter) paintDrag() {
	id, _ := cp.Dragged()
	if id == "" || cp.ask.dragging == nil {
		return
	}
	cp.Area(id, scene.Rect{}, ui.Control{Drop: cp.ask.drop}) // its own node may have gone with the tray
	if cp.objects[cp.ask.dragging[0]].Card != nil {
		cp.dragAt = len(cp.Scene.Nodes)
		cp.Add(cp.dragNode())
	}
}

// dragNode is a card from the hand under the pointer, or for a permanent an arrow to it.
func (cp *cardPainter) dragNode() scene.Node {
	_, at := cp.Dragged()
	o := cp.objects[cp.ask.dragging[0]]
	if from, placed := cp.spots[o.Ref]; placed && o.Zone == card.Battlefield {
		return scene.Node{Kind: scene.KindArrow, Tint: ui.Gold, Path: []scene.Point{edge(from, at), at}}
	}
	ghost := scene.Card{Face: cardface.Of(o.Card), Form: scene.Tile}
	return scene.Node{Kind: scene.KindCard, Rect: scene.Rect{X: at.X - 8, Y: at.Y - 8, W: 80, H: 96}, Fade: 0.1, Card: ghost}
}

// moveDrag brings what is being dragged to the pointer without a new layout, and reports whether it could.
func (cp *cardPainter) moveDrag() bool {
	if id, _ := cp.Dragged(); id == "" || cp.dragAt == 0 || cp.ask.dragging == nil {
		return false
	}
	cp.Scene.Nodes[cp.dragAt] = cp.dragNode()
	return true
}

// paintMore paints the button that stands for what did not fit.
func (cp *cardPainter) paintMore(seat play.Seat, zone card.Zone, r scene.Rect, hidden []group) {
	id := pileID(seat, zone) + "/more/" + nodeID(hidden[0].first().Ref)
	for _, g := range hidden {
		for _, ref := range g.refs() {
			cp.spots[ref] = r
		}
	}
	cp.things[id] = thing{refs: []play.Ref{seat.Ref()}, near: true}
	label := "+" + strconv.Itoa(len(hidden))
	n := scene.Node{ID: id, Kind: scene.KindButton, Rect: r, Label: label, Style: tagStyle, Seat: int(seat)}
	cp.Put(n, ui.Control{Click: func() { cp.tray.browse(seat, zone) }})
}
