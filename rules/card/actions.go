package card

// The keyword actions that stand for several effects.
const (
	AmassWord   = "amass"
	RecruitWord = "recruit"
)

// Amass puts n +1/+1 counters on an Army of yours, first creating the given
// one if you have none (701.47). An Army keeps the types that it has.
func Amass(army *Card, n Amount) Effect {
	return Effect{Verb: Performs, Words: []string{AmassWord}, Token: army, Amount: n, Then: []Effect{
		If(YouLack(ArmyType, Creatures), Create(N(1), army)),
		PickOne(A(ArmyType, Creatures, YouControl)),
		PutCounters(n, Those),
	}}
}

// Recruit has you draw and discard, and gives you the token if you discarded a nonland card (701.70).
func Recruit(token *Card) Effect {
	return Effect{Verb: Performs, Words: []string{RecruitWord}, Token: token, Then: []Effect{
		Draw(You, N(1)),
		Discard(You, N(1)),
		If(Is(Those, Not(Lands)), Create(N(1), token)),
	}}
}

// Moment is a point in the turn that a delayed trigger can wait for.
type Moment uint8

// The moments.
const (
	NextUpkeep Moment = iota
	EndOfCombat
	NextEndStep
)

// Later does the effects at the next such moment (603.7). In them, Those are what about names now.
func Later(at Moment, about Selector, effects ...Effect) Effect {
	delayed := Ability{Kind: TriggeredAbility}.Does(effects...)
	return Effect{Verb: Delays, At: at, Object: about, Delayed: &delayed}
}
