package script

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

func mapped[From, To any](values []From, f func(From) To) []To {
	out := make([]To, len(values))
	for i, v := range values {
		out[i] = f(v)
	}
	return out
}

func filtered[T any](values []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(v T) bool { return !keep(v) })
}

func putLast(refs []play.Ref, isLast func(play.Ref) bool) {
	copy(refs, append(filtered(refs, func(ref play.Ref) bool { return !isLast(ref) }), filtered(refs, isLast)...))
}

func namesOf[T fmt.Stringer](values []T) []string { return mapped(values, T.String) }
