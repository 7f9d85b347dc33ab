package reading

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var facts = [...]string{
	ir.YourTurn:         "it is your turn",
	ir.IsDay:            "it is day",
	ir.IsNight:          "it is night",
	ir.HaveInitiative:   "you have the initiative",
	ir.HasRoomAhead:     "you are in a dungeon with a room ahead, where you stay",
	ir.CompletedDungeon: "you have completed a dungeon",
	ir.FirstDrawOfStep:  "it is the first card drawn in its player's draw step",
	ir.FirstOfBatch:     "it is the first of what happens at once",
}

var comparisons = [...]string{
	ir.Equal:   "exactly",
	ir.AtLeast: "at least",
	ir.AtMost:  "at most",
	ir.Above:   "greater than",
	ir.Below:   "less than",
}

func (p *printer) condition(condition ir.Condition) string {
	switch c := condition.(type) {
	case nil:
		return "always"
	case ir.AllOf:
		return list(each(c, p.operand), "and")
	case ir.AnyOf:
		return list(each(c, p.operand), "or")
	case ir.Unless:
		if exists, ok := c.C.(ir.Exists); ok {
			return "there is no " + p.kindIn(exists.Of, false)
		}
		return "it is not so that " + p.operand(c.C)
	case ir.Compare:
		return words(p.amount(c.A), "is", comparisons[c.Is], p.amount(c.B))
	case ir.Exists:
		return "there is " + indefinite(p.kindIn(c.Of, false))
	case ir.Matches:
		return words(
			p.selector(c.Subject),
			either(c.Subject == ir.Selector(ir.You), "are", "is"),
			p.one(c.Is, "thing"),
		)
	case ir.During:
		return "it is the " + steps(ir.Steps(c))
	case ir.Fact:
		return facts[c]
	default:
		return unknown(condition)
	}
}

// operand is a condition that other words can stand beside.
func (p *printer) operand(c ir.Condition) string {
	if fact, ok := c.(ir.Fact); ok {
		return facts[fact]
	}
	return grouped(p.condition(c))
}

var stepNames = [...]string{
	play.Opening:           "opening",
	play.Untap:             "untap step",
	play.Upkeep:            "upkeep",
	play.Draw:              "draw step",
	play.Main1:             "first main phase",
	play.BeginCombat:       "beginning of combat",
	play.DeclareAttackers:  "declare attackers step",
	play.DeclareBlockers:   "declare blockers step",
	play.FirstStrikeDamage: "first-strike damage step",
	play.CombatDamage:      "combat damage step",
	play.EndCombat:         "end of combat",
	play.Main2:             "second main phase",
	play.End:               "end step",
	play.Cleanup:           "cleanup step",
}

func steps(set ir.Steps) string {
	return list(members(set, func(step play.Step) string { return stepNames[step] }), "or")
}

var untils = [...]string{
	ir.Forever:           "",
	ir.EndOfTurn:         "until end of turn",
	ir.EndOfCombat:       "until end of combat",
	ir.YourNextTurn:      "until your next turn",
	ir.EndOfYourNextTurn: "until the end of your next turn",
	ir.NextPlaneswalk:    "until a player planeswalks",
	ir.PlaneIsLeft:       "until a player planeswalks away from a plane",
	ir.NextUntapStep:     "through its controller's next untap step",
	ir.YourNextUpkeep:    "until your next upkeep",
	ir.YourNextEndStep:   "until your next end step",
	ir.DuringNextTurn:    "during its controller's next turn",
	ir.DuringNextCombat:  "during its controller's next combat phase",
	ir.DuringAddedCombat: "during that combat",
}

func (p *printer) duration(d ir.Duration) string {
	return words(untils[d.Until], optional("for as long as", d.While, p.operand))
}
