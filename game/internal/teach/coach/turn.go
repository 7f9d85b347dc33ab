package coach

import (
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// StepGuide is what there is to know about a step of the turn.
type StepGuide struct {
	Title, Term string
	Happens     string
	May         string // what players may do
	Priority    string // who has it
}

var stepGuides = sync.OnceValue(func() map[string]StepGuide { return readWords[StepGuide]("steps.yaml") })

// Step explains a step of the named player's turn.
func Step(step play.Step, active string) StepGuide {
	g := stepGuides()[step.String()]
	for _, words := range []*string{&g.Happens, &g.May, &g.Priority} {
		*words = strings.ReplaceAll(*words, "{who}", active)
	}
	return g
}

// Phase is one part of the reference card.
type Phase struct {
	Name  string
	Lines []Reminder
}

// Reminder is a line of the reference card, and the steps that it stands for.
type Reminder struct {
	Text        string
	First, Last play.Step
}

// Covers reports whether the line is the current one in a step.
func (r Reminder) Covers(step play.Step) bool { return r.First <= step && step <= r.Last }

// OnYourTurn is the reference card.
var OnYourTurn = []Phase{
	{"Beginning", []Reminder{
		{"Stand your tapped cards up", play.Untap, play.Upkeep},
		{"Take the top card of your library", play.Draw, play.Draw},
	}},
	{"First main phase", []Reminder{{"One land, and any spells", play.Main1, play.Main1}}},
	{"Combat", []Reminder{
		{"You pick your attackers", play.BeginCombat, play.DeclareAttackers},
		{"They pick their blockers", play.DeclareBlockers, play.DeclareBlockers},
		{"Creatures deal their damage", play.FirstStrikeDamage, play.EndCombat},
	}},
	{"Second main phase", []Reminder{{"More spells, and a land if none yet", play.Main2, play.Main2}}},
	{"Ending", []Reminder{
		{"A last chance for instants", play.End, play.End},
		{"Keep seven cards; damage heals", play.Cleanup, play.Cleanup},
	}},
}
