// Package arena plays whole games between AI seats, and counts what happens.
package arena

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mostDecisions stops a game that will not end. Real ones take a few thousand.
const mostDecisions = 200_000

var errEndless = errors.New("the game did not end")

// spareGames lets each game reuse the memory of an earlier one.
var spareGames = sync.Pool{New: func() any { return new(rules.Game) }}

// Game is one game to play.
type Game struct {
	Setup   rules.Setup
	Players []*ai.Player  // by seat
	Limit   time.Duration // if set, on each decision, as at the table
	Check   bool          // verify the engine's invariants after every decision
	// Watch, if set, sees the game as it is dealt and after each decision. It must not keep it.
	Watch func(*rules.Game)
	// Apply, if set, stands in for the engine's Apply, so as to record each answer.
	Apply func(*rules.Game, play.Answer) error
}

// Outcome is how a game went.
type Outcome struct {
	Winner           play.Seat  // NoSeat for a draw or an unfinished game
	Ending           play.Cause // why the last loser lost
	Turns, Decisions int
	Digest           uint64 // of every event
	Err              error  // why the game is unfinished
}

// Play plays the game to its end. A panic makes it unfinished, like any other fault.
func (g Game) Play(ctx context.Context) (out Outcome) {
	out.Winner = play.NoSeat
	defer func() {
		if fault := recover(); fault != nil {
			out.Err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	out.Err = g.run(ctx, &out)
	return out
}

func (g *Game) run(ctx context.Context, out *Outcome) error {
	game := spareGames.Get().(*rules.Game)
	defer spareGames.Put(game)
	if err := game.Deal(g.Setup); err != nil {
		return err
	}
	seed := g.Setup.Seed
	if g.Setup.First != nil {
		seed = ai.Seed(seed, int(*g.Setup.First))
	}
	for ; out.Decisions < mostDecisions; out.Decisions++ {
		if err := g.observe(ctx, game, out); err != nil {
			return err
		}
		if winner, over := game.Result(); over {
			out.Winner = winner
			return nil
		}
		var err error
		seat, _ := game.Asking()
		if player, luck := g.Players[game.Decider(seat)], ai.Seed(seed, out.Decisions); g.Limit == 0 && g.Apply == nil {
			err = player.Move(ctx, game, luck)
		} else {
			err = g.step(ctx, game, player, luck)
		}
		if err != nil {
			return fmt.Errorf("illegal answer to %v: %w", game.Decision().Question, err)
		}
	}
	return errEndless
}

// step makes a decision under a limit, or by another way in. Plain games go without it, since a benchmark would show it.
func (g *Game) step(ctx context.Context, game *rules.Game, player *ai.Player, seed uint64) error {
	if g.Limit > 0 {
		limited, cancel := context.WithTimeout(ctx, g.Limit)
		defer cancel()
		ctx = limited
	}
	if g.Apply == nil {
		return game.Apply(player.Decide(ctx, game, seed))
	}
	return g.Apply(game, player.Decide(ctx, game, seed))
}

func (g *Game) observe(ctx context.Context, game *rules.Game, out *Outcome) error {
	events := game.Events()
	for i := range events {
		e := &events[i]
		out.Digest = digestEvent(out.Digest, e)
		switch e.Kind { //nolint:exhaustive // only these are counted
		case play.Lost:
			out.Ending = e.Cause
		case play.TurnBegan:
			out.Turns++
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	if g.Watch != nil {
		g.Watch(game)
	}
	if g.Check {
		return game.Verify()
	}
	return nil
}

// Fold adds a word to a digest.
func Fold(digest, word uint64) uint64 {
	digest = (digest ^ word) * 0x9e3779b97f4a7c15
	return digest ^ digest>>29
}

func digestEvent(digest uint64, e *play.Event) uint64 {
	small := uint64(e.Kind) | uint64(uint8(e.Seat))<<8 | uint64(e.From)<<16 | uint64(e.To)<<20 |
		uint64(e.Cause)<<24 | uint64(e.Step)<<32 | uint64(e.SeenBy)<<36 | uint64(e.Amount)<<41
	digest = Fold(Fold(digest, small), uint64(e.Object)<<32|uint64(e.Other))
	if e.Card != nil {
		digest = Fold(digest, uint64(len(e.Card.Name))<<8|uint64(e.Card.Name[0]))
	}
	for _, letter := range e.Word {
		digest = Fold(digest, uint64(letter))
	}
	return digest
}
