package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
)

// lend has permanents gain abilities that other objects have now (608.2h).
func (g *Game) lend(do *ir.Lend) {
	s := &g.s
	from := &s.Frame().Item
	var lent []*program.Change
	add := func(a *program.Ability) {
		if loan := s.Catalog.Loans[a.ID]; a.Keyword == do.Keyword && !slices.Contains(lent, loan) {
			lent = append(lent, loan)
		}
	}
	for _, ref := range g.acting(do.From) {
		if o := s.At(ref); o.HasText() {
			for _, a := range s.Def(o).Statics {
				add(a)
			}
		}
		for _, grant := range s.Grants {
			if grant.On == ref {
				add(s.Catalog.Abilities[grant.Ability])
			}
		}
	}
	effect := state.Effect{Until: ir.EndOfTurn, Timestamp: s.Tick()}
	effect.Source, effect.Controller = from.Source, from.Controller
	for _, ref := range g.acting(do.To) {
		for _, loan := range lent {
			effect.On, effect.Change = ref, loan.ID
			s.Effects = append(s.Effects, effect)
		}
	}
	s.Touch()
}
