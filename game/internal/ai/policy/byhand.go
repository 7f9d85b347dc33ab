package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Sources are the mana abilities of the seat that has priority.
type Sources interface {
	ManaPlays(dst []play.Play) []play.Play
	Next(draft play.Answer, form *play.Form) error
}

// AppendManaByHand appends the mana abilities that ask for a choice, such as of a creature to tap. Payment does not
// use those, so a policy tries each as it does a ritual. The form is only a buffer.
func AppendManaByHand(dst []play.Play, g Sources, form *play.Form) []play.Play {
	all := g.ManaPlays(dst)
	byHand := slices.DeleteFunc(all[len(dst):], func(way play.Play) bool {
		return g.Next(play.Answer{Play: way}, form) != nil || len(form.Slots) == 0
	})
	return all[:len(dst)+len(byHand)]
}

// isShortOfMana reports whether the seat has a spell for its main phase that is not among its plays.
func (p *Policy) isShortOfMana() bool {
	stranded := func(ref play.Ref) bool {
		o := p.game.Object(ref)
		return o.Owner == p.decision.Seat && o.Card.Cost.Value() > 0 && !o.Card.Is(card.Instants) &&
			!slices.ContainsFunc(p.plays, func(way play.Play) bool { return way.Object == ref })
	}
	return slices.ContainsFunc(p.game.Cards(p.decision.Seat, card.Hand), stranded) ||
		slices.ContainsFunc(p.game.Command(), stranded)
}
