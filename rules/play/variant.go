package play

import (
	"fmt"
	"slices"
)

// Variant is a way to play that adds cards in the command zone, and a few rules.
type Variant uint8

// The variants.
const (
	NoVariant  Variant = iota
	Commander          // 903
	Planechase         // 901
	Archenemy          // 904: one against a team if one player has schemes, and a free-for-all if all do
)

var variantNames = []string{"none", "commander", "planechase", "archenemy"}

// String is the variant's name in files and flags.
func (v Variant) String() string { return variantNames[v] }

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a variant's name.
func (v *Variant) UnmarshalText(name []byte) error {
	i := slices.Index(variantNames, string(name))
	if i < 0 {
		return fmt.Errorf("there is no variant %q: there are commander, planechase and archenemy", name)
	}
	*v = Variant(i)
	return nil
}
