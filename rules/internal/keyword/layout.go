package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var classLevel = ir.TagNamed("level gained") // a Class starts at level 1 with none

func both(a, b ir.Condition) ir.Condition {
	if a == nil {
		return b
	}
	return ir.AllOf{a, b}
}

// Boast is 702.142.
func Boast(a ir.Activated) []ir.Ability {
	a.If, a.Limit = both(a.If, happened(attacks)), ir.OnceEachTurn
	return named("boast", a)
}

// Exhaust is 702.177.
func Exhaust(a ir.Activated) []ir.Ability {
	a.Limit = ir.OnceOnly
	return named("exhaust", a)
}

// Chapter is a Saga's chapter ability (714.2b).
func Chapter(n int, body ir.Body) []ir.Ability {
	on := ir.Pattern{Kind: ir.PutsCounters, Object: ir.Itself, Counter: ir.Lore, Reaches: n}
	return named("chapter", ir.Triggered{On: []ir.Pattern{on}, Body: body})
}

// FirstLore is what every Saga without read ahead has (714.3a).
func FirstLore() []ir.Ability { return named("saga", entersWith(ir.Lore, one)) }

// ReadAhead is what a Saga with read ahead has instead (714.3b). See NotSkipped.
func ReadAhead(chapters int) []ir.Ability {
	return named("read ahead", ir.Replacement{On: enters, Do: ir.Seq{
		ir.ChooseNumber{Who: ir.You, Min: one, Max: ir.N(chapters), As: first},
		ir.Arrive{Arrival: bearing(ir.Lore, ir.Value(first))},
	}})
}

// NotSkipped holds if read ahead lets a chapter trigger (702.155a).
func NotSkipped(chapter int) ir.Condition {
	return ir.AnyOf{compare(countersOnThis(ir.Lore), ir.Equal, ir.N(chapter)), ir.Unless{C: happened(enters)}}
}

// ClassLevel is the activated ability of a Class's level bar (716.2a).
func ClassLevel(level int, cost ir.Cost) []ir.Ability {
	gained := ir.Tags{Tag: classLevel, On: ir.This}
	isNext := compare(gained, ir.Equal, ir.N(level-2))
	gain := asSorcery(cost, ir.Seq{
		ir.If{Holds: isNext, Then: ir.Mark{What: ir.This, Tag: classLevel}}, // a copy may have got there first
		ir.Announce{Tag: classLevel, Player: ir.You, Object: ir.This, N: ir.N(level)},
	})
	gain.If = isNext
	return named("class level", gain)
}

// AtClassLevel holds once This has reached a level.
func AtClassLevel(level int) ir.Condition {
	return compare(ir.Tags{Tag: classLevel, On: ir.This}, ir.AtLeast, ir.N(level-1))
}

// BecomesLevel matches This becoming a level.
func BecomesLevel(level int) ir.Pattern {
	reached := compare(ir.EventAmount, ir.Equal, ir.N(level))
	return ir.Pattern{Kind: ir.Performs, Tag: classLevel, Object: ir.Itself, While: reached}
}

// LevelUp is 702.87.
func LevelUp(cost ir.Cost) []ir.Ability {
	return named("level up", asSorcery(cost, ir.PutCounters{On: ir.This, Kind: levelCounter, N: one}))
}

// AtLevels holds while a leveler's counters are in a range (711.2), whose top may be ir.Many.
func AtLevels(least, most ir.N) ir.Condition {
	reached := compare(countersOnThis(levelCounter), ir.AtLeast, least)
	if most == ir.Many {
		return reached
	}
	return ir.AllOf{reached, compare(countersOnThis(levelCounter), ir.AtMost, most)}
}

// Station is 702.184.
func Station() []ir.Ability {
	cost := plus(ir.Cost{}, ir.Tap{What: choose(permanents(ir.Another, ir.Not{P: ir.IsTapped}, yourCreature))})
	return named("station",
		asSorcery(cost, ir.PutCounters{On: ir.This, Kind: chargeCounter, N: stat(ir.Power, ir.Paid)}))
}

// Stationed holds while a station symbol's abilities work (721.2).
func Stationed(least ir.N) ir.Condition {
	return compare(countersOnThis(chargeCounter), ir.AtLeast, least)
}

// ToSolve is 719.3a.
func ToSolve(holds ir.Condition) []ir.Ability {
	open := ir.AllOf{holds, ir.Unless{C: IsSolved()}}
	return named("to solve", wheneverIf(ir.Beginning(play.End, ir.Yourself), open, ir.Mark{What: ir.This, Tag: Solved}))
}

// IsSolved holds once This is solved.
func IsSolved() ir.Condition { return marked(Solved) }
