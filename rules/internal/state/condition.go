package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Holds reports whether a condition is true now.
func (s *State) Holds(from *Item, c ir.Condition) bool {
	switch c := c.(type) {
	case nil:
		return true
	case ir.AllOf:
		return !slices.ContainsFunc(c, func(part ir.Condition) bool { return !s.Holds(from, part) })
	case ir.AnyOf:
		return slices.ContainsFunc(c, func(part ir.Condition) bool { return s.Holds(from, part) })
	case ir.Unless:
		return !s.Holds(from, c.C)
	case ir.Compare:
		return compares(s.Signed(from, c.A), c.Is, s.Signed(from, c.B))
	case ir.Exists:
		return s.count(from, c.Of) > 0
	case ir.Matches:
		named, present := false, s.present
		s.present = true
		refused := s.some(from, c.Subject, func(ref play.Ref) bool {
			named = true
			return s.timing && s.hasLapsed(from, ref, c.Is) || !s.Admits(from, c.Is, s.markedAs(from, ref))
		})
		s.present = present
		return named && !refused
	case ir.During:
		return ir.Steps(c).Has(s.Step)
	case ir.Fact:
		return s.isFact(from, c)
	}
	return false
}

func compares(a int, is ir.Comparison, b int) bool {
	return [...]bool{ir.Equal: a == b, ir.AtLeast: a >= b, ir.AtMost: a <= b, ir.Above: a > b, ir.Below: a < b}[is]
}

func (s *State) isFact(from *Item, f ir.Fact) bool {
	switch f {
	case ir.YourTurn:
		return s.IsActive(from.Controller)
	case ir.IsDay:
		return s.Time == Day
	case ir.IsNight:
		return s.Time == Night
	case ir.HaveInitiative:
		return s.InCommand(from.Controller, func(o *Object) bool { return o.IsDesignation() && o.Card != s.Catalog.Monarch }) != nil
	case ir.HasRoomAhead:
		dungeon := s.InCommand(from.Controller, (*Object).IsDungeon)
		return dungeon != nil && len(s.Def(dungeon).Triggers[dungeon.Level].Labels) > 0
	case ir.CompletedDungeon:
		return s.Players[from.Controller].CompletedDungeon
	case ir.FirstDrawOfStep:
		return s.Step == play.Draw && s.IsActive(from.Event.Player) && !s.Players[from.Event.Player].DrewInStep
	case ir.FirstOfBatch:
		return !slices.ContainsFunc(s.Applied, func(a Applied) bool {
			return a.Source == from.Source && a.Ability == from.Ability && a.Event != s.Frame().Replacing &&
				slices.ContainsFunc(s.Events, func(e Event) bool { return e.Serial == a.Event })
		})
	}
	return false
}

// Lasts is Holds for a duration, which can lapse.
func (s *State) Lasts(from *Item, while ir.Condition) bool {
	if while == nil {
		return true
	}
	s.timing = true
	lasts := s.Holds(from, while)
	s.timing = false
	return lasts
}

// hasLapsed reports whether a duration that asks something of a permanent is over, whatever the permanent is like
// now: it has phased out (702.26f), or was to stay tapped and did not (611.2b).
func (s *State) hasLapsed(from *Item, ref play.Ref, asked ir.Predicate) bool {
	lapsed := slices.Contains(s.PhasedOut, ref)
	if from.Untapped && ref == from.Source {
		ir.Walk(asked, func(q ir.Quality) { lapsed = lapsed || q == ir.IsTapped })
	}
	return lapsed
}
