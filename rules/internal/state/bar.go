package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has the keywords that an object cannot have (113.11).

// Barred is the keywords that a permanent cannot have or gain.
func (s *State) Barred(ref play.Ref) ir.Keywords {
	if s.Bars {
		s.applyLayers() // since a copy of a game does not have its applications
	}
	return s.barred(ref)
}

// barred is Barred as far as the layers have come.
func (s *State) barred(ref play.Ref) (keywords ir.Keywords) {
	for i := 0; s.Bars && i < len(s.applications); i++ {
		if a := &s.applications[i]; a.change != nil && a.change.Bars != 0 && s.reaches(a, ref) {
			keywords |= a.change.Bars
		}
	}
	return keywords
}

func (s *State) reaches(a *application, ref play.Ref) bool {
	return a.on == ref || slices.Contains(s.affected[a.from:a.to], ref)
}

// losesHexproof reports whether an object loses a "hexproof from" that it has had since some time (702.11e).
func (s *State) losesHexproof(ref play.Ref, since int32) bool {
	const hexproof = ir.Keywords(card.Hexproof)
	for i := range s.applications {
		a := &s.applications[i]
		if a.change == nil || a.change.Loses&hexproof == 0 || !s.reaches(a, ref) {
			continue
		}
		if a.timestamp > since || a.change.Bars&hexproof != 0 {
			return true
		}
	}
	return false
}
