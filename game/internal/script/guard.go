package script

import (
	"context"
	"fmt"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
)

// timeLimit is for what counting decisions cannot stop: a single one that takes
// for ever, as when thousands of permanents each trigger thousands of times.
const timeLimit = 2 * time.Minute

// guarded does one document's work, and gives up on it if it panics or outlasts its limit.
func guarded(limit time.Duration, line int, work func(context.Context) error) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	done := make(chan error, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- &yamltree.Error{Line: line, Cause: fmt.Sprint("internal error: ", fault)}
			}
		}()
		done <- work(ctx)
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		cause := fmt.Sprint("wanted the scenario to end, found it still running after ", limit)
		return &yamltree.Error{Line: line, Cause: cause}
	}
}
