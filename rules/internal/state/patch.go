package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// The commonest changes that need a pass of the layers are so slight that they are patched into its last result
// instead. Each patch falls back on Touch where it cannot be sure, and Verify holds it to what a whole pass gives.

// NoteEffects brings traits up to date with the latest effects, which all make the same change.
func (s *State) NoteEffects(change *program.Change, added []Effect) {
	isElsewhere := func(e Effect) bool { return e.Dormant || e.Ability != 0 || s.Permanent(e.On) == nil }
	if s.Dirty || !change.OnlyBoosts() || s.Switches || s.Senses&program.SensesAnything != 0 ||
		slices.ContainsFunc(added, isElsewhere) {
		s.Touch()
		return
	}
	for i := range added {
		s.modify(&application{change: change}, s.At(added[i].On), program.BoostLayer, &added[i].Fixed)
	}
	s.Checked = false
}

// NoteEntry lists the triggers of a permanent that has just entered, if it has no other work for the layers.
func (s *State) NoteEntry(o *Object) {
	def := s.Def(o)
	if s.Dirty || !def.OnlyWatches {
		return
	}
	if s.WatchersApart || s.Unusual || s.Retyped {
		s.Touch()
		return
	}
	for _, a := range def.Triggers {
		if a.Zones.Has(card.Battlefield) {
			s.watch(a, Watcher{Scope: Scope{Source: o.Ref, Controller: o.Controller}})
		}
	}
	s.Checked = false
}

// noteLeaving drops the triggers of a permanent that is leaving, and reports whether nothing else derived will miss it.
func (s *State) noteLeaving(o *Object) bool {
	switch def := s.Def(o); {
	case s.Dirty || o.Now.Types&s.Noticed != 0 || s.Retyped || s.Unusual:
		return false
	case o.Now.Status&program.Revisit == 0:
		return true
	case !def.OnlyWatches || o.Now != def.Printed || o.AttachedTo != 0:
		return false
	}
	all := s.Watchers
	s.Watchers, s.Watched, s.MovesTo, s.StepsWatched, s.StateTriggers = all[:0], 0, 0, 0, false
	for _, w := range all {
		if w.Source != o.Ref || w.Serial != 0 {
			s.watch(s.Catalog.Abilities[w.Ability], w)
		}
	}
	return true
}
