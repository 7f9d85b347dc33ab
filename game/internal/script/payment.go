package script

import (
	"iter"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paymentRoles are the slots that "pay" fills.
var paymentRoles = []play.Role{
	play.Discarded, play.Sacrificed, play.Exiled, play.Tapped, play.Returned, play.Shown, play.Spent,
}

// asHelper is the Ability of a play.Tap whose source pays in place of mana, as by convoke, delve or improvise.
const asHelper = -1

// payments yields a draft with each reading of "pay". What the slots leave of it pays for mana, if the play allows.
func (p *cardPlay) payments(r *run, draft play.Answer, form play.Form) iter.Seq[play.Answer] {
	slots, room := slotsFor(form, paymentRoles...), 0
	for _, i := range slots {
		room = min(room+form.Slots[i].Max, len(p.pay))
	}
	inSlots, helpers := p.pay[:room], p.pay[room:]
	if len(helpers) > 0 && !r.takesHelp(draft, helpers[0]) {
		inSlots, helpers = p.pay, nil // for the engine to refuse
	}
	next := func(chosen []play.Ref) []play.Ref {
		name := helpers[len(chosen)]
		refs := filtered(r.meanings(name), func(ref play.Ref) bool { return r.game.Object(ref).Controller == p.by })
		if len(refs) == 0 {
			return []play.Ref{r.anyMeaning(name)}
		}
		return r.worthTrying(refs, chosen)
	}
	return func(yield func(play.Answer) bool) {
		for paid := range r.pickings(draft, slots, inSlots) {
			for sources := range readings(r, len(helpers), next) {
				paid.Mana = mapped(sources, func(source play.Ref) play.Tap { return play.Tap{Source: source} })
				if !yield(paid) {
					return
				}
			}
		}
	}
}

// takesHelp reports whether permanents or cards may pay for a play in place of mana. The keyword may be another
// card's gift, so it asks the engine: either its own plan needs such help, or it takes a helper that is offered.
func (r *run) takesHelp(draft play.Answer, helper reference) bool {
	isHelped := func(offered ...play.Tap) bool {
		draft.Mana = offered
		return slices.ContainsFunc(r.form(draft).Mana, func(tap play.Tap) bool { return tap.Ability == asHelper })
	}
	return isHelped() || slices.ContainsFunc(r.worthTrying(r.meanings(helper), nil), func(ref play.Ref) bool {
		return isHelped(play.Tap{Source: ref, Ability: asHelper})
	})
}

// choosePayments fills a draft's payment from the player's answers, for a cost that comes up outside a step.
func (r *run) choosePayments(draft play.Answer) (_ play.Answer, err error) {
	form := r.form(draft)
	for _, role := range append(slices.Clip(paymentRoles), play.GainsLife) {
		if draft, err = r.choose(draft, slotsFor(form, role)); err != nil {
			return draft, err
		}
	}
	return draft, nil
}
