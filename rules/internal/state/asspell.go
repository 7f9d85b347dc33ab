package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Restyle gives a card that is about to be cast, and has just been reprinted, the types and colours that static
// abilities would give it as a seat's spell. The layers know only the face that is up, and who owns it.
func (s *State) Restyle(spell *Object, caster play.Seat) {
	controller := spell.Controller
	spell.Controller = caster
	for _, ref := range s.Battlefield {
		source := s.At(ref)
		for _, a := range s.Def(source).Statics {
			from := Item{Scope: Scope{Source: ref, Controller: source.Controller}}
			all, _ := a.Affects.(ir.All)
			if !all.Zones.Has(card.Stack) || !source.HasText() || !s.Holds(&from, a.If) || !s.Test(&from, all.Where, spell.Ref, spell) {
				continue
			}
			fixed := s.Fix(&from, a.Change, program.TypeLayer|program.ColorLayer)
			s.modify(&application{change: a.Change}, spell, program.TypeLayer, &fixed)
			s.modify(&application{change: a.Change}, spell, program.ColorLayer, &fixed)
		}
	}
	spell.Controller = controller
}
