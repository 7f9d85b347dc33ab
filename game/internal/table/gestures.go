package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// click acts on a card, a stack of identical ones, a player or something on the stack.
func (t *Table) click(refs []play.Ref) {
	d := t.draft
	switch {
	case d == nil:
		return
	case d.Question.Shape() == play.Pairing:
		t.clickInCombat(refs)
		return
	case d.Question.Shape() == play.OnePlay && !d.Playing():
		t.use(refs, 0)
		return
	}
	ref := refs[len(refs)-1]
	if !d.Offers(ref) && d.Place(ref) == 0 && d.Form.Cost.Value() > 0 && d.PayWith(refs) {
		return
	}
	if d.Playing() && ref == d.Answer.Play.Object && !d.Offers(ref) && d.Place(ref) == 0 {
		d.Clear()
		return
	}
	if d.Question.Shape() != play.Division {
		t.complain(d.Toggle(ref))
		t.submitIfFinished()
	}
}

func (t *Table) submitIfFinished() {
	if t.draft.Finished() {
		t.submit(t.draft.Answer)
	}
}

// use begins a play with one of some identical cards, aimed at something if it was dropped there.
func (t *Table) use(refs []play.Ref, aim play.Ref) {
	d := t.draft
	i := slices.IndexFunc(refs, func(ref play.Ref) bool { return len(d.Ways(ref)) > 0 })
	if i < 0 {
		if o, ok := t.objects[refs[0]]; ok && o.Controller == d.Seat {
			t.complain(t.game.Referee().WhyNot(refs[0]))
		}
		return
	}
	ways := d.Ways(refs[i])
	aimed := slices.DeleteFunc(slices.Clone(ways), func(p play.Play) bool { return !slices.Contains(d.Aims(p), aim) })
	if len(aimed) > 0 {
		ways = aimed
	}
	if len(ways) == 1 {
		t.begin(ways[0], aim)
	} else {
		t.dialog = func() { t.paintWays(ways, aim) }
	}
}

func (t *Table) begin(p play.Play, aim play.Ref) {
	d := t.draft
	t.dialog, t.tray = nil, trayState{}
	d.Begin(p, aim)
	if slot := d.Slot(); aim != 0 && d.Place(aim) == 0 && slot != nil && slot.Role == play.Target {
		t.complain(d.Toggle(aim))
	}
	t.submitIfFinished()
}

func (t *Table) clickInCombat(refs []play.Ref) {
	d, ref := t.draft, refs[0]
	o := t.objects[ref]
	switch mine := o.Card != nil && o.Controller == d.Seat; {
	case d.SentTo(ref) != 0 || slices.Contains(d.Held(), ref):
		d.Recall(ref)
	case mine && o.Zone == card.Battlefield && o.Card.Is(card.Creatures):
		t.complain(d.Enlist(refs, 1))
	case mine:
		d.PayWith(refs)
	default:
		t.complain(d.SendHeld(ref))
	}
	t.foresee()
}

// canDrag reports whether a card is one that whoever is at the laptop may move.
func (t *Table) canDrag(ref play.Ref) bool {
	o, ok := t.objects[ref]
	if !ok || o.Zone == card.Library {
		return false
	}
	return o.Controller == t.view.Viewer || t.draft != nil && (o.Controller == t.draft.Seat || len(t.draft.Ways(ref)) > 0)
}

func (t *Table) beginDrag(refs []play.Ref) {
	if t.dragging = refs; t.tray.browsing {
		t.tray = trayState{}
	}
}

// drop ends a drag: on a target, on the table, or on a neighbour to change their order.
func (t *Table) drop(onto scene.ID, at scene.Point) {
	refs, target := t.dragging, t.things[onto]
	if t.dragging = nil; refs == nil {
		return
	}
	var aim play.Ref
	if len(target.refs) > 0 {
		aim = target.refs[0]
	}
	o, neighbour := t.objects[refs[0]], t.objects[aim]
	acts := t.draft != nil && slices.Contains(t.aimsOf(o.Ref), aim)
	if !acts && neighbour.Card != nil && neighbour.Zone == o.Zone && neighbour.Controller == o.Controller && !slices.Contains(refs, aim) {
		t.order.move(refs, aim)
		return
	}
	if t.draft == nil || o.Zone == card.Hand && at.Y > t.hand.Y || o.Zone == card.Battlefield && (aim == 0 || target.near && aim == o.Controller.Ref()) {
		return
	}
	if target.near && (!acts || aim == t.draft.Seat.Ref()) && t.draft.Question != play.Attackers {
		aim = 0 // a seat's cloth is just the table, unless that player is what the card wants
	}
	t.guarded(func() { t.dropToAct(refs, aim) })()
}

func (t *Table) dropToAct(refs []play.Ref, aim play.Ref) {
	d := t.draft
	switch target := t.objects[aim]; {
	case d.Question == play.Attackers:
		if target.Card != nil {
			aim = target.Controller.Ref()
		}
		t.complain(d.Send(refs, len(refs), aim))
		t.foresee()
	case d.Question == play.Blockers:
		t.complain(d.Send(refs, 1, aim))
		t.foresee()
	case d.Question.Shape() == play.OnePlay:
		d.Clear()
		t.use(refs, aim)
	default:
		t.click(refs)
	}
}

// cancel backs out of whatever is under way. With nothing under way, Esc opens the menu.
func (t *Table) cancel() {
	switch t.complaint = ""; {
	case t.dragging != nil:
		t.dragging = nil
	case t.recap != nil:
		t.recap = nil
	case t.tray.browsing:
		t.tray = trayState{}
	case t.draft != nil && t.draft.Begun():
		t.clearDraft()
	case t.replay != nil && !t.input.RightClick:
		t.closeReplay()
	case !t.input.RightClick:
		t.openMenu()
	}
}

func (t *Table) clearDraft() {
	t.draft.Clear()
	t.tray = trayState{}
	t.foresee()
}
