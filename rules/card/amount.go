package card

// Amount is a number that an ability works out when it needs it.
type Amount struct {
	Kind AmountKind
	N    int      // for Fixed, and the size that FullGraveyards asks for
	Of   Selector // what is counted or measured
}

// AmountKind is how an Amount is worked out.
type AmountKind uint8

// The kinds of amount.
const (
	Fixed AmountKind = iota
	ChosenX
	EventAmount // the damage dealt or life lost that set off the trigger
	Counted
	Power
	Toughness
	Counters    // +1/+1 counters
	DamageTaken // by a player this turn
	LifeTotal
	Selected // how many objects Of names
	FullGraveyards
)

// Amounts that need no argument.
var (
	X        = Amount{Kind: ChosenX}
	ThatMany = Amount{Kind: EventAmount}
	YourLife = Amount{Kind: LifeTotal, Of: You}
)

// N is a fixed number.
func N(n int) Amount { return Amount{N: n} }

// Count is the number of objects that the terms admit.
func Count(terms ...Term) Amount { return Amount{Kind: Counted, Of: Each(terms...)} }

// HowMany is the number of objects that a selector names.
func HowMany(s Selector) Amount { return Amount{Kind: Selected, Of: s} }

// GraveyardsWith is the number of graveyards that hold n or more cards.
func GraveyardsWith(n int) Amount { return Amount{Kind: FullGraveyards, N: n} }

// PowerOf is a creature's power, as last known if it has left the battlefield.
func PowerOf(s Selector) Amount { return Amount{Kind: Power, Of: s} }

// ToughnessOf is a creature's toughness, as last known if it has left the battlefield.
func ToughnessOf(s Selector) Amount { return Amount{Kind: Toughness, Of: s} }

// CountersOn is the number of +1/+1 counters on a permanent, as last known if it has left.
func CountersOn(s Selector) Amount { return Amount{Kind: Counters, Of: s} }

// DamageDealtThisTurnTo is the damage that a player has been dealt this turn.
func DamageDealtThisTurnTo(s Selector) Amount { return Amount{Kind: DamageTaken, Of: s} }

// Condition is something that holds or does not. The zero Condition always holds.
type Condition struct {
	Kind    ConditionKind
	Subject Selector // for Matches
	Filter  Filter
	AtLeast int // for Controls and EmblemLevel
}

// ConditionKind is what a Condition asks.
type ConditionKind uint8

// The kinds of condition.
const (
	Always ConditionKind = iota
	Controls
	Matches
	OwnTurn
	OthersTurn
	CastInOwnMainPhase
	Lacks // you control nothing that Filter admits
	CastFromAGraveyard
	AnyOfThose // "if you do": the last effect moved something
	HasDesignation
	HasCompletedADungeon
	EmblemLevel
)

// Conditions that need no argument.
var (
	YourTurn              = Condition{Kind: OwnTurn}
	OpponentsTurn         = Condition{Kind: OthersTurn}
	CastInYourMainPhase   = Condition{Kind: CastInOwnMainPhase}
	WasCastFromAGraveyard = Condition{Kind: CastFromAGraveyard}
	YouDo                 = Condition{Kind: AnyOfThose}
	YouHaveTheInitiative  = Condition{Kind: HasDesignation}
	YouCompletedADungeon  = Condition{Kind: HasCompletedADungeon}
)

// YouHave holds if you control at least n permanents that the terms admit.
func YouHave(n int, terms ...Term) Condition {
	f := matching(terms)
	f.Controller = YouControl
	return Condition{Kind: Controls, Filter: f, AtLeast: n}
}

// YouLack holds if you control no permanent that the terms admit.
func YouLack(terms ...Term) Condition {
	return Condition{Kind: Lacks, Filter: YouHave(1, terms...).Filter}
}

// Is holds if the terms admit the subject.
func Is(subject Selector, terms ...Term) Condition {
	return Condition{Kind: Matches, Subject: subject, Filter: matching(terms)}
}
