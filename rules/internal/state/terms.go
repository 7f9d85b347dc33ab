package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Terms are those of an imposed rule, or nil.
func (s *State) Terms(i *Imposed) *program.Terms { return s.Catalog.Changes[i.Change].Terms[i.Index] }

// isLentKeyword reports whether a rule gives a card a keyword by which it can be cast from its graveyard.
func (s *State) isLentKeyword(o *Object, keyword ir.Tag) (lent bool) {
	if o.Zone == card.Graveyard && s.AnyPlayer(ir.CastsOnTerms) {
		s.EachImposed(o.Owner.Ref(), ir.CastsOnTerms, o.Ref, o, func(rule *ir.Impose, _ int) {
			lent = lent || rule.Tag == keyword
		})
	}
	return lent
}

// AmountIfAimed is what an amount would be for an ability that is not yet activated, if it had a target in a slot.
func (s *State) AmountIfAimed(ability *Item, a ir.Amount, slot int, target play.Ref) int {
	from, mark := *ability, len(s.Bindings)
	from.Count, from.Base = 0, 0
	s.Bind(&from.Scope, program.FirstTarget+ir.Var(slot), target, 0)
	n := s.Amount(&from, a)
	s.Bindings = s.Bindings[:mark]
	return n
}

// grantActivated gives an object the activated abilities that are printed on the cards that an effect names.
func (s *State) grantActivated(a *application, o *Object) {
	s.Senses, s.Unusual = s.Senses|program.SensesAnything, true // those cards may be dealt again
	s.each(&Item{Scope: a.Scope}, a.change.ActivatedOf, func(ref play.Ref) {
		for _, ability := range s.Catalog.Cards[s.Own(s.At(ref)).Whole].Activated {
			if !ability.Special {
				o.Now.Status |= program.Granted
				s.Grants = append(s.Grants, Grant{On: o.Ref, By: a.Source, Ability: ability.ID, Timestamp: a.timestamp})
			}
		}
	})
}
