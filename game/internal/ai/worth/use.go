package worth

import "github.com/kitchentable-game/kitchentable/rules/card"

// Use is one way to cast or activate a card.
type Use struct {
	Ability *card.Ability // nil for a permanent spell with no target
	Roles   Roles
	Worth   Points
	Counts  bool // it does more for each permanent of some kind
	Repeats bool // it costs only mana or life, and several uses add up
}

// Roles is a set of the purposes of a play, which say when it is worth considering.
type Roles uint8

// The roles.
const (
	Development Roles = 1 << iota // best done in one's own main phase
	Removal
	Trick   // wins a fight, or saves a creature
	Counter // answers a spell
	Leisure // loses nothing by waiting for the last moment before one's own turn
	Ambush  // makes a blocker at instant speed
	Outlet  // sacrifices something, which had best be doomed anyway
	Taunt   // goads
)

func (a *Appraiser) use(c *card.Card, ability *card.Ability) Use {
	use := Use{Ability: ability, Roles: Development}
	instant := c.Is(card.Instants) || c.Keywords.Has(card.Flash)
	if ability == nil {
		if instant {
			use.Roles = Leisure | Ambush
		}
		return use
	}
	cost := ability.Cost
	if ability.Kind == card.ActivatedAbility {
		instant = !ability.SorcerySpeed
		use.Repeats = instant && !cost.Tap && !cost.SacrificesThis && cost.Sacrifices == nil && cost.Discards == 0 &&
			(withVerb(ability.Effects, card.Changes) != nil || withVerb(ability.Effects, card.DealsDamage) != nil)
	} else if extra := c.Nth(card.AdditionalCostAbility, 0); extra != nil {
		cost = extra.Cost
	}
	use.Counts = find(ability.Effects, func(e *card.Effect) bool { return e.Amount.Kind == card.Counted && e.Verb != card.AddsMana }) != nil
	use.Worth = a.Effects(ability.Effects) - a.price(&cost)
	if use.Roles = rolesOf(ability, instant); instant && (cost.Sacrifices != nil || cost.SacrificesThis) {
		use.Roles |= Outlet
	}
	return use
}

func rolesOf(ability *card.Ability, instant bool) Roles {
	for slot, target := range ability.Targets {
		switch aim := AimOf(nil, ability, slot); {
		case target.Filter.Zone == card.Stack:
			return Counter
		case withVerb(ability.Effects, card.Goads) != nil:
			return Taunt
		case aim.Harms && target.Admits != card.Players:
			return Removal
		}
	}
	change := withVerb(ability.Effects, card.Changes)
	switch {
	case instant && change != nil && isBoost(&change.Change):
		return Trick
	case instant && withVerb(ability.Effects, card.PutsCounters) != nil:
		return Development | Trick
	case !instant || change != nil || withVerb(ability.Effects, card.AddsMana) != nil:
		return Development
	case withVerb(ability.Effects, card.Creates) != nil:
		return Leisure | Ambush
	}
	return Leisure
}

// Aim is what an ability does to one of its targets. It may both harm and help, as a bounce does.
type Aim struct {
	Harms, Helps bool
	Damage       *card.Amount // if the harm is damage
	Strikes      bool         // the target deals damage equal to its power
}

// AimOf reads what an ability does to the target in a slot. The card matters only for an Aura.
func AimOf(c *card.Card, ability *card.Ability, slot int) Aim {
	names := func(s *card.Selector) bool {
		return (s.Kind == card.Targeted || s.Kind == card.SameTarget) && s.Slot == slot
	}
	e := find(ability.Effects, func(e *card.Effect) bool {
		return e.Verb != card.Chooses && (names(&e.Object) || names(&e.Subject))
	})
	switch {
	case e == nil && c != nil && ability.Word == card.EnchantWord:
		return aimOfAttachment(c)
	case e == nil:
		return Aim{Harms: ability.Word != card.EnchantWord, Helps: true}
	case !names(&e.Object):
		return Aim{Helps: true, Harms: ability.Targets[slot].Admits != card.Objects, Strikes: e.Verb == card.DealsDamage}
	}
	switch e.Verb {
	case card.DealsDamage:
		return Aim{Harms: true, Damage: &e.Amount}
	case card.Moves:
		rescues := ability.Targets[slot].Filter.Zone == card.Graveyard && e.To != card.Exiled
		return Aim{Harms: !rescues, Helps: rescues || e.To == card.Hand}
	case card.Changes:
		weakens := e.Change.Power < 0 || e.Change.Toughness < 0
		return Aim{Harms: weakens, Helps: !weakens}
	case card.Attaches:
		theirs := ability.Targets[slot].Filter.Controller == card.OpponentControls
		return Aim{Harms: theirs, Helps: !theirs}
	case card.PutsCounters, card.CastsFree:
		return Aim{Helps: true}
	}
	return Aim{Harms: true}
}

func aimOfAttachment(c *card.Card) Aim {
	static := c.Nth(card.StaticAbility, 0)
	if static == nil {
		return Aim{Harms: true, Helps: true}
	}
	change := &static.Change
	helps := isBoost(change) || change.Gains != 0
	return Aim{Helps: helps, Harms: !helps || change.Rules != 0}
}
