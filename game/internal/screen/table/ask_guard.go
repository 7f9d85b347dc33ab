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

func (as *asking) relaxGuard(in ui.Input) {
	as.guard = max(as.guard-in.Elapsed, 0)
	strayed := !ui.Around(as.guardedAt, 2*guardRadius, 2*guardRadius).Contains(in.Pointer)
	if as.guard == 0 || strayed || len(in.Keys) > 0 && as.guard <= guardTime-keyGuardTime {
		as.guard, as.guardedAt = 0, in.Pointer
	}
}

// guarded makes a gesture that changes the game do nothing just after another has.
func (as *asking) guarded(do func()) func() {
	if do == nil {
		return nil
	}
	return func() {
		if as.guard == 0 {
			as.complaint, as.advice = "", ""
			do()
		}
	}
}
