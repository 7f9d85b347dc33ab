package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// Amount works out a number. A negative one counts as zero (107.1b).
func (s *State) Amount(from *Item, a *program.Amount) int {
	switch a.Kind {
	case card.Fixed:
		return a.N
	case card.ChosenX:
		return int(from.X)
	case card.EventAmount:
		return int(from.Event.Amount)
	case card.Counted:
		return s.Count(from, &a.Of.Filter)
	case card.Selected:
		s.counted = s.Select(s.counted[:0], from, &a.Of)
		return len(s.counted)
	case card.FullGraveyards:
		return s.graveyardsWith(a.N)
	}
	ref := s.One(from, &a.Of)
	switch {
	case ref == 0:
		return 0
	case a.Kind == card.DamageTaken:
		return s.Players[ref.Seat()].DamageTaken
	case a.Kind == card.LifeTotal:
		return max(s.Players[ref.Seat()].Life, 0)
	case a.Kind == card.Power:
		return int(max(s.LastKnown(ref).Now.Power, 0))
	case a.Kind == card.Toughness:
		return int(max(s.LastKnown(ref).Now.Toughness, 0))
	default:
		return int(max(s.LastKnown(ref).Counters, 0))
	}
}

func (s *State) graveyardsWith(cards int) (n int) {
	for seat := range s.Alive.All {
		if len(s.Zones[seat].Graveyard) >= cards {
			n++
		}
	}
	return n
}

// ManaAdded is how much an instruction that adds mana would add now.
func (s *State) ManaAdded(from *Item, in *program.Instruction) int {
	if in.Condition.Kind != card.Always && s.Holds(from, &in.Condition) {
		return s.Amount(from, &in.Instead)
	}
	return s.Amount(from, &in.Amount)
}

// Holds reports whether a condition is true now.
func (s *State) Holds(from *Item, c *program.Condition) bool {
	switch c.Kind {
	case card.Controls:
		return s.Count(from, &c.Filter) >= c.AtLeast
	case card.Matches:
		ref := s.One(from, &c.Subject)
		return ref != 0 && s.Admits(from, &c.Filter, s.LastKnown(ref))
	case card.OwnTurn:
		return s.Active == from.Controller
	case card.OthersTurn:
		return s.Opponents(from.Controller).Has(s.Active)
	case card.CastInOwnMainPhase:
		return from.CastInMain
	case card.Lacks:
		return s.Count(from, &c.Filter) == 0
	case card.CastFromAGraveyard:
		return from.CastFromGraveyard
	case card.AnyOfThose:
		return from.ThoseCount > 0
	case card.HasDesignation:
		return s.InCommand(from.Controller, card.Designations) != nil
	case card.HasCompletedADungeon:
		return s.Players[from.Controller].CompletedDungeon
	case card.EmblemLevel:
		return int(s.At(from.Source).Marks) >= c.AtLeast
	default:
		return true
	}
}
