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

// cardNode is a group as it should be drawn.
func (t *Table) cardNode(g group, r scene.Rect, form scene.Form) scene.Node {
	o := g.first()
	n := scene.Node{
		ID: nodeID(o.Ref), Kind: scene.KindCard, Rect: r, Label: o.Card.Name, Zone: o.Zone.String(), Seat: int(o.Controller),
		Card: scene.Card{Face: cardface.Of(o.Card), Form: form, Copies: len(g.objects)}, Glow: t.glowOf(g.refs()),
	}
	c := &n.Card
	switch {
	case form == scene.Tab:
		n.Tint, c.Turn = t.colors[o.Controller], 1
	case o.Zone != card.Battlefield:
		c.Note, c.Stats = c.Face.Cost, c.Face.Stats
	default:
		t.describePermanent(o, c)
	}
	return n
}

func (t *Table) describePermanent(o play.Object, c *scene.Card) {
	c.Damage, c.Counters, c.Icons = o.Damage, o.Counters, cardface.Icons(o.Keywords)
	c.Loyalty, c.Hone, c.RingBearer = o.Loyalty, o.Hone, t.bears(o)
	c.Dim = o.Tapped && o.Attacking == 0 && c.Form != scene.Full
	if o.Tapped && (c.Form == scene.Tile || c.Form == scene.Chip) {
		c.Turn = 1
	}
	if o.Sick {
		c.Icons |= scene.Asleep
	}
	if o.GoadedBy != 0 {
		c.Icons |= scene.Goaded
	}
	if wardOf(o.Card) != nil {
		c.Icons |= scene.Ward
	}
	if o.Rules&card.Unblockable != 0 {
		c.Icons |= scene.Unblockable
	}
	if !o.Card.Is(card.Creatures) {
		return
	}
	c.Stats = fmt.Sprintf("%d/%d", o.Power, o.Toughness)
	if change := o.Power + o.Toughness - o.Card.Power - o.Card.Toughness; change > 0 {
		c.Trend = scene.Raised
	} else if change < 0 {
		c.Trend = scene.Lowered
	}
}

// putObjects paints a node that stands for objects, and lets it be clicked and dragged.
func (t *Table) putObjects(n scene.Node, refs []play.Ref) {
	t.things[n.ID] = thing{refs: refs, side: n.Rect.X >= t.side.X}
	for _, ref := range refs {
		if _, placed := t.spots[ref]; !placed {
			t.spots[ref], t.nodes[ref] = n.Bounds(), n.ID
		}
	}
	control := ui.Control{Click: t.guarded(func() { t.click(refs) })}
	if t.inquiring {
		control.Click = func() { t.explainRefs(refs) }
	} else if t.canDrag(refs[0]) {
		control.Drag, control.Drop = func() { t.beginDrag(refs) }, t.drop
	}
	t.Put(n, control)
}

// paintGroup paints a group with what is tucked under it and what combat would do to it.
func (t *Table) paintGroup(g group, place rows.Place) {
	n := t.cardNode(g, place.Rect, place.Form)
	n.Card.Fan = place.Fan
	bounds := n.Bounds()
	for i, o := range g.tucked { // each lies on its side, with its name showing past the right edge
		centre := scene.Point{X: bounds.Right() + rows.TabWidth*(float32(i)+0.5), Y: bounds.Center().Y}
		tab := t.cardNode(group{objects: []play.Object{o}}, around(centre, bounds.H-4, rows.TabWidth), scene.Tab)
		t.putObjects(tab, []play.Ref{o.Ref})
	}
	t.putObjects(n, g.refs())
	t.pinTo(n.ID, func() {
		if g.first().Zone == card.Battlefield {
			t.paintTags(bounds, place.Form, t.tagsOf(g))
		}
		t.paintFate(g.first().Ref, bounds, place.Form)
	})
}

// paintFate marks what combat would do to a permanent.
func (t *Table) paintFate(ref play.Ref, bounds scene.Rect, form scene.Form) {
	if left := t.outlook.Loyalty[ref]; left > 0 {
		t.badge(bounds.Center(), fmt.Sprintf("→ %d", left), ui.Danger)
	}
	if t.doomed(ref) {
		label := "will die"
		if form != scene.Tile {
			label = "dies"
		}
		t.badge(scene.Point{X: bounds.Center().X, Y: bounds.Y + bounds.H*0.62}, label, ui.Gold)
	}
}

// doomed reports whether a permanent would die in the combat preview, or has been chosen for a sacrifice that is still going round.
func (t *Table) doomed(ref play.Ref) bool {
	return t.outlook.Dies[ref] || slices.Contains(t.view.Chosen, ref)
}

// glowOf says what can be done with some objects, or else what they are doing.
func (t *Table) glowOf(refs []play.Ref) scene.Glow {
	ref, d := refs[0], t.draft
	o, some := t.objects[ref], func(set map[play.Ref]bool) bool {
		return slices.ContainsFunc(refs, func(ref play.Ref) bool { return set[ref] })
	}
	switch {
	case d == nil:
	case d.Chosen(refs[len(refs)-1]) || d.Playing() && d.Answer.Play.Object == ref && !d.Offers(ref):
		return scene.GlowSelected
	case some(t.aims) || d.Offers(ref):
		return scene.GlowTarget
	case d.SentTo(ref) != 0 && d.Question == play.Attackers:
		return scene.GlowAttacking
	case d.SentTo(ref) != 0:
		return scene.GlowBlocking
	case some(t.paying):
		return scene.GlowPaying
	case t.dragging == nil && (d.Able(ref) || t.isPlayable(ref)):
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

// isPlayable reports whether a card can be played or used for anything but mana.
func (t *Table) isPlayable(ref play.Ref) bool {
	return t.draft != nil && slices.ContainsFunc(t.draft.Ways(ref), func(p play.Play) bool { return !t.makesMana(p) })
}

// anticipate works out what the card in hand or under the pointer could be aimed at, and what paying for it would tap.
func (t *Table) anticipate() {
	t.aims, t.paying = map[play.Ref]bool{}, map[play.Ref]bool{}
	d := t.draft
	if d == nil {
		return
	}
	taps, considered := d.Form.Mana, t.pointed.refs
	if t.dragging != nil {
		considered = t.dragging
		for _, ref := range t.aimsOf(t.dragging[0]) {
			t.aims[ref] = true
		}
		if o := t.objects[t.dragging[0]]; t.mayCharge() && t.isReady(o) {
			for seat, player := range t.view.Players {
				if other := play.Seat(seat); other != d.Seat && !player.Lost && !o.CannotAttack.Has(other) {
					t.aims[other.Ref()] = true
				}
			}
		}
	}
	if len(considered) > 0 && len(d.Ways(considered[0])) > 0 {
		way := d.Ways(considered[0])[0]
		taps, t.prices = d.Preview(way).Mana, d.Prices(way)
	} else if d.Playing() && len(d.Answer.Picks) == 0 {
		t.prices = d.Prices(d.Answer.Play)
	}
	for _, tap := range taps {
		t.paying[tap.Source] = true
	}
}

func (t *Table) itemNode(item play.StackItem, r scene.Rect, form scene.Form) scene.Node {
	return scene.Node{
		ID: nodeID(item.Ref), Kind: scene.KindCard, Rect: r, Label: item.Card.Name, Zone: card.Stack.String(), Seat: int(item.Controller),
		Card: scene.Card{Face: itemFace(item), Form: form, Note: t.caption(item)}, Glow: t.glowOf([]play.Ref{item.Ref}),
	}
}
