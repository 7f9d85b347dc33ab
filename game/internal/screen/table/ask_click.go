package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// click acts on a card, a stack of identical ones, a player or something on the stack.
func (as *asking) click(refs []play.Ref) {
	d := as.draft
	switch {
	case d == nil:
		return
	case d.Question.Shape() == play.Pairing:
		as.clickInCombat(refs)
		return
	case d.Question.Shape() == play.OnePlay && !d.Playing():
		as.use(refs, 0)
		return
	}
	ref := refs[len(refs)-1]
	if !d.Offers(ref) && d.Place(ref) == 0 && as.canHelp(ref) {
		d.HelpWith(refs)
		return
	}
	if !d.Offers(ref) && d.Place(ref) == 0 && d.Form.Cost.Value() > 0 && d.PayWith(refs) {
		return
	}
	if d.Playing() && ref == d.Answer.Play.Object && !d.Offers(ref) && d.Place(ref) == 0 {
		d.Clear()
		return
	}
	if d.Question.Shape() != play.Division {
		as.complain(d.Toggle(ref))
		as.suggestX()
		as.submitIfFinished()
	}
}

func (as *asking) submitIfFinished() {
	d := as.draft
	fatal := d.Form.Life > 0 && d.Form.Life >= as.view.Players[d.Seat].Life
	if d.Finished() && (as.lifeForAClick() == 0 || as.guided()) && !fatal && as.helpOnOffer() == nil {
		as.submit(as.draft.Answer)
	}
}

// lifeForAClick is the life that the chosen ability costs, if nothing but a button would stand between a stray click
// and paying it.
func (as *asking) lifeForAClick() int {
	if way := as.draft.Answer.Play; way.Action == play.Activate && len(as.draft.Form.Slots) == 0 {
		return as.abilityOf(way).Cost.Life
	}
	return 0
}

// use begins a play with one of some identical cards, aimed at something if it was dropped there.
func (as *asking) use(refs []play.Ref, aim play.Ref) {
	if as.vetoes != nil && as.vetoes(refs) {
		return
	}
	d := as.draft
	i := slices.IndexFunc(refs, func(ref play.Ref) bool { return len(d.Ways(ref)) > 0 })
	if i < 0 {
		if o, ok := as.objects[refs[0]]; ok && o.Controller == d.Seat {
			as.complain(as.game.Referee().WhyNot(refs[0]))
		}
		return
	}
	ways := d.Ways(refs[i])
	aimed := slices.DeleteFunc(slices.Clone(ways), func(p play.Play) bool { return !slices.Contains(d.Aims(p), aim) })
	if len(aimed) > 0 {
		ways = aimed
	}
	if len(aimed) == 0 && as.usesLoyalty(ways[0]) {
		aim = 0
	}
	risky := as.usesLoyalty(ways[0]) && aim == 0 || as.isSurprising(ways[0]) // a mere click must not spend loyalty
	if len(ways) == 1 && !risky {
		as.begin(ways[0], aim)
	} else {
		as.dialog, as.guard = func() { as.paintWays(ways, aim, 0) }, guardTime
	}
}

func (as *asking) begin(p play.Play, aim play.Ref) {
	d := as.draft
	as.dialog, *as.tray, as.guard = nil, trayState{}, guardTime
	makesMana := as.makesMana(p)
	d.Begin(p, aim)
	if as.usesLoyalty(p) {
		d.SetX(0)
		as.suggestX()
	}
	if slot := d.Slot(); aim != 0 && d.Place(aim) == 0 && slot != nil && slot.Role == play.Target {
		as.complain(d.Toggle(aim))
	}
	as.submitIfFinished()
	if makesMana {
		as.guard = 0 // lands are tapped in quick succession
	}
}

func (as *asking) clickInCombat(refs []play.Ref) {
	d, ref := as.draft, refs[0]
	o := as.objects[ref]
	switch mine := o.Card != nil && o.Controller == d.Seat; {
	case d.SentTo(ref) != 0 || slices.Contains(d.Held(), ref):
		d.Retake(ref)
	case mine && o.Zone == card.Battlefield && is(o, card.Creatures):
		as.complain(d.Enlist(refs, 1))
	case mine:
		d.PayWith(refs)
	case d.Question == play.Attackers:
		as.complain(d.SendHeld(as.defenderAt(ref)))
	default:
		as.complain(d.SendHeld(ref))
	}
	as.foresee()
}

func (as *asking) clearDraft() {
	as.draft.Clear()
	*as.tray = trayState{}
	as.foresee()
}

// suggestX sets a cost of −X loyalty to what would kill its target, unless the person has chosen a number.
func (as *asking) suggestX() {
	d := as.draft
	if !d.Playing() || !as.usesLoyalty(d.Answer.Play) || !d.Form.HasX || d.Answer.X > 0 || len(d.Answer.Picks) == 0 {
		return
	}
	target := as.objects[d.Answer.Picks[0].Ref]
	d.SetX(target.Toughness - target.Damage + target.Shield)
}
