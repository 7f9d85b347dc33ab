package script

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// orderTriggers follows an "order" answer. Without one, triggers go on the stack as they triggered.
func (r *run) orderTriggers(refs []play.Ref) play.Answer {
	triggers := filtered(r.game.View(play.NoSeat).Waiting, func(item play.StackItem) bool {
		return slices.Contains(refs, item.Ref)
	})
	var places map[play.Ref]int
	fits := func(a *answer) bool {
		places = r.placeTriggers(triggers, a.names)
		return places != nil
	}
	if r.use(r.find(orderAnswer, fits)) {
		slices.SortStableFunc(refs, func(a, b play.Ref) int { return places[a] - places[b] })
	} else {
		slices.Reverse(refs)
	}
	return picksOf(refs)
}

// placeTriggers gives each name a trigger of its own, or returns nil. A trigger left
// over goes with the last mention of its source, or after all the others.
func (r *run) placeTriggers(triggers []play.StackItem, names []reference) map[play.Ref]int {
	places, left := map[play.Ref]int{}, slices.Clone(triggers)
	for _, trigger := range triggers {
		places[trigger.Ref] = len(names)
	}
	for place, name := range names {
		sources := mapped(left, func(item play.StackItem) play.Ref { return item.Source })
		meant := r.among(name, sources)
		if len(meant) == 0 || !r.spend() {
			return nil
		}
		for _, trigger := range left {
			if trigger.Source == meant[0] {
				places[trigger.Ref] = place
			}
		}
		i := slices.Index(sources, meant[0])
		left = slices.Delete(left, i, i+1)
	}
	return places
}

// orderReplacements picks the source whose effect applies next. An "order" lasts until one name is left, and with
// none the effects apply as the engine lists them.
func (r *run) orderReplacements(sources []play.Ref) play.Answer {
	fits := func(a *answer) bool {
		return len(a.names) > 0 && len(r.among(a.names[0], sources)) > 0
	}
	a := r.find(orderAnswer, fits)
	if a == nil {
		return picksOf(sources[:1])
	}
	next := r.among(a.names[0], sources)[:1]
	a.names = a.names[1:]
	if len(a.names) < 2 {
		r.use(a)
	}
	return picksOf(next)
}
