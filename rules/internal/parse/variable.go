package parse

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// dropStrayVariables makes a gap of each ability that chooses something and never uses it, or that names what it
// never found. Either means that a pronoun was taken for the wrong thing.
func (f *face) dropStrayVariables() {
	f.card.Abilities = slices.DeleteFunc(f.card.Abilities, func(a ir.Ability) bool {
		stray := hasStrayVariable(a)
		if stray {
			f.gap(a.Text, "a choice that nothing uses, or a name for nothing")
		}
		return stray
	})
}

func hasStrayVariable(a ir.Ability) bool {
	var named, set [math.MaxUint8 + 1]int // setting a variable names it too
	ir.Walk(a, func(v ir.Var) { named[v]++ })
	if !slices.ContainsFunc(named[1:ir.Paid], func(n int) bool { return n > 0 }) {
		return false
	}
	var choices []ir.Var
	ir.Walk(a, func(effect ir.Effect) {
		switch e := effect.(type) { //nolint:gochecksumtype // no others set a variable
		case ir.Let:
			set[e.As]++
			if _, chooses := e.Be.(ir.Chosen); chooses {
				choices = append(choices, e.As)
			}
		case ir.Bind:
			set[e.As]++
		case ir.ForEach:
			set[e.As]++
		case ir.Piles:
			set[e.Taken]++
			set[e.Left]++
		case ir.ChooseNumber:
			set[e.As]++
		case ir.Pay:
			set[e.Tally]++
		case ir.Roll:
			set[e.As]++
		}
	})
	for v := ir.Var(1); v <= ir.MaxVar; v++ {
		if named[v] > 0 && set[v] == 0 || named[v] == set[v] && slices.Contains(choices, v) {
			return true
		}
	}
	return false
}
