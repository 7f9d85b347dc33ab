package table

import (
	"slices"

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
		t.suggestX()
		t.submitIfFinished()
	}
}

func (t *Table) submitIfFinished() {
	if t.draft.Finished() && (t.lifeForAClick() == 0 || t.guided()) {
		t.submit(t.draft.Answer)
	}
}

// lifeForAClick is the life that the chosen ability costs, if nothing but a button would stand between a stray click and paying it.
func (t *Table) lifeForAClick() int {
	if way := t.draft.Answer.Play; way.Action == play.Activate && len(t.draft.Form.Slots) == 0 {
		return t.abilityOf(way).Cost.Life
	}
	return 0
}

// use begins a play with one of some identical cards, aimed at something if it was dropped there.
func (t *Table) use(refs []play.Ref, aim play.Ref) {
	if t.guideRefuses(refs) {
		return
	}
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
	if len(aimed) == 0 && t.usesLoyalty(ways[0]) {
		aim = 0
	}
	if len(ways) == 1 && (aim != 0 || !t.usesLoyalty(ways[0])) { // a mere click must not spend loyalty
		t.begin(ways[0], aim)
	} else {
		t.dialog, t.guard = func() { t.paintWays(ways, aim) }, guardTime
	}
}

func (t *Table) begin(p play.Play, aim play.Ref) {
	d := t.draft
	t.dialog, t.tray, t.guard = nil, trayState{}, guardTime
	makesMana := t.makesMana(p)
	d.Begin(p, aim)
	if t.usesLoyalty(p) {
		d.SetX(0)
		t.suggestX()
	}
	if slot := d.Slot(); aim != 0 && d.Place(aim) == 0 && slot != nil && slot.Role == play.Target {
		t.complain(d.Toggle(aim))
	}
	t.submitIfFinished()
	if makesMana {
		t.guard = 0 // lands are tapped in quick succession
	}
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
	case d.Question == play.Attackers:
		t.complain(d.SendHeld(t.defenderAt(ref)))
	default:
		t.complain(d.SendHeld(ref))
	}
	t.foresee()
}

// cancel backs out of whatever is under way. With nothing under way, Esc opens the menu.
func (t *Table) cancel() {
	t.complaint = ""
	switch {
	case t.dragging != nil:
		t.dragging = nil
	case t.inquiring:
		t.inquiring = false
	case t.game.CanTurnBack():
		t.game.TurnBack()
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
