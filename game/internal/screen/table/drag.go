package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// canDrag reports whether a card is one that whoever is at the laptop may move.
func (t *Table) canDrag(ref play.Ref) bool {
	o, ok := t.objects[ref]
	if !ok || o.Zone == card.Library {
		return false
	}
	return o.Controller == t.view.Viewer || t.draft != nil && (o.Controller == t.draft.Seat || len(t.draft.Ways(ref)) > 0)
}

func (t *Table) beginDrag(refs []play.Ref) {
	t.dragging = refs
	if t.tray.browsing {
		t.tray = trayState{}
	}
}

// aimsOf lists what a card could be dropped on.
func (t *Table) aimsOf(ref play.Ref) []play.Ref {
	d := t.draft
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
func (t *Table) drop(onto scene.ID, at scene.Point) {
	refs, target := t.dragging, t.things[onto]
	t.dragging = nil
	if refs == nil {
		return
	}
	var aim play.Ref
	if len(target.refs) > 0 {
		aim = target.refs[len(target.refs)-1]
	}
	o := t.objects[refs[0]]
	ownCloth := target.near && aim == o.Controller.Ref()
	legal := !ownCloth && slices.Contains(t.aimsOf(o.Ref), aim)
	switch {
	case !legal && sameRow(o, t.objects[aim]) && !slices.Contains(refs, aim):
		t.order.move(refs, aim)
		return
	case t.draft == nil, !legal && !t.board.Contains(at), o.Zone == card.Battlefield && (aim == 0 || ownCloth):
		return // the drag was given up
	case target.near && !legal && o.Zone != card.Battlefield:
		aim = 0 // a seat's cloth is just the table, unless that player is what the card wants
	}
	t.guarded(func() { t.dropToAct(refs, aim, legal) })()
}

func sameRow(a, b play.Object) bool {
	return b.Card != nil && a.Zone == b.Zone && a.Controller == b.Controller &&
		(a.Zone != card.Battlefield || a.Card.Types&frontRow == b.Card.Types&frontRow)
}

func (t *Table) dropToAct(refs []play.Ref, aim play.Ref, legal bool) {
	d, o := t.draft, t.objects[refs[0]]
	switch {
	case d.Question == play.Attackers:
		t.complain(d.Send(refs, len(refs), t.defenderAt(aim)))
		t.foresee()
	case d.Question == play.Blockers:
		t.complain(d.Send(refs, 1, aim))
		t.foresee()
	case d.Question.Shape() != play.OnePlay || d.Playing():
		t.dropOnQuestion(refs, aim, legal)
	case t.meansAttack(o, aim, legal):
		t.chargeAt(refs, t.defenderAt(aim))
	case o.Zone != card.Battlefield || legal || hasTargetedAbility(o.Card):
		t.use(refs, aim)
	case o.Card.Is(card.Creatures):
		t.complain(&play.Refusal{Message: "To attack, drag a creature at an opponent in your own turn, before combat."})
	}
}

// meansAttack reports whether a drop is a creature sent at an opponent, and not its ability aimed at something.
func (t *Table) meansAttack(o play.Object, aim play.Ref, legalTarget bool) bool {
	if !t.mayCharge() || o.Zone != card.Battlefield || !o.Card.Is(card.Creatures) {
		return false
	}
	if aim.IsPlayer() {
		return aim.Seat() != o.Controller && (t.isReady(o) || !legalTarget)
	}
	other := t.objects[aim]
	return other.Zone == card.Battlefield && other.Card != nil && seatOf(other) != o.Controller && !legalTarget
}

// dropOnQuestion picks what a card was dropped on. A card from the hand that is itself an option, such as a discard, is picked instead.
func (t *Table) dropOnQuestion(refs []play.Ref, aim play.Ref, legal bool) {
	switch {
	case !legal && t.objects[refs[0]].Zone != card.Battlefield && t.draft.Offers(refs[0]):
		t.click(refs)
	case aim != 0:
		t.click([]play.Ref{aim})
	}
}

func hasTargetedAbility(c *card.Card) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool { return a.Kind == card.ActivatedAbility && len(a.Targets) > 0 })
}
