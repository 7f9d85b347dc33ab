package script

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file answers the offer to cast a card while something resolves, as with cascade.

// castFree offers the cards one at a time, the targeted ones in order, though the engine offers them all at once.
// Where none is a target, a "choose" may say which.
func (r *run) castFree(d play.Decision) (play.Answer, error) {
	plays := r.game.Plays(nil)
	cards := mapped(r.topItem(d).Targets, func(target play.Pick) play.Ref { return target.Ref })
	for _, p := range plays {
		if !slices.Contains(cards, p.Object) {
			cards = append(cards, p.Object)
		}
	}
	if len(cards) > 1 && len(r.topItem(d).Targets) == 0 {
		cards = r.chosenToCast(cards)
	}
	for _, ref := range cards {
		if slices.Contains(r.offered, ref) {
			continue
		}
		r.offered = append(r.offered, ref)
		ways := r.oneFace(filtered(plays, func(p play.Play) bool { return p.Object == ref }))
		kicked := r.kicks(ways)
		if modes := filtered(ways, func(p play.Play) bool { return p.Kicked == kicked }); len(modes) > 0 && r.may() {
			return r.completeCast(modes)
		}
	}
	return play.Answer{}, nil
}

// chosenToCast narrows the cards on offer to the next that a "choose" names, or to none if that is empty.
func (r *run) chosenToCast(cards []play.Ref) []play.Ref {
	a := r.find(chooseAnswer, func(a *answer) bool { return len(a.names) == 0 || len(r.among(a.names[0], cards)) > 0 })
	if a == nil {
		return cards
	}
	var chosen []play.Ref
	if len(a.names) > 0 {
		chosen = r.among(a.names[0], cards)[:1]
		a.names = a.names[1:]
	}
	if len(a.names) == 0 {
		r.use(a)
	}
	return chosen
}

// oneFace keeps the ways to cast the face that an option names, or else the first that can be cast.
func (r *run) oneFace(ways []play.Play) []play.Play {
	if len(ways) == 0 {
		return nil
	}
	face := r.faceOf(ways[0])
	for _, way := range ways {
		other := r.faceOf(way)
		if r.use(r.find(optionAnswer, func(a *answer) bool { return a.word == other.Name })) {
			face = other
			break
		}
	}
	return filtered(ways, func(p play.Play) bool { return r.faceOf(p) == face })
}

// kicks uses an "option: kicked" if one of some ways to cast a card is.
func (r *run) kicks(ways []play.Play) bool {
	return slices.ContainsFunc(ways, func(p play.Play) bool { return p.Kicked }) &&
		r.use(r.find(optionAnswer, func(a *answer) bool { return strings.EqualFold(a.word, string(play.Kicked)) }))
}

func (r *run) completeCast(ways []play.Play) (play.Answer, error) {
	choices := r.choicesOf(ways[0])
	ways = slices.CompactFunc(ways, func(a, b play.Play) bool { return a.Mode == b.Mode })
	i, err := r.option(
		mapped(ways, func(p play.Play) string { return modesWord(choices[p.Mode]) }),
		mapped(ways, func(p play.Play) string { return strconv.Itoa(p.Mode + 1) }),
	)
	draft := play.Answer{Play: ways[i]}
	form := r.form(draft)
	if err == nil {
		draft.X, err = r.number(form.MinX, form.MaxX)
	}
	if err == nil {
		draft, err = r.choose(draft, slotsFor(form, play.Target))
	}
	if err != nil {
		return draft, err
	}
	return r.choosePayments(draft)
}
