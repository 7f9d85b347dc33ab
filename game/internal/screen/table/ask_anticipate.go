package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// anticipate works out what the card in hand or under the pointer could be aimed at, and what paying for it would tap.
func (as *asking) anticipate() {
	as.aims, as.paying, as.prices = map[play.Ref]bool{}, map[play.Ref]bool{}, nil
	d := as.draft
	if d == nil {
		return
	}
	taps, considered := slices.Concat(d.Form.Mana, d.Answer.Mana), as.pointed.refs
	if as.dragging != nil {
		considered = as.dragging
		for _, ref := range as.aimsOf(as.dragging[0]) {
			as.aims[ref] = true
		}
		if o := as.objects[as.dragging[0]]; as.mayCharge() && as.isReady(o) {
			for seat, player := range as.view.Players {
				if other := play.Seat(seat); !as.sideOf(d.Seat).Has(other) && !player.Lost && !o.CannotAttack.Has(other) {
					as.aims[other.Ref()] = true
				}
			}
		}
	}
	if len(considered) > 0 && len(d.Ways(considered[0])) > 0 {
		way := d.Ways(considered[0])[0]
		taps, as.prices = d.Preview(way).Mana, d.Prices(way)
	} else if d.Playing() && len(d.Answer.Picks) == 0 {
		as.prices = d.Prices(d.Answer.Play)
	}
	for _, tap := range taps {
		as.paying[tap.Source] = true
	}
}

// isPlayable reports whether a card can be played or used for anything but mana.
func (as *asking) isPlayable(ref play.Ref) bool {
	return as.draft != nil && slices.ContainsFunc(as.draft.Ways(ref), func(p play.Play) bool { return !as.makesMana(p) })
}

// doomed reports whether a permanent would die in the combat preview, or has been chosen for a sacrifice that
// is still going round.
func (as *asking) doomed(ref play.Ref) bool {
	return as.outlook.Dies[ref] || slices.Contains(as.view.Chosen, ref)
}
