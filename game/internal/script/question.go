package script

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// answerQuestion answers the pending question from the deciding player's queue, or by the format's default.
func (r *run) answerQuestion() (play.Answer, error) {
	d, form := r.game.Decision(), r.form(play.Answer{})
	switch d.Question { //nolint:exhaustive // the rest are answered by picks
	case play.May, play.AssignUnblocked:
		return play.Answer{Yes: r.may()}, nil
	case play.Pay:
		if !r.may() {
			return play.Answer{}, nil
		}
		x, err := r.number(form.MaxX)
		return play.Answer{Yes: true, X: x}, err
	case play.Vote, play.ChooseRoom:
		i, err := r.option(mapped(d.Words, func(w play.Word) string { return string(w) }), nil)
		return play.Answer{Word: d.Words[i]}, err
	case play.SplitPiles:
		return r.splitPiles(form.Shown)
	case play.TakePile:
		return r.takePile(d.Words, form)
	case play.CastFree:
		return r.castFree(d)
	case play.NewTargets:
		return r.retarget(d, form)
	case play.TakeCards, play.AttachAny:
		if form.Slots[0].Min == 0 && r.declines(form) {
			return play.Answer{}, nil
		}
	case play.OrderTriggers:
		return r.orderTriggers(form.Slots[0].Options), nil
	case play.OrderTop, play.OrderBottom, play.OrderBlockers:
		return picksOf(form.Slots[0].Options), nil
	case play.OrderPrevention:
		if a, draft := r.findPicks(orderAnswer, play.Answer{}, []int{0}); r.use(a) {
			return draft, nil
		}
		return picksOf(form.Slots[0].Options), nil
	case play.AssignDamage:
		return r.assignDamage(), nil
	}
	return r.choose(play.Answer{}, slotsFor(form, play.Chosen, play.Target))
}

func picksOf(refs []play.Ref) play.Answer {
	return play.Answer{Picks: mapped(refs, func(ref play.Ref) play.Pick { return play.Pick{Ref: ref} })}
}

func (r *run) splitPiles(shown []play.Ref) (play.Answer, error) {
	if len(shown) == 1 {
		return picksOf(shown), nil
	}
	if a, draft := r.findPicks(pileAnswer, play.Answer{}, []int{0}); r.use(a) {
		return draft, nil
	}
	return play.Answer{}, r.unanswered(pileAnswer, r.listOf(shown))
}

func (r *run) takePile(words []play.Word, form play.Form) (play.Answer, error) {
	pile := func(a *answer) int {
		return slices.IndexFunc(form.Piles[:], func(pile []play.Ref) bool { return len(r.among(a.names[0], pile)) > 0 })
	}
	if a := r.find(takeAnswer, func(a *answer) bool { return pile(a) >= 0 }); r.use(a) {
		return play.Answer{Word: words[pile(a)]}, nil
	}
	return play.Answer{}, r.unanswered(takeAnswer, r.listOf(form.Piles[0])+" or "+r.listOf(form.Piles[1]))
}

// topItem is the highest thing on the stack that comes from a decision's source.
func (r *run) topItem(d play.Decision) play.StackItem {
	for i := r.game.StackSize() - 1; i >= 0; i-- {
		if item := r.game.StackItem(i); item.Source == d.Source {
			return item
		}
	}
	return play.StackItem{}
}

// retarget keeps a copy's targets for "may: false" or "choose: []".
func (r *run) retarget(d play.Decision, form play.Form) (play.Answer, error) {
	unchanged, slots := play.Answer{Picks: r.topItem(d).Targets}, slotsFor(form, play.Target)
	if r.declines(form) {
		return unchanged, nil
	}
	keeps := func(a *answer) bool { return len(a.names) == 0 }
	changes, _ := r.findPicks(chooseAnswer, play.Answer{}, slots)
	if a := r.find(chooseAnswer, func(a *answer) bool { return a == changes || keeps(a) }); a != changes {
		r.use(a)
		return unchanged, nil
	}
	return r.choose(play.Answer{}, slots)
}

// castFree goes through the targeted cards in order, though the engine offers them all at once.
func (r *run) castFree(d play.Decision) (play.Answer, error) {
	for _, target := range r.topItem(d).Targets {
		if slices.Contains(r.offered, target.Ref) {
			continue
		}
		r.offered = append(r.offered, target.Ref)
		ways := filtered(r.game.Plays(nil), func(p play.Play) bool { return p.Object == target.Ref })
		kicked := r.kicks(ways)
		if modes := filtered(ways, func(p play.Play) bool { return p.Kicked == kicked }); len(modes) > 0 && r.may() {
			return r.completeCast(modes)
		}
	}
	return play.Answer{}, nil
}

// kicks uses an "option: kicked" if one of some ways to cast a card is.
func (r *run) kicks(ways []play.Play) bool {
	return slices.ContainsFunc(ways, func(p play.Play) bool { return p.Kicked }) &&
		r.use(r.find(optionAnswer, func(a *answer) bool { return strings.EqualFold(a.word, string(play.Kicked)) }))
}

func (r *run) completeCast(modes []play.Play) (play.Answer, error) {
	i, err := r.option(mapped(modes, func(p play.Play) string { return strconv.Itoa(p.Mode + 1) }), nil)
	draft := play.Answer{Play: modes[i]}
	form := r.form(draft)
	for _, role := range []play.Role{play.Target, play.Discarded, play.Sacrificed, play.GainsLife} {
		if err == nil {
			draft, err = r.choose(draft, slotsFor(form, role))
		}
	}
	return draft, err
}
