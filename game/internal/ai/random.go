package ai

import (
	"math/bits"
	"math/rand/v2"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// randomPlayer picks uniformly among what is legal. It is the engine's
// benchmark, so it neither allocates nor samples.
type randomPlayer struct {
	dice   rand.PCG
	answer play.Answer
	form   play.Form
	plays  []play.Play
	places []play.Ref
}

func (r *randomPlayer) below(n int) int {
	high, _ := bits.Mul64(r.dice.Uint64(), uint64(n))
	return int(high)
}

var passing play.Answer

func (r *randomPlayer) decide(game Game, seed uint64) *play.Answer {
	_, question := game.Asking()
	shape := question.Shape()
	if shape == play.OnePlay {
		if r.plays = game.Plays(r.plays[:0]); len(r.plays) == 0 || game.AbilitiesUsed() > mostAbilities {
			return &passing
		}
	}
	r.dice.Seed(seed, seed)
	r.answer.Reset()
	switch shape {
	case play.OnePlay:
		i := r.below(len(r.plays) + 1)
		if i == len(r.plays) {
			return &passing
		}
		r.answer.Play = r.plays[i]
		if action := r.answer.Play.Action; action != play.Cast && action != play.Activate { // which ask no more
			return &r.answer
		}
		r.fillForm(game)
	case play.YesOrNo:
		if r.answer.Yes = question != play.Mulligan && r.below(2) == 0; r.answer.Yes {
			r.fillForm(game)
		}
	case play.OneWord:
		if question != play.ByHand { // the AI uses no tools
			words := game.Decision().Words
			r.answer.Word = words[r.below(len(words))]
		}
	case play.Subset, play.Ordering, play.Number:
		r.fillForm(game)
	case play.Pairing:
		r.pairUp(game)
	case play.Division:
		r.divide(game, game.Decision().Source)
	case play.NoAnswer:
	}
	game.Mend(&r.answer)
	return &r.answer
}

// mostAbilities ends a turn's plays. With an ability that costs nothing, chance alone might never let the stack empty.
const mostAbilities = 500

// fillForm chooses X and each slot's picks. Mend replaces any that clash with one another.
func (r *randomPlayer) fillForm(game Game) {
	if game.Next(r.answer, &r.form) != nil {
		return
	}
	r.answer.X = r.form.MinX + r.below(max(r.form.MaxX-r.form.MinX, 0)+1)
	for i, slot := range r.form.Slots {
		options, most := slot.Options, min(slot.Max, len(slot.Options))
		least := min(slot.Min, most)
		for range least + r.below(most-least+1) {
			at := r.below(len(options))
			r.answer.Picks = append(r.answer.Picks, play.Pick{Slot: i, Ref: options[at]})
			options[at], options = options[0], options[1:]
		}
	}
}

func (r *randomPlayer) pairUp(game Game) {
	if game.Next(r.answer, &r.form) != nil {
		return
	}
	for _, from := range r.form.Slots[0].Options {
		if r.below(2) == 0 {
			continue
		}
		r.places = r.places[:0]
		for _, to := range r.form.Slots[1].Options {
			if game.CanPair(from, to) {
				r.places = append(r.places, to)
			}
		}
		if len(r.places) > 0 {
			r.answer.Pairs = append(r.answer.Pairs, play.Pair{From: from, To: r.places[r.below(len(r.places))]})
		}
	}
}

// divide gives each point of damage to any recipient. Mend starts again if trample or an order forbids the result.
func (r *randomPlayer) divide(game Game, source play.Ref) {
	if game.Next(r.answer, &r.form) != nil {
		return
	}
	for _, to := range r.form.Slots[0].Options {
		r.answer.Pairs = append(r.answer.Pairs, play.Pair{From: source, To: to})
	}
	for range r.form.Damage {
		r.answer.Pairs[r.below(len(r.answer.Pairs))].Amount++
	}
}
