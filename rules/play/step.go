package play

// Step is a step of the turn, or a main phase.
type Step uint8

// The steps in order, after the mulligans that come before the first turn.
const (
	Opening Step = iota
	Untap
	Upkeep
	Draw
	Main1
	BeginCombat
	DeclareAttackers
	DeclareBlockers
	FirstStrikeDamage
	CombatDamage
	EndCombat
	Main2
	End
	Cleanup
)

var stepNames = [...]string{
	"opening", "untap", "upkeep", "draw", "main1", "begin-combat", "attackers", "blockers",
	"first-strike", "damage", "end-combat", "main2", "end", "cleanup",
}

// String is the step's name in files.
func (s Step) String() string { return stepNames[s] }

// ParseStep reads a step's name.
func ParseStep(name string) (Step, bool) {
	for step, known := range stepNames {
		if name == known {
			return Step(step), true
		}
	}
	return Opening, false
}

// IsMain reports whether s is a main phase.
func (s Step) IsMain() bool { return s == Main1 || s == Main2 }

// IsCombat reports whether s is part of the combat phase.
func (s Step) IsCombat() bool { return BeginCombat <= s && s <= EndCombat }
