package table

import (
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// After an answer the table ignores input for a moment, so that a double click
// or a bouncing key never answers the next prompt.
const (
	guardTime    = 500 * time.Millisecond // the usual limit of a double click
	keyGuardTime = 200 * time.Millisecond
	guardRadius  = 8 // a pointer that has gone further is not double clicking
)

func (t *Table) relaxGuard(in ui.Input) {
	t.guard = max(t.guard-in.Elapsed, 0)
	strayed := !around(t.guardedAt, 2*guardRadius, 2*guardRadius).Contains(in.Pointer)
	if t.guard == 0 || strayed || len(in.Keys) > 0 && t.guard <= guardTime-keyGuardTime {
		t.guard, t.guardedAt = 0, in.Pointer
	}
}

// guarded makes a gesture that changes the game do nothing just after another has.
func (t *Table) guarded(do func()) func() {
	if do == nil {
		return nil
	}
	return func() {
		if t.guard == 0 {
			t.complaint, t.advice = "", ""
			do()
		}
	}
}
