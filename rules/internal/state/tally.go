package state

import "github.com/kitchentable-game/kitchentable/rules/play"

// Tally is a number for each of some Refs. It is a map that never allocates
// once warm, and that remembers the order in which Refs were first added.
type Tally struct {
	Refs    []play.Ref
	entries []tallyEntry // by ID
}

type tallyEntry struct {
	ref play.Ref
	n   int
}

// Reset empties the tally.
func (t *Tally) Reset() {
	for _, ref := range t.Refs {
		t.entries[ref.ID()] = tallyEntry{}
	}
	t.Refs = t.Refs[:0]
}

// Add adds n to a Ref's number.
func (t *Tally) Add(ref play.Ref, n int) {
	for int(ref.ID()) >= len(t.entries) {
		t.entries = append(t.entries, tallyEntry{})
	}
	entry := &t.entries[ref.ID()]
	if entry.ref != ref {
		*entry, t.Refs = tallyEntry{ref: ref}, append(t.Refs, ref)
	}
	entry.n += n
}

// Of is a Ref's number. Any Ref is safe.
func (t *Tally) Of(ref play.Ref) int {
	if id := int(ref.ID()); id < len(t.entries) && t.entries[id].ref == ref {
		return t.entries[id].n
	}
	return 0
}
