package table

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mostShares is how many fit in a prompt. An amount is shared evenly among more, and a shield goes by their order.
const mostShares = 6

// offerTerms adds the shares of a divided amount, and the way on from a slot that need not be full.
func (qs *questions) offerTerms(p *prompt) {
	d := qs.ask.draft
	if d.CanCloseSlot() {
		p.choices = append(p.choices, button{label: "No more of these", do: d.CloseSlot})
	}
	if len(d.Shares()) > mostShares {
		return
	}
	for i, share := range d.Shares() {
		p.shares = append(p.shares, portion{
			label: fmt.Sprintf("%d to %s", share.Amount, qs.nameOf(share.To)),
			lower: func() { d.Lower(i) }, raise: func() { d.Raise(i) },
		})
	}
}

// offerShield lets a player split a shield between the sources of damage (615.7).
func (qs *questions) offerShield(p *prompt) {
	d := qs.ask.draft
	p.detail = fmt.Sprintf("It stops only %d damage. %s", d.Form.Damage, p.detail)
	sources := d.Completed().Picks
	if len(sources) > mostShares {
		return
	}
	slices.SortFunc(sources, func(a, b play.Pick) int { return cmp.Compare(a.Ref, b.Ref) }) // so that rows stay put
	for _, source := range sources {
		label := qs.nameOf(source.Ref) // with nothing set aside, its place in the order says what is stopped
		if share := d.Shielded(source.Ref); share > 0 {
			label = fmt.Sprintf("%d for %s", share, label)
		}
		p.shares = append(p.shares, portion{
			label: label,
			lower: func() { d.Shield(source.Ref, -1) }, raise: func() { d.Shield(source.Ref, +1) },
		})
	}
}
