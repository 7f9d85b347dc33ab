package answering

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// SetX chooses X, within what can be paid, and drops the picks that no longer fit it.
func (d *Draft) SetX(x int) {
	was := d.Answer.X
	d.Answer.X = min(max(x, d.Form.MinX), d.Form.MaxX)
	if picks := d.Answer.Picks; d.Answer.X != was && d.Playing() {
		d.Answer.Picks, d.firstOpen = nil, 0
		for _, pick := range picks {
			if d.referee.CheckPick(d.Answer, pick) == nil {
				d.Answer.Picks = append(d.Answer.Picks, pick)
			}
		}
	}
	d.refresh()
}

// formAt is the form of the draft's play with another X, and nothing picked.
func (d *Draft) formAt(x int) (form play.Form) {
	if d.referee.Next(play.Answer{Play: d.Answer.Play, Yes: d.Answer.Yes, X: x}, &form) != nil {
		return play.Form{}
	}
	return form
}

// likelyX is as much mana as can be paid while there are targets enough. An X that is paid in life or in cards
// starts at its least.
func (d *Draft) likelyX() int {
	least, most := d.Form.MinX, d.Form.MaxX
	if least == most || d.formAt(least).Cost == d.formAt(most).Cost {
		return least
	}
	lacking := func(s play.Slot) bool { return len(s.Options) < s.Min }
	for x := most; x > least; x-- {
		if !slices.ContainsFunc(d.formAt(x).Slots, lacking) {
			return x
		}
	}
	return least
}

// suitX changes X to the least with which something can be a first target, if it cannot be one now.
func (d *Draft) suitX(ref play.Ref) {
	const mostTried = 20
	if !d.Playing() || !d.Form.HasX || d.Offers(ref) || len(d.Answer.Picks) > 0 {
		return
	}
	for x := d.Form.MinX; x <= min(d.Form.MaxX, mostTried); x++ {
		if slots := d.formAt(x).Slots; len(slots) > 0 && slices.Contains(slots[0].Options, ref) {
			d.SetX(x)
			return
		}
	}
}
