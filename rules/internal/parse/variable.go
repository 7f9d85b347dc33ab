package parse

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// hasStrayVariable reports whether an ability chooses something and never uses it, or names what it never found.
// Either means that a pronoun was taken for the wrong thing.
func hasStrayVariable(a ir.Ability) bool {
	var named, set [math.MaxUint8 + 1]int // setting a variable names it too
	ir.Walk(a, func(v ir.Var) { named[v]++ })
	if !slices.ContainsFunc(named[1:ir.Paid], func(n int) bool { return n > 0 }) {
		return false
	}
	var choices []ir.Var
	ir.Walk(a, func(effect ir.Effect) {
		for _, v := range setBy(effect) {
			set[v]++
		}
		if let, is := effect.(ir.Let); is {
			if _, chooses := let.Be.(ir.Chosen); chooses {
				choices = append(choices, let.As)
			}
		}
	})
	for v := ir.Var(1); v <= ir.MaxVar; v++ {
		if named[v] > 0 && set[v] == 0 || named[v] == set[v] && slices.Contains(choices, v) {
			return true
		}
	}
	return false
}

// setBy lists the variables that an effect itself sets.
func setBy(effect ir.Effect) []ir.Var {
	switch e := effect.(type) { //nolint:gochecksumtype // no others set a variable
	case ir.Let:
		return []ir.Var{e.As}
	case ir.Bind:
		return []ir.Var{e.As}
	case ir.ForEach:
		return []ir.Var{e.As}
	case ir.Piles:
		return []ir.Var{e.Taken, e.Left}
	case ir.ChooseNumber:
		return []ir.Var{e.As}
	case ir.Pay:
		return []ir.Var{e.Tally}
	case ir.Roll:
		return []ir.Var{e.As}
	}
	return nil
}
