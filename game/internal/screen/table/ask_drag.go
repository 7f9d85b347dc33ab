package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// canDrag reports whether a card is one that whoever is at the laptop may move.
func (as *asking) canDrag(ref play.Ref) bool {
	o, ok := as.objects[ref]
	if !ok || o.Zone == card.Library || o.Card.Is(planar|card.Schemes) || ref == as.view.PlanarDie {
		return false
	}
	return o.Controller == as.view.Viewer ||
		as.draft != nil && (o.Controller == as.draft.Seat || len(as.draft.Ways(ref)) > 0)
}

func (as *asking) beginDrag(refs []play.Ref) {
	as.dragging = refs
	if as.tray.browsing {
		*as.tray = trayState{}
	}
}

// aimsOf lists what a card could be dropped on.
func (as *asking) aimsOf(ref play.Ref) []play.Ref {
	d := as.draft
	if d == nil {
		return nil
	}
	if slot := d.Slot(); slot != nil && d.Question.Shape() != play.Pairing {
		return slot.Options
	}
	aims := d.Destinations(ref)
	for _, way := range d.Ways(ref) {
		aims = append(aims, d.Aims(way)...)
	}
	return aims
}

// drop ends a drag: on a target, on the table, or on a neighbour to change their order.
func (as *asking) drop(onto scene.ID, at scene.Point) {
	refs, target := as.dragging, as.things[onto]
	as.dragging = nil
	if refs == nil {
		return
	}
	var aim play.Ref
	if len(target.refs) > 0 {
		aim = target.refs[len(target.refs)-1]
	}
	o := as.objects[refs[0]]
	ownCloth := target.near && aim == o.Controller.Ref()
	legal := !ownCloth && slices.Contains(as.aimsOf(o.Ref), aim)
	switch {
	case !legal && sameRow(o, as.objects[aim]) && !slices.Contains(refs, aim):
		as.order.move(refs, aim)
		return
	case as.draft == nil, o.Zone == card.Command && as.isOver(o.Ref, at),
		!legal && !as.Board.Contains(at), o.Zone == card.Battlefield && (aim == 0 || ownCloth):
		return // the drag was given up
	case target.near && !legal && o.Zone != card.Battlefield:
		aim = 0 // a seat's cloth is just the table, unless that player is what the card wants
	}
	as.guarded(func() { as.dropToAct(refs, aim, legal) })()
}

// isOver reports whether a point is on an object's card.
func (as *asking) isOver(ref play.Ref, at scene.Point) bool {
	n := as.nodeWith(nodeID(ref))
	return n != nil && n.Rect.Contains(at)
}

func sameRow(a, b play.Object) bool {
	return b.Card != nil && a.Zone == b.Zone && a.Controller == b.Controller &&
		(a.Zone != card.Battlefield || a.Types&frontRow == b.Types&frontRow)
}

func (as *asking) dropToAct(refs []play.Ref, aim play.Ref, legal bool) {
	d, o := as.draft, as.objects[refs[0]]
	switch {
	case d.Question == play.Attackers:
		as.complain(d.Send(refs, len(refs), as.defenderAt(aim)))
		as.foresee()
	case d.Question == play.Blockers:
		as.complain(d.Send(refs, 1, aim))
		as.foresee()
	case d.Question.Shape() != play.OnePlay || d.Playing():
		as.dropOnQuestion(refs, aim, legal)
	case as.meansAttack(o, aim, legal):
		as.chargeAt(refs, as.defenderAt(aim))
	case o.Zone != card.Battlefield || legal || hasTargetedAbility(o.Card):
		as.use(refs, aim)
	case is(o, card.Creatures):
		as.complain(&play.Refusal{Message: "To attack, drag a creature at an opponent in your own turn, before combat."})
	}
}

// meansAttack reports whether a drop is a creature sent at an opponent, and not its ability aimed at something.
func (as *asking) meansAttack(o play.Object, aim play.Ref, legalTarget bool) bool {
	if !as.mayCharge() || o.Zone != card.Battlefield || !is(o, card.Creatures) {
		return false
	}
	if aim.IsPlayer() {
		return !as.sideOf(o.Controller).Has(aim.Seat()) && (as.isReady(o) || !legalTarget)
	}
	other := as.objects[aim]
	onTable := other.Zone == card.Battlefield && other.Card != nil
	return onTable && !as.sideOf(o.Controller).Has(seatOf(other)) && !legalTarget
}

// dropOnQuestion picks what a card was dropped on. A card from the hand that is itself an option, such as a discard,
// is picked instead.
func (as *asking) dropOnQuestion(refs []play.Ref, aim play.Ref, legal bool) {
	switch {
	case !legal && as.objects[refs[0]].Zone != card.Battlefield && as.draft.Offers(refs[0]):
		as.click(refs)
	case aim != 0:
		as.click([]play.Ref{aim})
	}
}

func hasTargetedAbility(c *card.Card) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		return a.Kind == card.ActivatedAbility && len(a.Targets) > 0
	})
}
