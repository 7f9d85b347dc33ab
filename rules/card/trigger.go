package card

// Trigger is the event that a triggered ability waits for.
type Trigger struct {
	Subject    Selector // who or what it happens to
	On         Events
	During     Condition // checked only as the event happens
	ByOpponent bool      // the event's player, such as the one attacked, must be an opponent
	ToYou      bool      // the event's player must be you
	Together   bool      // "one or more": it triggers once for events that happen at once
	Nth        int       // of the turn's draws, if only one counts
}

// Events is a set of things that can happen to an object or a player.
type Events uint16

// The events. The subject of LoseSomeLife and the three after it is a player.
const (
	Enters Events = 1 << iota
	Dies
	Attacks
	Blocks
	HitsAPlayer // deals combat damage to one
	IsDealtDamage
	IsTargeted
	IsCastByYou
	LoseSomeLife
	BeginUpkeep
	BeginEndStep
	DrawsACard
	DamagesAPlayer   // in combat or not
	IsActivatedByYou // one of its abilities is
	GetsCountersFromYou
	BecomesBlocked // once for each blocker
)

// When begins a triggered ability.
func When(subject Selector, on Events) Ability {
	return Ability{Kind: TriggeredAbility, Trigger: Trigger{Subject: subject, On: on}}
}

// OnEntering is an ability that triggers when its own permanent enters.
func OnEntering(effects ...Effect) Ability { return When(This, Enters).Does(effects...) }

// During limits a trigger to events that happen while the condition holds.
func (a Ability) During(c Condition) Ability {
	a.Trigger.During = c
	return a
}

// WithAnOpponent limits a trigger to events whose player is an opponent: the
// one attacked, or the one whose spell or ability is targeting.
func (a Ability) WithAnOpponent() Ability {
	a.Trigger.ByOpponent = true
	return a
}

// OneOrMoreAgainstYou limits a trigger to events whose player is you, and to once for all that happen together.
func (a Ability) OneOrMoreAgainstYou() Ability {
	a.Trigger.ToYou, a.Trigger.Together = true, true
	return a
}

// NthEachTurn limits a trigger on DrawsACard to a player's nth card of the turn.
func (a Ability) NthEachTurn(n int) Ability {
	a.Trigger.Nth = n
	return a
}
