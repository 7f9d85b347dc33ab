package script

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A name that several objects share means whichever fits, so a step may have
// several readings. This file lists them, and the engine says which are legal.

func (r *run) matches(name reference, ref play.Ref) bool {
	if ref.IsAbility() {
		ref = r.sourceOf(ref)
	}
	if name.id != 0 {
		return ref.ID() == name.id
	}
	return slices.Contains(r.names[ref.ID()], name.name)
}

// sourceOf is the object by whose name an ability on the stack goes.
func (r *run) sourceOf(ability play.Ref) play.Ref {
	for i := range r.game.StackSize() {
		if item := r.game.StackItem(i); item.Ref == ability {
			return item.Source
		}
	}
	return ability
}

// among keeps what a reference could mean. Cards with labels come last, since the script has other plans for them.
func (r *run) among(name reference, refs []play.Ref) []play.Ref {
	refs = filtered(refs, func(ref play.Ref) bool { return r.matches(name, ref) })
	putLast(refs, func(ref play.Ref) bool { return r.named[ref.ID()] })
	return refs
}

// meanings lists all that a reference could mean, wherever it is. Cards and tokens that are gone come last.
func (r *run) meanings(name reference) []play.Ref {
	if player := play.Ref(name.id); player.IsPlayer() {
		return []play.Ref{player}
	}
	refs := r.among(name, mapped(r.ids, func(id play.ID) play.Ref { return cmp.Or(r.game.Current(id), play.Ref(id)) }))
	putLast(refs, r.isGone)
	return slices.DeleteFunc(refs, func(ref play.Ref) bool { return r.isGone(ref) && r.isCopy(ref) })
}

// anyMeaning is something for the engine to refuse when nothing fits.
func (r *run) anyMeaning(name reference) play.Ref { return append(r.meanings(name), 0)[0] }

func (r *run) isGone(ref play.Ref) bool {
	return !ref.IsPlayer() && r.game.Object(ref).Zone == card.Gone
}

func (r *run) isCopy(ref play.Ref) bool {
	return int(ref.ID()-play.FirstID) >= len(r.position.Cards) && !r.tokens[ref.ID()]
}

// likeness is equal for objects that nothing in the game tells apart.
func (r *run) likeness(ref play.Ref) likeness {
	o := r.game.Object(ref)
	if o.Zone != card.Stack && o.Zone != card.Gone {
		o.Ref = 0
	}
	look := likeness{Object: o, printed: r.cards[ref.ID()]}
	if o.Zone == card.Battlefield || o.Zone == card.Exiled {
		details := r.game.Details(ref, play.NoSeat)
		if len(details.Counters)+len(details.Notes) > 0 {
			look.details = fmt.Sprint(details.Counters, details.Notes)
		}
	}
	return look
}

type likeness struct {
	play.Object
	printed *card.Card
	details string
}

// worthTrying keeps one of each set of like objects, from those that a list has used least so far.
func (r *run) worthTrying(refs, used []play.Ref) []play.Ref {
	uses := map[play.Ref]int{}
	for _, ref := range used {
		uses[ref]++
	}
	fewest := len(used)
	for _, ref := range refs {
		fewest = min(fewest, uses[ref])
	}
	seen := map[likeness]bool{}
	return filtered(refs, func(ref play.Ref) bool {
		look := r.likeness(ref)
		if r.named[ref.ID()] {
			look.Ref = ref
		}
		fresh := uses[ref] == fewest && !seen[look]
		seen[look] = seen[look] || fresh
		return fresh
	})
}

// readings yields each way to fill n places in turn, given what can follow the places filled so far.
func readings[T any](r *run, n int, next func(chosen []T) []T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var extend func(chosen []T) bool
		extend = func(chosen []T) bool {
			if !r.spend() {
				return false
			}
			if len(chosen) == n {
				return yield(slices.Clone(chosen))
			}
			return !slices.ContainsFunc(next(chosen), func(choice T) bool { return !extend(append(chosen, choice)) })
		}
		extend(nil)
	}
}

// form is what a draft can still be given. It is empty if the draft's play cannot be made.
func (r *run) form(draft play.Answer) play.Form {
	var form play.Form
	if r.game.Next(draft, &form) != nil {
		return play.Form{}
	}
	return form
}

func slotsFor(form play.Form, roles ...play.Role) []int {
	var slots []int
	for i, slot := range form.Slots {
		if slices.Contains(roles, slot.Role) {
			slots = append(slots, i)
		}
	}
	return slots
}

func withPicks(draft play.Answer, picks ...play.Pick) play.Answer {
	draft.Picks = slices.Concat(draft.Picks, picks)
	return draft
}

// pickings yields a draft with each reading of a list added to some of its slots, which fill in order.
func (r *run) pickings(draft play.Answer, slots []int, names []reference) iter.Seq[play.Answer] {
	next := func(chosen []play.Pick) []play.Pick {
		open := slots
		if n := len(chosen); n > 0 {
			open = slots[max(slices.Index(slots, chosen[n-1].Slot), 0):]
		}
		return r.nextPicks(withPicks(draft, chosen...), open, names[len(chosen)])
	}
	return func(yield func(play.Answer) bool) {
		for picks := range readings(r, len(names), next) {
			if !yield(withPicks(draft, picks...)) {
				return
			}
		}
	}
}

// noSlot holds the picks of a list that the play has no use for.
const noSlot = -1

// nextPicks lists the picks that a name could add to a draft, or else one that the engine will refuse.
func (r *run) nextPicks(draft play.Answer, slots []int, name reference) (picks []play.Pick) {
	form, misfit := r.form(draft), play.Pick{Slot: noSlot}
	used := mapped(draft.Picks, func(p play.Pick) play.Ref { return p.Ref })
	for _, i := range slots {
		options := r.among(name, form.Slots[i].Options)
		putLast(options, r.isGone)
		for _, ref := range r.worthTrying(options, used) {
			picks = append(picks, play.Pick{Slot: i, Ref: ref})
		}
		misfit.Slot = i
		if draft.Picked(i) < form.Slots[i].Min {
			break
		}
	}
	if len(picks) > 0 {
		return picks
	}
	misfit.Ref = r.anyMeaning(name)
	return []play.Pick{misfit}
}

// firstLegal finds a draft that the engine accepts. Failing that it returns the first, with its refusal.
func (r *run) firstLegal(drafts iter.Seq[play.Answer]) (first play.Answer, refusal error) {
	for draft := range drafts {
		err := r.game.Check(draft)
		if err == nil {
			return draft, nil
		}
		if refusal == nil {
			first, refusal = draft, err
		}
	}
	return first, cmp.Or(refusal, errTooLong)
}
