package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// application is a continuous effect in force: a permanent's static ability,
// or the effect of something that resolved.
type application struct {
	change     *program.Change
	static     *program.Ability
	source     play.Ref
	on         play.Ref // unless it is static
	times      int32    // unless it is static
	timestamp  int32
	controller play.Seat
	lasting    bool
}

// Settle brings every permanent's traits, and the lists of abilities at work, up to date.
func (s *State) Settle() {
	if s.Dirty {
		s.applyLayers()
	}
}

func (s *State) applyLayers() {
	s.Dirty = false
	atWork := s.atWork[:0]
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		def := s.Def(o)
		o.reprint(def)
		if def.AtWork {
			atWork = append(atWork, ref)
		}
	}
	atWork = append(atWork, s.Command...)
	s.atWork = atWork
	s.survey(atWork)
	inUse := s.gatherApplications(atWork)
	for layer := program.TypeLayer; layer <= program.LastLayer; layer <<= 1 {
		if inUse&layer == 0 {
			continue
		}
		for i := range s.applications {
			if a := &s.applications[i]; a.change.Layers&layer != 0 {
				s.apply(a, layer)
			}
		}
	}
	for _, ref := range atWork {
		if host := s.honedBy(s.At(ref)); host != nil {
			host.Now.Power += s.At(ref).Marks
		}
	}
}

// honedBy is the creature that an object's hone counters strengthen (122.1j), or nil.
func (s *State) honedBy(o *Object) *Object {
	if o.Marks == 0 || !s.Def(o).IsEquipment {
		return nil
	}
	return s.Permanent(o.AttachedTo)
}

// survey notes all that permanents do other than through their static abilities, and the delayed triggers.
func (s *State) survey(permanents []play.Ref) {
	s.Watchers, s.Discounters, s.Summary = s.Watchers[:0], s.Discounters[:0], Summary{}
	for _, ref := range permanents {
		o := s.At(ref)
		def := s.Def(o)
		if def.IsLegend || o.Zone == card.Command && o.AttachedTo != 0 {
			s.Legends++
		}
		if def.IsWorld {
			s.Worlds++
		}
		s.AnyPlaneswalker = s.AnyPlaneswalker || o.IsPlaneswalker()
		for _, a := range def.Triggers {
			s.watch(a, Watcher{Source: ref, Controller: o.Controller})
		}
		if len(def.Discounts)+len(def.Rebates) > 0 {
			s.Discounters = append(s.Discounters, ref)
		}
		if def.IsEquipment {
			if host := s.Permanent(o.AttachedTo); host != nil {
				host.Now.Equipped = true
			}
		}
	}
	for _, e := range s.Effects {
		s.Shielded = s.Shielded || e.IsShield()
		if e.Delayed != 0 {
			s.watch(s.Catalog.Abilities[e.Delayed], Watcher{Source: e.Source, Pinned: e.On, Controller: e.Controller})
		}
	}
}

func (s *State) watch(a *program.Ability, w Watcher) {
	if w.Ability, w.On = a.ID, a.Def.Trigger.On; w.On != 0 {
		s.Watchers, s.Watched = append(s.Watchers, w), s.Watched|w.On
	}
}

// gatherApplications lists the continuous effects in timestamp order (613.7),
// and returns the layers that they use.
func (s *State) gatherApplications(permanents []play.Ref) (inUse program.Layers) {
	all := s.applications[:0]
	for _, ref := range permanents {
		o := s.At(ref)
		for _, a := range s.Def(o).Statics {
			all = append(all, application{change: a.Change, static: a, source: ref, timestamp: o.Timestamp, controller: o.Controller})
			inUse |= a.Change.Layers
			s.TurnMatters = s.TurnMatters || a.Condition.Kind == card.OwnTurn || a.Condition.Kind == card.OthersTurn
			s.LifeMatters = s.LifeMatters || a.Change.Per.Kind == card.LifeTotal
		}
	}
	for _, e := range s.Effects {
		if change := s.Catalog.Changes[e.Change]; change != nil {
			all = append(all, application{change: change, on: e.On, times: e.Times, timestamp: e.Timestamp, controller: e.Controller, lasting: e.Lasting})
			inUse |= change.Layers
		}
	}
	slices.SortStableFunc(all, func(a, b application) int { return int(a.timestamp - b.timestamp) })
	s.applications = all
	return inUse
}

func (s *State) apply(a *application, layer program.Layers) {
	s.eachAffected(a, func(o *Object, times int32) {
		def, now := a.change.Def, &o.Now
		switch layer {
		case program.TypeLayer:
			if def.LosesSubtypes {
				now.Subtypes = 0
			}
			now.Subtypes |= a.change.Adds
		case program.BaseLayer:
			now.Power, now.Toughness = int32(def.BasePower)*times+o.Counters, int32(def.BaseToughness)*times+o.Counters
		case program.LastLayer:
			now.Keywords = now.Keywords&^def.Loses | def.Gains
			now.Power += int32(def.Power) * times
			now.Toughness += int32(def.Toughness) * times
			impose(now, def.Rules, a.controller)
			if a.change.Grants != nil {
				s.watch(a.change.Grants, Watcher{Source: o.Ref, Controller: o.Controller})
			}
		}
	})
}

func impose(t *program.Traits, rules card.Rules, by play.Seat) {
	t.Rules |= rules
	if rules&card.GoadedByYou != 0 {
		t.GoadedBy |= by.Set()
	}
	if rules&card.CannotAttackYou != 0 {
		t.CannotAttack |= by.Set()
	}
}

func (s *State) eachAffected(a *application, visit func(o *Object, times int32)) {
	on, times := a.on, a.times
	if a.static != nil {
		from := Item{Source: a.source, Controller: a.controller}
		if !s.Holds(&from, &a.static.Condition) {
			return
		}
		times = int32(s.Amount(&from, &a.change.Per))
		affects := &a.static.Affects
		if affects.Kind == card.Matching {
			for _, ref := range s.Battlefield {
				if o := s.At(ref); affects.Filter.MayAdmit(o.Now.Types) && s.Admits(&from, &affects.Filter, o) {
					visit(o, times)
				}
			}
			return
		}
		on = s.One(&from, affects)
	}
	if o := s.Permanent(on); o != nil {
		visit(o, times)
	}
}

// Influences lists the continuous effects on a permanent, oldest first.
func (s *State) Influences(ref play.Ref) []play.Influence {
	var found []play.Influence
	s.gatherApplications(slices.Concat(s.Battlefield, s.Command))
	for i := range s.applications {
		a := &s.applications[i]
		s.eachAffected(a, func(o *Object, times int32) {
			if def := a.change.Def; o.Ref == ref && (times != 0 || a.static == nil) {
				found = append(found, play.Influence{
					Source: a.change.Origin, Controller: a.controller, Change: def, Temporary: a.static == nil, Lasting: a.lasting,
					Power: def.Power * int(times), Toughness: def.Toughness * int(times),
				})
			}
		})
	}
	for _, other := range s.Battlefield {
		if o := s.At(other); o.AttachedTo == ref && s.honedBy(o) != nil {
			found = append(found, play.Influence{Source: s.Def(o).Def, Controller: o.Controller, Change: &honed, Power: int(o.Marks)})
		}
	}
	return found
}

var honed = card.Gets(+1, 0)
