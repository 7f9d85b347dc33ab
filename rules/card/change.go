package card

// Change is what a continuous effect does to each permanent that it affects.
type Change struct {
	AddsSubtype              Subtype
	MoreSubtypes             []Subtype
	LosesSubtypes            bool // before adding one (205.1a)
	Gains, Loses             Keywords
	Grants                   *Ability // a triggered ability
	SetsBase                 bool
	BasePower, BaseToughness int
	Power, Toughness         int
	Per                      Amount // multiplies all four of those, unless it is Fixed
	Rules                    Rules
}

// Rules is a set of ways in which the rules treat a creature differently.
type Rules uint16

// The rules that a Change can impose. "You" is the effect's controller.
const (
	CannotAttackYou Rules = 1 << iota
	GoadedByYou
	AttacksIfAble
	LuresBlockers        // all creatures able to block it do so
	NoCombatDamage       // combat damage to and by it is prevented
	MayAssignAsUnblocked // its controller may have it assign damage as though it weren't blocked
	Unblockable
	UnblockableByTokens
	UnblockableByGreaterPower
	ExiledIfItDies
	ControlledByYou
	CountsAsLegendary
)

// Gets changes power and toughness.
func Gets(power, toughness int) Change { return Change{Power: power, Toughness: toughness} }

// GetsFor changes power and toughness that many times over.
func GetsFor(per Amount, power, toughness int) Change {
	return Change{Power: power, Toughness: toughness, Per: per}
}

// Gains adds keywords.
func Gains(k Keywords) Change { return Change{Gains: k} }

// Loses removes keywords.
func Loses(k Keywords) Change { return Change{Loses: k} }

// GainsAbility adds a triggered ability.
func GainsAbility(a Ability) Change { return Change{Grants: &a} }

// AlsoA adds a subtype.
func AlsoA(s Subtype) Change { return Change{AddsSubtype: s} }

// Becomes replaces a creature's subtypes.
func Becomes(s Subtype) Change { return Change{AddsSubtype: s, LosesSubtypes: true} }

// Base sets base power and toughness.
func Base(power, toughness int) Change {
	return Change{SetsBase: true, BasePower: power, BaseToughness: toughness}
}

// BaseEqualTo defines power and toughness as an amount.
func BaseEqualTo(n Amount) Change {
	return Change{SetsBase: true, BasePower: 1, BaseToughness: 1, Per: n}
}

// Rule changes how the rules treat a creature.
func Rule(r Rules) Change { return Change{Rules: r} }

func merged(changes []Change) Change {
	var sum Change
	for _, c := range changes {
		sum.Gains |= c.Gains
		sum.Loses |= c.Loses
		sum.Rules |= c.Rules
		if c.AddsSubtype != "" && sum.AddsSubtype != "" {
			sum.MoreSubtypes = append(sum.MoreSubtypes, c.AddsSubtype)
		} else if c.AddsSubtype != "" {
			sum.AddsSubtype = c.AddsSubtype
		}
		sum.MoreSubtypes = append(sum.MoreSubtypes, c.MoreSubtypes...)
		sum.LosesSubtypes = sum.LosesSubtypes || c.LosesSubtypes
		if c.Grants != nil {
			sum.Grants = c.Grants
		}
		if c.SetsBase {
			sum.SetsBase, sum.BasePower, sum.BaseToughness, sum.Per = true, c.BasePower, c.BaseToughness, c.Per
		}
		if c.Power != 0 || c.Toughness != 0 {
			sum.Power, sum.Toughness, sum.Per = c.Power, c.Toughness, c.Per
		}
	}
	return sum
}
