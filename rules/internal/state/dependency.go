package state

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// mayDepend is a quick first test for whether one effect in a layer depends on another (613.8a).
func (s *State) mayDepend(layer program.Layers) bool {
	n, sensitive := 0, false
	for i := range s.applications {
		if a := &s.applications[i]; a.layers&layer != 0 {
			n++
			sensitive = sensitive || s.isSensitive(a, layer)
		}
	}
	return n > 1 && sensitive
}

func (s *State) isSensitive(a *application, layer program.Layers) bool {
	return a.static != nil && !a.begun && !a.static.Defining && (a.change.Reads&layer != 0 || a.printed && s.Strips)
}

// nextIndependent is the oldest effect yet to apply in a layer that depends on none of the others, or the oldest of
// all if they depend on one another in a loop (613.8b). It is asked again after each (613.8c).
func (s *State) nextIndependent(layer program.Layers) (oldest *application) {
	waiting := func(a *application) bool { return a.layers&layer != 0 && a.done&layer == 0 }
	for i := range s.applications {
		a := &s.applications[i]
		if !waiting(a) {
			continue
		}
		oldest = cmp.Or(oldest, a)
		independent := true
		for j := 0; j < len(s.applications) && independent && s.isSensitive(a, layer); j++ {
			if b := &s.applications[j]; j != i && waiting(b) && (b.static == nil || !b.static.Defining) {
				independent = !s.dependsOn(a, b, layer) || s.isSensitive(b, layer) && s.dependsOn(b, a, layer)
			}
		}
		if independent {
			return a
		}
	}
	return oldest
}

// dependsOn tries applying b, to see whether that changes what a applies to, or whether a exists.
func (s *State) dependsOn(a, b *application, layer program.Layers) bool {
	if b.change == nil || a.change.Reads&layer == 0 && !b.change.Strips {
		return false
	}
	mark := len(s.affected)
	s.findAffected(a)
	before := len(s.affected)

	s.saved = s.saved[:0]
	for i := range s.Objects {
		s.saved = append(s.saved, s.Objects[i].Now)
	}
	refill(&s.savedGrants, s.Grants)
	summary, trial := s.Summary, *b
	s.apply(&trial, layer)
	after := len(s.affected)
	s.findAffected(a)
	depends := !slices.Equal(s.affected[mark:before], s.affected[after:])

	for i := range s.Objects {
		s.Objects[i].Now = s.saved[i]
	}
	refill(&s.Grants, s.savedGrants)
	s.Summary, s.affected = summary, s.affected[:mark]
	return depends
}
