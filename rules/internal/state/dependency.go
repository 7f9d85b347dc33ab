package state

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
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

	summary, trial := s.Summary, *b
	refill(&s.savedGrants, s.Grants)
	s.saveTraits(&trial)
	s.apply(&trial, layer)
	after := len(s.affected)
	s.findAffected(a)
	depends := !slices.Equal(s.affected[mark:before], s.affected[after:])

	for i := range s.saved {
		s.At(s.saved[i].of).Now = s.saved[i].traits
	}
	refill(&s.Grants, s.savedGrants)
	s.Summary, s.affected = summary, s.affected[:mark]
	return depends
}

// savedTraits are what an object was before an effect was tried on it.
type savedTraits struct {
	of     play.Ref
	traits program.Traits
}

// saveTraits keeps those of the objects that an effect is about to change.
func (s *State) saveTraits(a *application) {
	s.saved = s.saved[:0]
	if a.static == nil {
		if o := s.Find(a.on); o != nil {
			s.saved = append(s.saved, savedTraits{a.on, o.Now})
		}
		return
	}
	s.begin(a)
	for _, ref := range s.affected[a.from:a.to] {
		if !ref.IsPlayer() {
			s.saved = append(s.saved, savedTraits{ref, s.At(ref).Now})
		}
	}
}
