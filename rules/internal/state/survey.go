package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// survey lists the abilities that wait for events, once the layers have said which there are.
func (s *State) survey() {
	s.Watchers, s.Replacers = s.Watchers[:0], s.Replacers[:0]
	counted := s.atWork
	if s.Retyped {
		counted = s.Battlefield
	}
	for _, ref := range counted {
		if o := s.At(ref); o.Zone == card.Battlefield {
			s.takeStock(o)
		}
	}
	printed := 0
	for _, ref := range s.atWork {
		o := s.At(ref)
		if !o.HasText() {
			continue
		}
		def, scope := s.Def(o), Scope{Source: ref, Controller: o.Controller}
		for _, a := range def.Triggers {
			if a.Zones.Has(o.Zone) && !o.IsDungeon() {
				s.watch(a, Watcher{Scope: scope})
			}
		}
		for _, a := range def.Replacements {
			if a.Zones.Has(o.Zone) && !a.IsAboutOwnMove() {
				s.watch(a, Watcher{Scope: scope})
			}
		}
		if o.Zone == card.Battlefield {
			printed = len(s.Watchers)
		}
	}
	for i := range s.Effects {
		e := &s.Effects[i]
		if a := s.Catalog.Abilities[e.Ability]; a != nil {
			s.Conditional, s.Shielded = s.Conditional || a.While != nil, s.Shielded || e.Limited && e.On != 0
			s.watch(a, Watcher{Scope: e.Scope, On: e.On, Serial: e.Timestamp})
		}
	}
	for _, grant := range s.Grants {
		o, a := s.At(grant.On), s.Catalog.Abilities[grant.Ability]
		if a.Zones.Has(o.Zone) || a.Sort == program.IsReplacement && a.IsAboutOwnMove() {
			s.watch(a, Watcher{Scope: Scope{Source: grant.On, Granter: grant.By, Controller: o.Controller}})
		}
	}
	s.WatchersApart = len(s.Watchers) > printed
}

func (s *State) takeStock(o *Object) {
	if o.IsLegend() {
		s.Legends++
	}
	if o.Now.Supertypes&card.World != 0 {
		s.Worlds++
	}
	if o.AttachedTo != 0 && o.Now.Subtypes.Has(ir.RoleType) {
		s.Roles++
	}
	s.AnyPlaneswalker = s.AnyPlaneswalker || o.IsPlaneswalker()
	s.AnyDaybound = s.AnyDaybound || o.HasAny(ir.Daybound|ir.Nightbound)
}

func (s *State) watch(a *program.Ability, w Watcher) {
	w.Ability, w.Kinds, w.Self = a.ID, a.Kinds, a.Self
	switch a.Sort { //nolint:exhaustive // no others wait for events
	case program.IsTriggered:
		s.Watchers, s.Watched = append(s.Watchers, w), s.Watched|w.Kinds
		s.MovesTo, s.StepsWatched = s.MovesTo|a.MovesTo, s.StepsWatched|a.Steps
		s.StateTriggers = s.StateTriggers || w.Kinds == 0
		if a.Mana != nil {
			s.ManaTriggers, s.Unusual = true, true
		}
	case program.IsReplacement:
		s.Replacers, s.Replaced = append(s.Replacers, w), s.Replaced|w.Kinds
	}
}
