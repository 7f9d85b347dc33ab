package script

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// choose fills some of a draft's slots from one "choose" answer, or by default.
func (r *run) choose(draft play.Answer, slots []int) (play.Answer, error) {
	form := r.form(draft)
	if hasChoice(form, slots) {
		if a, chosen := r.findPicks(chooseAnswer, draft, slots); r.use(a) {
			return chosen, nil
		}
	}
	for _, i := range slots {
		refs, obvious := r.obviousPicks(form.Slots[i])
		if !obvious {
			return draft, r.unanswered(chooseAnswer, r.listOf(form.Slots[i].Options))
		}
		for _, ref := range refs {
			draft = withPicks(draft, play.Pick{Slot: i, Ref: ref})
		}
	}
	return draft, nil
}

func hasChoice(form play.Form, slots []int) bool {
	return slices.ContainsFunc(slots, func(i int) bool { return len(form.Slots[i].Options) > form.Slots[i].Min })
}

// findPicks finds the first waiting answer that fills some slots legally, and the draft that it makes.
func (r *run) findPicks(kind answerKind, draft play.Answer, slots []int) (found *answer, filled play.Answer) {
	form := r.form(draft)
	found = r.find(kind, func(a *answer) bool {
		for filled = range r.pickings(draft, slots, a.names) {
			short := slices.ContainsFunc(slots, func(i int) bool { return filled.Picked(i) < form.Slots[i].Min })
			if !short && r.allowsLastPick(filled) {
				return true
			}
		}
		return false
	})
	return found, filled
}

func (r *run) allowsLastPick(draft play.Answer) bool {
	last := len(draft.Picks) - 1
	if last < 0 {
		return true
	}
	pick := draft.Picks[last]
	draft.Picks = draft.Picks[:last]
	return r.game.CheckPick(draft, pick) == nil
}

// obviousPicks fills a slot whose options are all needed, or all alike. Where
// each player's cards are a choice of their own, they need be alike only among themselves.
func (r *run) obviousPicks(slot play.Slot) (picks []play.Ref, obvious bool) {
	if len(slot.Options) == slot.Min {
		return slot.Options, true
	}
	onePerPlayer := slot.Target != nil &&
		(slot.Target.Apart == card.OneForEachPlayer || slot.Target.Apart == card.ByController)
	looks := map[play.Seat]likeness{}
	for _, ref := range slot.Options {
		look, group := r.likeness(ref), play.NoSeat
		if onePerPlayer {
			group = look.Controller
		}
		first, seen := looks[group]
		if seen && look != first {
			return nil, false
		}
		looks[group] = look
		if !seen || !onePerPlayer {
			picks = append(picks, ref)
		}
	}
	return picks[:min(len(picks), slot.Max)], len(looks) <= slot.Max
}

// declines answers the "you may" of a question that is also a pick. A "may: false"
// that waits behind a legal pick is for a later question.
func (r *run) declines(form play.Form) bool {
	slots, may := slotsFor(form, play.Chosen, play.Target), r.find(mayAnswer, anyAnswer)
	if may == nil || !hasChoice(form, slots) {
		return false
	}
	pick, _ := r.findPicks(chooseAnswer, play.Answer{}, slots)
	if !may.yes && pick != nil && slices.Index(*r.queue(), pick) < slices.Index(*r.queue(), may) {
		return false
	}
	return !r.may()
}
