package rules

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/state"
)

// SameState reports whether two games agree in everything, hidden or not.
func SameState(a, b *Game) bool {
	var x, y state.State
	x.CopyFrom(&a.s)
	y.CopyFrom(&b.s)
	x.Objects, y.Objects = nil, nil // DeepEqual would spend most of a test's time on them
	return slices.Equal(a.s.Objects, b.s.Objects) && reflect.DeepEqual(&x, &y)
}
