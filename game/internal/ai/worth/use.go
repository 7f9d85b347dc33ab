package worth

import "github.com/kitchentable-game/kitchentable/rules/card"

// Use is one way to cast or activate a card.
type Use struct {
	Ability *card.Ability // nil for a permanent spell with no target
	Roles   Roles
	Worth   Points
	Unseen  Points // the part of its worth that no board shows
	// What it gives back later for each of its targets: a token, or else the card itself.
	Refund   Points
	Returns  bool
	Counts   bool // it does more for each permanent of some kind, or for each land that is tapped
	Repeats  bool // it costs only mana or life, and several uses add up
	Searches bool // a library
	Fetches  bool // it trades a land for another, at no cost in mana
	Primes   bool // it does something for the next spell that is cast, and nothing without one
	Defers   bool // it sets its card aside, to be cast for less on a later turn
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

// Use reads one way to cast or activate a card, which may be an ability that it has only been granted.
// The ability is nil for a permanent spell with no target.
func (a *Appraiser) Use(p *Profile, ability *card.Ability) *Use {
	for _, uses := range [...][]Use{p.Modes, p.Activated, p.others} {
		for i := range uses {
			if uses[i].Ability == ability {
				return &uses[i]
			}
		}
	}
	p.others = append(p.others, a.use(p.Card, ability))
	return &p.others[len(p.others)-1]
}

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
		use.Repeats = instant && !cost.Tap && !cost.SacrificesThis && cost.Sacrifices == nil && cost.Discards == 0 && !ability.OncePerTurn &&
			(withVerb(ability.Effects, card.Changes) != nil || withVerb(ability.Effects, card.DealsDamage) != nil)
	} else if extra := c.Nth(card.AdditionalCostAbility, 0); extra != nil {
		cost = extra.Cost
	}
	use.Counts = find(ability.Effects, counts) != nil
	use.Unseen = a.unseen(ability.Effects)
	if later := delayedBy(ability.Effects); later != nil {
		use.Refund, use.Returns = a.Effects(later), withVerb(later, card.Moves) != nil
	}
	use.Worth = a.Effects(ability.Effects) - a.price(&cost)
	use.Roles = rolesOf(ability, instant)
	use.Searches = withVerb(ability.Effects, card.Searches) != nil
	use.Fetches = c.Is(card.Lands) && ability.Zone == card.Battlefield && cost.Mana.Value() == 0 && cost.SacrificesThis &&
		use.Searches && len(ability.Targets) == 0
	if c.Form != nil {
		a.readOutlinedUse(&use, c, instant)
	}
	if instant && (cost.Sacrifices != nil || cost.SacrificesThis) {
		use.Roles |= Outlet
	}
	return use
}

func counts(e *card.Effect) bool {
	return e.Amount.Kind == card.Counted && e.Verb != card.AddsMana ||
		e.Verb == card.PutsCounters && e.Object.Kind == card.Matching || e.Verb == card.Untaps && e.Object.Filter.Types == card.Lands
}

func rolesOf(ability *card.Ability, instant bool) Roles {
	for slot, target := range ability.Targets {
		switch aim := AimOf(nil, ability, slot); {
		case target.Filter.Zone == card.Stack:
			return Counter
		case withVerb(ability.Effects, card.Goads) != nil:
			return Taunt
		case aim.Rescue != nil && instant:
			return Trick | Leisure
		case aim.Harms && target.Admits != card.Players:
			return Removal
		}
	}
	change := withVerb(ability.Effects, card.Changes)
	switch {
	case instant && (change != nil && isBoost(&change.Change) || withVerb(ability.Effects, card.Shields) != nil):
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
