package answering

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// PayWith makes one more of some sources part of the payment. Once it can take
// no more of them, it gives them all back to automatic payment. It reports whether anything changed.
func (d *Draft) PayWith(sources []play.Ref) bool {
	defer d.refresh()
	for _, ref := range sources {
		if len(d.Answer.Mana) >= d.Form.Cost.Value() {
			break
		}
		if trial, ok := d.withTap(ref); ok {
			d.Answer = trial
			return true
		}
	}
	before := len(d.Answer.Mana)
	d.release(sources)
	return len(d.Answer.Mana) < before
}

// helps is the Ability of a Tap that pays by convoke, improvise or delve.
const helps = -1

// HelpWith has one of some cards pay in place of mana, or takes it out of the payment. The first change starts from
// the helpers that automatic payment would use.
func (d *Draft) HelpWith(sources []play.Ref) {
	defer d.refresh()
	isHelper := func(tap play.Tap) bool { return tap.Ability == helps }
	if !slices.ContainsFunc(d.Answer.Mana, isHelper) {
		planned := slices.DeleteFunc(slices.Clone(d.Form.Mana), func(tap play.Tap) bool { return !isHelper(tap) })
		d.Answer.Mana = append(d.Answer.Mana, planned...)
	}
	for _, ref := range sources {
		if !slices.ContainsFunc(d.Answer.Mana, func(tap play.Tap) bool { return tap.Source == ref }) {
			d.Answer.Mana = append(d.Answer.Mana, play.Tap{Source: ref, Ability: helps})
			return
		}
	}
	d.release(sources)
}

func (d *Draft) release(sources []play.Ref) {
	released := func(tap play.Tap) bool { return slices.Contains(sources, tap.Source) }
	d.Answer.Mana = slices.DeleteFunc(d.Answer.Mana, released)
}

// withTap is the answer with one more source in its payment, making the colour that leaves the least else to tap.
func (d *Draft) withTap(source play.Ref) (best play.Answer, ok bool) {
	var form play.Form
	fewest := 0
	for color := range mana.AnyColor.All {
		trial := d.Answer.Clone()
		trial.Mana = append(trial.Mana, play.Tap{Source: source, Color: color})
		if d.referee.Next(trial, &form) == nil && len(form.Mana) > 0 && (!ok || len(form.Mana) < fewest) {
			best, fewest, ok = trial, len(form.Mana), true
		}
	}
	return best, ok
}

// Prices is what a play would cost with each first target, or nil if that makes no difference.
func (d *Draft) Prices(p play.Play) map[play.Ref]mana.Cost {
	prices, known := d.prices[p]
	if !known {
		prices = d.price(p)
		d.prices[p] = prices
	}
	return prices
}

func (d *Draft) price(p play.Play) map[play.Ref]mana.Cost {
	open := d.Preview(p)
	if len(open.Slots) == 0 || open.Slots[0].Role != play.Target {
		return nil
	}
	prices, varies := map[play.Ref]mana.Cost{}, false
	var form play.Form
	for _, ref := range open.Slots[0].Options {
		if d.referee.Next(play.Answer{Play: p, Picks: []play.Pick{{Ref: ref}}}, &form) == nil {
			prices[ref], varies = form.Cost, varies || form.Cost != open.Cost
		}
	}
	if !varies {
		return nil
	}
	return prices
}
