package session

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	longestThought = 950 * time.Millisecond
	// A response must be thought of within the pause that everything gets, or the
	// wait would show that the AI holds an instant. This much more passes unnoticed.
	unnoticedThought = 80 * time.Millisecond
	// Most thoughts are over at once, and are worth waiting for rather than losing a frame.
	briefWait = time.Millisecond
)

// thinker is the AI's work on the pending decision, which runs off the window's goroutine.
type thinker struct {
	done   chan thought // nil when nothing is being thought about
	cancel context.CancelFunc
	ready  *thought
	idle   map[setup.Who]*mind
}

// mind is a player and its own copy of the game. While it thinks, nothing else touches either.
type mind struct {
	player *ai.Player
	game   rules.Game
}

type thought struct {
	answer play.Answer
	err    error
	who    setup.Who
	mind   *mind
}

var levels = map[setup.Who]ai.Level{
	setup.Easy: ai.Easy, setup.Normal: ai.Normal, setup.Hard: ai.Hard, setup.Random: ai.Random,
}

// stop abandons the thought in progress, and its mind with it.
func (t *thinker) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	t.done, t.cancel, t.ready = nil, nil, nil
}

func (h *Host) aiAnswer(d play.Decision) (answer play.Answer, ready bool, err error) {
	t := &h.thinker
	if t.ready == nil && t.done == nil {
		if d.Question == play.Priority && d.Seat == h.decider() && len(h.game.Plays(nil)) == 0 {
			return play.Answer{}, true, nil
		}
		h.think(d)
	}
	if t.ready == nil {
		select {
		case result := <-t.done:
			t.ready, t.idle[result.who] = &result, result.mind
		case <-time.After(briefWait):
			return play.Answer{}, false, nil
		}
	}
	return t.ready.answer, true, t.ready.err
}

func (h *Host) think(d play.Decision) {
	t, who := &h.thinker, h.record.Table.Chairs[h.decider()].Who
	if t.idle == nil {
		t.idle = map[setup.Who]*mind{}
	}
	m := t.idle[who]
	delete(t.idle, who)
	if m == nil {
		m = &mind{player: ai.New(levels[who], ai.Options{Workers: max(runtime.NumCPU()-1, 1)})}
	}
	m.game.CopyFrom(h.game)

	ctx, cancel := context.WithTimeout(context.Background(), h.timeToThink(d))
	done, seed := make(chan thought, 1), h.decisionSeed()
	t.done, t.cancel = done, cancel
	go func() {
		result := thought{who: who}
		defer func() {
			if fault := recover(); fault != nil {
				result.err = fmt.Errorf("the AI failed: %w", Panicked(fault))
			}
			done <- result
		}()
		result.answer, result.mind = m.player.Decide(ctx, &m.game, seed).Clone(), m
	}()
}

func (h *Host) timeToThink(d play.Decision) time.Duration {
	turn := h.game.Turn()
	ownMove := hasTurn(h.game, d.Seat) && turn.Step.IsMain() && h.game.StackSize() == 0
	switch {
	case h.habits.skipping:
		return unnoticedThought
	case d.Question == play.Priority && !ownMove:
		return min(h.pause+unnoticedThought, longestThought)
	default:
		return longestThought
	}
}

// decisionSeed gives the AI the same luck whenever it meets the same decision of the same game.
func (h *Host) decisionSeed() uint64 { return ai.Seed(h.record.Table.Seed, len(h.record.Moves)) }

// Hint is a sound answer for the person being asked, and why, from what they know.
func (h *Host) Hint() (play.Answer, string) {
	return ai.New(ai.Normal, ai.Options{}).Advise(context.Background(), h.game.Clone(), h.decisionSeed())
}
