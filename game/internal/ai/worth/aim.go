package worth

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Aim is what an ability does to one of its targets. It may both harm and help, as a bounce does.
type Aim struct {
	Harms, Helps bool
	Damage       *card.Amount // if the harm is damage
	Strikes      bool         // the target deals damage equal to its power
	Untaps       bool
	Rescue       *card.Effect // if it takes one's own permanent away, to have it back
}

// AimOf reads what an ability does to the target in a slot. The card matters only for an Aura.
func AimOf(c *card.Card, ability *card.Ability, slot int) Aim {
	if ability == nil || slot >= len(ability.Targets) {
		return Aim{Harms: true, Helps: true}
	}
	names := func(s *card.Selector) bool {
		return (s.Kind == card.Targeted || s.Kind == card.SameTarget) && s.Slot == slot
	}
	e := find(ability.Effects, func(e *card.Effect) bool {
		return e.Verb != card.Chooses && (names(&e.Object) || names(&e.Subject))
	})
	switch {
	case e == nil && c != nil && ability.Word == card.EnchantWord:
		return AimOfAura(c)
	case e == nil && find(ability.Effects, func(e *card.Effect) bool {
		return e.Object.Filter.Controller == card.TargetControls && !Favours(e)
	}) != nil:
		return Aim{Harms: true}
	case e == nil:
		return Aim{Harms: ability.Word != card.EnchantWord, Helps: true}
	case e == rescueIn(ability.Effects):
		return Aim{Helps: true, Rescue: e}
	case !names(&e.Object) && (e.Verb == card.Discards || e.Verb == card.LosesLife || e.Verb == card.Mills):
		return Aim{Harms: true}
	case !names(&e.Object):
		return Aim{Helps: true, Harms: ability.Targets[slot].Admits != card.Objects, Strikes: e.Verb == card.DealsDamage}
	}
	return aimOfEffect(e, &ability.Targets[slot].Filter)
}

// AimOfChoice reads what an ability does to what it has its controller pick as it resolves.
func AimOfChoice(ability *card.Ability) Aim {
	if ability == nil {
		return Aim{Harms: true, Helps: true}
	}
	if e := find(ability.Effects, func(e *card.Effect) bool { return e.Object.Kind == card.Remembered }); e != nil {
		return aimOfEffect(e, &e.Object.Filter)
	}
	return Aim{Harms: true, Helps: true}
}

func aimOfEffect(e *card.Effect, among *card.Filter) Aim {
	switch e.Verb {
	case card.DealsDamage:
		return Aim{Harms: true, Damage: &e.Amount}
	case card.Moves:
		rescues := among.Zone == card.Graveyard && e.To != card.Exiled
		return Aim{Harms: !rescues, Helps: rescues || e.To == card.Hand}
	case card.Changes:
		weakens := e.Change.Power < 0 || e.Change.Toughness < 0 || e.Change.Rules&card.ControlledByYou != 0
		return Aim{Harms: weakens, Helps: !weakens}
	case card.Attaches:
		theirs := among.Controller == card.OpponentControls
		return Aim{Harms: theirs, Helps: !theirs}
	case card.PutsCounters, card.CastsFree, card.Shields, card.CreatesCopies:
		return Aim{Helps: true}
	case card.Untaps:
		return Aim{Helps: true, Untaps: true}
	}
	return Aim{Harms: true}
}

// AimOfAura reads what an Aura does to what it enchants.
func AimOfAura(c *card.Card) Aim {
	static := c.Nth(card.StaticAbility, 0)
	if trigger := c.Nth(card.TriggeredAbility, 0); static == nil && trigger != nil && withVerb(trigger.Effects, card.DealsDamage) != nil {
		return Aim{Harms: true}
	}
	if static == nil {
		return Aim{Harms: true, Helps: true}
	}
	change := &static.Change
	helps := isBoost(change) || change.Gains != 0 || change.Rules&Evasions != 0
	return Aim{Helps: helps, Harms: !helps || change.Rules != 0}
}
