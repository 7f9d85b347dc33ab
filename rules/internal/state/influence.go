package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Influences lists the continuous effects on a permanent, oldest first.
func (s *State) Influences(ref play.Ref) []play.Influence {
	var found []play.Influence
	s.applyLayers() // since a copy of a game does not have its applications
	for i := range s.applications {
		a := &s.applications[i]
		if a.static != nil && !a.begun { // it only gives control
			a.from = int32(len(s.affected))
			s.findAffected(a)
			a.to = int32(len(s.affected))
		}
		if a.change == nil || a.on != ref && !slices.Contains(s.affected[a.from:a.to], ref) {
			continue
		}
		influence := play.Influence{Source: a.change.Origin, Controller: a.Controller, Change: a.change.Tree}
		from := Item{Scope: a.Scope, Affected: ref}
		fixed := s.Fix(&from, a.change, program.BaseLayer|program.BoostLayer)
		if a.effect != nil {
			influence.Temporary, influence.Lasting = true, a.effect.Until != ir.EndOfTurn && a.effect.Until != ir.EndOfCombat
		}
		if a.static == nil {
			fixed = a.effect.Fixed
		} else if Times(a.change, &fixed) == 0 {
			continue
		}
		influence.Power, influence.Toughness = int(fixed.Boost[0]), int(fixed.Boost[1])
		found = append(found, influence)
	}
	for i := range s.Marks {
		if host := s.honedBy(&s.Marks[i]); host != nil && host.Ref == ref {
			o := s.At(s.Marks[i].On)
			found = append(found, play.Influence{
				Source: s.Def(o).Def, Controller: o.Controller, Change: &honed, Power: int(s.Marks[i].A),
			})
		}
	}
	return found
}

var honed = card.Gets(+1, 0)

// Times is how many times over the numbers of a change's tree apply.
func Times(change *program.Change, fixed *Fixed) int {
	switch tree := change.Tree; {
	case tree.Per.Kind == card.Fixed:
		return 1
	case tree.Power != 0:
		return int(fixed.Boost[0]) / tree.Power
	case tree.Toughness != 0:
		return int(fixed.Boost[1]) / tree.Toughness
	case tree.BasePower != 0:
		return int(fixed.Base[0]) / tree.BasePower
	default:
		return 1
	}
}
