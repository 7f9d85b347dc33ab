package script

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// answerQuestion answers the pending question from the deciding player's queue, or by the format's default.
func (r *run) answerQuestion() (play.Answer, error) {
	d, form := r.game.Decision(), r.form(play.Answer{})
	switch d.Question { //nolint:exhaustive // the rest are answered by picks
	case play.May, play.AssignUnblocked, play.ToCommandZone:
		return play.Answer{Yes: r.may()}, nil
	case play.Pay:
		return r.pay(form)
	case play.ChooseNumber:
		x, err := r.number(form.MinX, form.MaxX)
		return play.Answer{X: x}, err
	case play.Vote, play.ChooseRoom, play.ChooseOption, play.ChooseMode:
		return r.chooseWord(d)
	case play.ChooseReplacement:
		return r.orderReplacements(form.Slots[0].Options), nil
	case play.SplitPiles:
		return r.splitPiles(form.Shown)
	case play.TakePile:
		return r.takePile(d.Words, form)
	case play.CastFree:
		return r.castFree(d)
	case play.NewTargets:
		return r.retarget(d, form)
	case play.TakeCards, play.AttachAny, play.ChooseObjects, play.StayTapped:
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

// pay declines a cost that cannot be paid, which is then a question with one possible answer.
func (r *run) pay(form play.Form) (play.Answer, error) {
	draft := play.Answer{Yes: true, X: form.MinX}
	mended := draft
	r.game.Mend(&mended)
	if !mended.Yes || !r.may() {
		return play.Answer{}, nil
	}
	var err error
	if draft.X, err = r.number(form.MinX, form.MaxX); err != nil {
		return draft, err
	}
	return r.choosePayments(draft)
}

// chooseWord takes an option by its word, or else by its number, its modes or its colour.
func (r *run) chooseWord(d play.Decision) (play.Answer, error) {
	var words, synonyms []string
	for i, word := range d.Words {
		if r.game.Check(play.Answer{Word: word}) != nil {
			continue
		}
		synonym := strconv.Itoa(i + 1)
		if modes := modesIn(word, d); modes != nil {
			synonym = modesWord(modes)
		} else if d.Question == play.ChooseMode && word == "None" {
			synonym = "0"
		} else if color := slices.Index(colorNames(mana.AnyColor), string(word)); color >= 0 {
			synonym = mana.Color(color).Letter()
		} else if pool, _ := parsePool(string(word)); typesIn(pool).Len() == 1 {
			synonym = typesIn(pool).First().String()
		}
		words = append(words, string(word))
		synonyms = append(synonyms, synonym)
	}
	i, err := r.option(words, synonyms)
	if err != nil {
		return play.Answer{}, err
	}
	return play.Answer{Word: play.Word(words[i])}, nil
}

// modesIn finds the modes of a trigger that a word is made of, among the bullets of its card that the question offers.
func modesIn(word play.Word, d play.Decision) (modes []int) {
	if d.Question != play.ChooseMode || d.Card == nil {
		return nil
	}
	n := 0
	for line := range strings.Lines(d.Card.Text) {
		mode, bulleted := strings.CutPrefix(strings.TrimSpace(line), "• ")
		mode, _, _ = strings.Cut(mode, " (")
		has := func(word play.Word) bool { return strings.Contains(string(word), mode) }
		if !bulleted || !slices.ContainsFunc(d.Words, has) {
			continue
		}
		if has(word) {
			modes = append(modes, n)
		}
		n++
	}
	return modes
}

func modesWord(modes []int) string {
	return strings.Join(mapped(modes, func(mode int) string { return strconv.Itoa(mode + 1) }), ",")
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
