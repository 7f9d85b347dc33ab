package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Base is a permanent's power before boosts, counters and switches (613.4).
type Base struct {
	Of    play.Ref
	Power int32
}

func (s *State) noteBases() {
	s.Bases = s.Bases[:0]
	for _, ref := range s.Battlefield {
		s.Bases = append(s.Bases, Base{ref, s.At(ref).Now.Power})
	}
}

// basePower is just the power of an object that no pass of the layers has met.
func (s *State) basePower(o *Object) int {
	if i := slices.IndexFunc(s.Bases, func(b Base) bool { return b.Of == o.Ref }); i >= 0 {
		return int(s.Bases[i].Power)
	}
	return int(s.Size(o)[0])
}
