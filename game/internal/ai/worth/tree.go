package worth

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// rescueIn finds the effect that takes one's own permanents off the battlefield, to have them back.
func rescueIn(effects []card.Effect) *card.Effect {
	e := withVerb(effects, card.Moves)
	if e == nil {
		return nil
	}
	what := &e.Object
	if what.Kind == card.SameTarget {
		what = &effects[0].Object
	}
	own := what.Filter.Controller == card.YouControl || what.Filter.Owner == card.YouControl
	if own && what.Kind == card.Targeted && what.Filter.Zone == card.Battlefield {
		return e
	}
	return nil
}

// delayedBy is what effects put off until later in this turn or the next.
func delayedBy(effects []card.Effect) []card.Effect {
	if e := withVerb(effects, card.Delays); e != nil {
		return e.Delayed.Effects
	}
	return nil
}

// find returns the first effect, at any depth, that passes a test.
func find(effects []card.Effect, test func(*card.Effect) bool) *card.Effect {
	for i := range effects {
		e := &effects[i]
		if test(e) {
			return e
		}
		if inner := find(e.Then, test); inner != nil {
			return inner
		}
		if inner := find(e.Else, test); inner != nil {
			return inner
		}
	}
	return nil
}

func withVerb(effects []card.Effect, verb card.Verb) *card.Effect {
	return find(effects, func(e *card.Effect) bool { return e.Verb == verb })
}

func changesObjects(e *card.Effect) bool {
	return e.Verb == card.Changes && e.Object.Kind != card.Controller
}

// sweeps reports whether an effect does away with every creature of some kind.
func sweeps(e *card.Effect) bool {
	f := &e.Object.Filter
	return (e.Verb == card.Destroys || e.Verb == card.Moves && e.To != card.Hand) && e.Object.Kind == card.Matching &&
		f.Zone == card.Battlefield && f.Types&card.Creatures != 0 && f.Controller != card.YouControl
}

// killsCreatures reports whether an effect does away with another player's creatures, one or many.
func killsCreatures(e *card.Effect) bool {
	s := &e.Object
	deadly := e.Verb == card.Destroys || e.Verb == card.DealsDamage || e.Verb == card.Moves && e.To == card.Exiled ||
		e.Verb == card.Changes && e.Change.Toughness < 0
	return deadly && (s.Kind == card.Targeted || s.Kind == card.Matching) && s.Admits == card.Objects &&
		s.Filter.Zone == card.Battlefield && s.Filter.Types&card.Creatures != 0 && s.Filter.Controller != card.YouControl
}

func onlyHeals(effects []card.Effect) bool {
	return len(effects) == 1 && effects[0].Verb == card.GainsLife
}

func bounces(e *card.Effect) bool { return e.Verb == card.Moves && e.To == card.Hand }

// isEdict reports whether an effect has an opponent sacrifice something.
func isEdict(e *card.Effect) bool {
	return e.Verb == card.Sacrifices && (e.Subject.Kind == card.Targeted || e.Subject.Kind == card.AllOpponents)
}

// Finding is the effect by which an ability takes cards from a library, or nil.
func Finding(ability *card.Ability) *card.Effect {
	return find(ability.Effects, func(e *card.Effect) bool { return e.Verb == card.Searches || e.Verb == card.Digs })
}

// tutors reports whether an effect finds the best card for the moment, whatever its kind.
func tutors(e *card.Effect) bool {
	return e.Verb == card.Searches && e.Object.Filter.Types == 0 && e.Object.Filter.Subtypes == nil
}
