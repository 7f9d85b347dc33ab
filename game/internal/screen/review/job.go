package review

import (
	"context"
	"runtime"
	"sync"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
)

// state is how far a review has come.
type state struct {
	review.Review
	percent int
	done    bool
	err     error
}

// job is a review that is being made off the window's goroutine.
type job struct {
	cancel context.CancelFunc
	mutex  sync.Mutex
	state  state
}

func (j *job) with(change func(*state)) state {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	change(&j.state)
	return j.state
}

func start(game save.Game) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel}
	go func() {
		defer cancel()
		found, err := review.Game(ctx, game, review.Options{
			Workers:  max(runtime.NumCPU()-1, 1),
			Progress: func(done float64) { j.with(func(s *state) { s.percent = int(100 * done) }) },
			Charted:  func(chances []review.Standing) { j.with(func(s *state) { s.Chances = chances }) },
		})
		j.with(func(s *state) { s.Review, s.done, s.err = found, true, err })
	}()
	return j
}
