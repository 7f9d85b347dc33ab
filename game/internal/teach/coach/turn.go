package coach

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// StepGuide is what there is to know about a step of the turn.
type StepGuide struct {
	Title, Term string
	Happens     string
	May         string // what players may do
	Priority    string // who has it
}

const (
	quickPlays = "Anyone may cast instants and use abilities."
	anyPlay    = "{who} may play one land a turn and cast any spell. The others may cast instants and use abilities."
	inTurn     = "{who} has it first, then each other player in turn. The step ends when all pass in a row with nothing on the stack."
)

var stepGuides = map[play.Step]StepGuide{
	play.Opening:           {"Opening hands", "mulligan", "Everyone draws seven cards.", "Keep your hand, or take a mulligan.", "Nobody has it yet."},
	play.Untap:             {"Untap step", "untap step", "{who}'s tapped cards turn upright, ready to use again.", "Nothing can be played.", "Nobody has it, so the game never stops here."},
	play.Upkeep:            {"Upkeep step", "upkeep", "Cards that say “at the beginning of your upkeep” trigger for {who}.", quickPlays, inTurn},
	play.Draw:              {"Draw step", "draw step", "{who} draws a card. Whoever starts a two-player game skips their first draw.", quickPlays, inTurn},
	play.Main1:             {"First main phase", "main phase", "This is {who}'s time for a land, creatures and other spells.", anyPlay, inTurn},
	play.BeginCombat:       {"Beginning of combat", "beginning of combat", "It is the last chance to act before {who} picks attackers.", quickPlays, inTurn},
	play.DeclareAttackers:  {"Declare attackers", "declare attackers", "{who} picks which creatures attack, and whom. With no attack, blocks and damage are skipped.", "Once attackers are picked, anyone may cast instants and use abilities.", inTurn},
	play.DeclareBlockers:   {"Declare blockers", "declare blockers", "Each attacked player picks blockers. Then comes the last chance to act before damage.", "Once blockers are picked, anyone may cast instants and use abilities.", inTurn},
	play.FirstStrikeDamage: {"First-strike damage", "first strike", "Creatures with first strike or double strike deal their damage before the rest.", "After that damage, anyone may cast instants and use abilities.", inTurn},
	play.CombatDamage:      {"Combat damage", "combat damage step", "Attackers and blockers deal their damage, all at once.", "After the damage, anyone may cast instants and use abilities.", inTurn},
	play.EndCombat:         {"End of combat", "end of combat", "The fighting is over. Creatures stop attacking and blocking when this step ends.", quickPlays, inTurn},
	play.Main2:             {"Second main phase", "second main phase", "{who} has another chance for spells, and for a land if none was played.", anyPlay, inTurn},
	play.End:               {"End step", "end step", "It is the last chance to act in {who}'s turn.", quickPlays, inTurn},
	play.Cleanup:           {"Cleanup step", "cleanup", "{who} discards down to seven cards. Damage heals, and “until end of turn” effects end.", "Nothing can be played, unless an ability triggers.", "Usually nobody has it, and the next turn begins."},
}

// Step explains a step of the named player's turn.
func Step(step play.Step, active string) StepGuide {
	g := stepGuides[step]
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
	{"Beginning", []Reminder{{"Stand your tapped cards up", play.Untap, play.Upkeep}, {"Take the top card of your library", play.Draw, play.Draw}}},
	{"First main phase", []Reminder{{"One land, and any spells", play.Main1, play.Main1}}},
	{"Combat", []Reminder{
		{"You pick your attackers", play.BeginCombat, play.DeclareAttackers},
		{"They pick their blockers", play.DeclareBlockers, play.DeclareBlockers},
		{"Creatures deal their damage", play.FirstStrikeDamage, play.EndCombat},
	}},
	{"Second main phase", []Reminder{{"More spells, and a land if none yet", play.Main2, play.Main2}}},
	{"Ending", []Reminder{{"A last chance for instants", play.End, play.End}, {"Keep seven cards; damage heals", play.Cleanup, play.Cleanup}}},
}
