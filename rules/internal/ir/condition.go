package ir

import "github.com/kitchentable-game/kitchentable/rules/play"

// Condition is something that holds or does not.
//
//sumtype:decl
type Condition interface{ isCondition() }

type (
	// AllOf holds if all of its parts do.
	AllOf []Condition
	// AnyOf holds if any of its parts does.
	AnyOf []Condition
	// Unless holds if its part does not.
	Unless struct{ C Condition }

	// Compare holds if A stands to B as Is says.
	Compare struct {
		A  Amount
		Is Comparison
		B  Amount
	}

	// Exists holds if a selector names anything.
	Exists struct{ Of Selector }

	// Matches holds if a selector names something, and a predicate admits all that it names.
	Matches struct {
		Subject Selector
		Is      Predicate
	}

	// During holds in any of some steps, in anybody's turn.
	During Steps
)

// Fact is a condition that needs no argument.
type Fact uint8

// The facts.
const (
	YourTurn Fact = iota
	IsDay
	IsNight
	HaveInitiative
	CompletedDungeon
	HasRoomAhead    // you are in a dungeon, and not in its last room
	FirstDrawOfStep // in a pattern on Draws: it is the first card that its player draws in their own draw step
	FirstOfBatch    // in a replacement: it has applied to no other of the events that are happening at once
)

// Comparison is how one number stands to another.
type Comparison uint8

// The comparisons.
const (
	Equal Comparison = iota
	AtLeast
	AtMost
	Above
	Below
)

// Steps is a set of steps.
type Steps uint16

// StepsOf is the set of the given steps.
func StepsOf(steps ...play.Step) Steps {
	var set Steps
	for _, step := range steps {
		set |= 1 << step
	}
	return set
}

// Has reports whether the step is in the set.
func (s Steps) Has(step play.Step) bool { return s&(1<<step) != 0 }

func (AllOf) isCondition()   {}
func (AnyOf) isCondition()   {}
func (Unless) isCondition()  {}
func (Compare) isCondition() {}
func (Exists) isCondition()  {}
func (Matches) isCondition() {}
func (During) isCondition()  {}
func (Fact) isCondition()    {}
