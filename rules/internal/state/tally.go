package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Tally is a number for each of some Refs. It is a map that never allocates
// once warm, and that remembers the order in which Refs were first added.
type Tally struct {
	Refs    []play.Ref
	numbers []int   // beside Refs
	places  []int32 // by ID: where in Refs the first object with that ID is, from one
}

// Reset empties the tally.
func (t *Tally) Reset() {
	for _, ref := range t.Refs {
		t.places[ref.ID()] = 0
	}
	t.Refs, t.numbers = t.Refs[:0], t.numbers[:0]
}

// Add adds n to a Ref's number.
func (t *Tally) Add(ref play.Ref, n int) {
	if i := t.index(ref); i >= 0 {
		t.numbers[i] += n
		return
	}
	t.Refs, t.numbers = append(t.Refs, ref), append(t.numbers, n)
	if missing := int(ref.ID()) + 1 - len(t.places); missing > 0 {
		t.places = append(t.places, make([]int32, missing)...)
	}
	if place := &t.places[ref.ID()]; *place == 0 {
		*place = int32(len(t.Refs))
	}
}

// Of is a Ref's number. Any Ref is safe.
func (t *Tally) Of(ref play.Ref) int {
	if i := t.index(ref); i >= 0 {
		return t.numbers[i]
	}
	return 0
}

func (t *Tally) index(ref play.Ref) int {
	if int(ref.ID()) >= len(t.places) {
		return -1
	}
	i := int(t.places[ref.ID()]) - 1
	if i >= 0 && t.Refs[i] != ref {
		return slices.Index(t.Refs, ref) // two objects that one card has been
	}
	return i
}
