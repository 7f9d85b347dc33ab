package card

// Selector names the objects or players that part of an ability is about.
type Selector struct {
	Kind   SelectorKind
	Filter Filter // for Matching and Targeted

	// For targets only.
	Slot              int // which of the ability's targets, in the order of its text
	Min, Max          int
	Admits            Admits
	Apart             Apart
	AnyNumberIfKicked bool
}

// SelectorKind is how a Selector finds what it names.
type SelectorKind uint8

// The kinds of selector.
const (
	Nothing          SelectorKind = iota
	Source                        // the object that has the ability
	Controller                    // "you"
	Host                          // the enchanted or equipped creature
	Matching                      // every object that Filter admits
	AllPlayers                    // in turn order from the active player
	Targeted                      // the first mention of a target
	SameTarget                    // a later mention of the target in Slot
	TargetController              // the controller of the target in Slot
	EventObject                   // the object that set off the trigger
	EventPlayer                   // the player in the event that set off the trigger
	Created                       // the token that this resolution last created
	Sacrificed                    // the permanent sacrificed to pay the cost, or by an earlier effect
	Remembered                    // what this resolution last moved or picked
	EventOther                    // the blocker, or the spell or ability that is targeting, in the event that set off the trigger
	EventController               // of the object that set off the trigger, at that moment
	Bearer                        // the creature that bears this emblem
	AllOpponents
)

// Admits says whether a target may be an object, a player or either.
type Admits uint8

// What a target may be.
const (
	Objects Admits = iota
	ObjectsOrPlayers
	Players
	Opponents
)

// Apart is how targets must differ, beyond being different objects within one slot.
type Apart uint8

// The ways in which targets must differ.
const (
	Freely           Apart = iota
	FromOtherTargets       // "other targets"
	ByController           // "controlled by different players"
	OneForEachPlayer       // "for each opponent, up to one target"
)

// Selectors that need no filter.
var (
	This           = Selector{Kind: Source}
	You            = Selector{Kind: Controller}
	Attached       = Selector{Kind: Host}
	EachPlayer     = Selector{Kind: AllPlayers}
	It             = Selector{Kind: EventObject}
	ThatPlayer     = Selector{Kind: EventPlayer}
	TheToken       = Selector{Kind: Created}
	TheSacrificed  = Selector{Kind: Sacrificed}
	TheTarget      = Selector{Kind: SameTarget}       // the ability's first target, again
	ItsController  = Selector{Kind: TargetController} // of the ability's first target
	AnyTarget      = Selector{Kind: Targeted, Min: 1, Max: 1, Admits: ObjectsOrPlayers, Filter: Filter{Types: Creatures | Planeswalkers}}
	TargetPlayer   = Selector{Kind: Targeted, Min: 1, Max: 1, Admits: Players}
	TargetOpponent = Selector{Kind: Targeted, Min: 1, Max: 1, Admits: Opponents}
	Those          = Selector{Kind: Remembered}
	TheOther       = Selector{Kind: EventOther}
	ThatController = Selector{Kind: EventController}
	YourBearer     = Selector{Kind: Bearer}
	EachOpponent   = Selector{Kind: AllOpponents}
)

// Each selects every object that the terms admit.
func Each(terms ...Term) Selector { return Selector{Kind: Matching, Filter: matching(terms)} }

// A is Each, where a card speaks of one such object at a time.
func A(terms ...Term) Selector { return Each(terms...) }

// Target is one target that the terms admit.
func Target(terms ...Term) Selector {
	return Selector{Kind: Targeted, Min: 1, Max: 1, Filter: matching(terms)}
}

// Times asks for exactly n such targets.
func (s Selector) Times(n int) Selector {
	s.Min, s.Max = n, n
	return s
}

// UpTo asks for at most n such targets.
func (s Selector) UpTo(n int) Selector {
	s.Min, s.Max = 0, n
	return s
}

// OrPlayer also admits players: those whom its terms would let control such an object.
func (s Selector) OrPlayer() Selector {
	s.Admits = ObjectsOrPlayers
	return s
}

// OrAnyNumberIfKicked lets a kicked spell have any number of such targets.
func (s Selector) OrAnyNumberIfKicked() Selector {
	s.AnyNumberIfKicked = true
	return s
}

// Differing says how the targets must differ.
func (s Selector) Differing(a Apart) Selector {
	s.Apart = a
	return s
}

// ForEachOpponent asks for up to one such target for each opponent.
func (s Selector) ForEachOpponent() Selector {
	const mostOpponents = 4
	return s.UpTo(mostOpponents).Differing(OneForEachPlayer)
}
