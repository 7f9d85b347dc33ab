// Package savetest plays games for tests that need a record of one.
package savetest

import (
	"math"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
)

// ToTheEnd is more moves than any game has.
const ToTheEnd = math.MaxInt

// Play deals a game to seats written as on the command line, and makes some moves in it.
func Play(t testing.TB, seats string, seed uint64, moves int) save.Game {
	t.Helper()
	table, err := setup.ParseSeats(seats)
	if err != nil {
		t.Fatal(err)
	}
	table.Seed = seed
	game, engine, err := save.Deal(table, nil)
	if err != nil {
		t.Fatal(err)
	}
	PlayOn(t, &game, engine, moves)
	return game
}

// PlayOn makes some more moves. People play at random, and are asked everything.
func PlayOn(t testing.TB, game *save.Game, engine *rules.Game, moves int) {
	t.Helper()
	var players []*ai.Player
	for _, chair := range game.Table.Chairs {
		level, _ := ai.ParseLevel(chair.Who.String())
		players = append(players, ai.New(level, ai.Options{Workers: 1}))
	}
	for range moves {
		if _, over := engine.Result(); over {
			return
		}
		seat := engine.Decision().Seat
		answer := players[seat].Decide(t.Context(), engine, ai.Seed(game.Table.Seed, len(game.Moves)))
		move := save.Move{Answer: answer, Asked: game.Table.Chairs[seat].Who == setup.Human}
		if err := game.Apply(engine, move); err != nil {
			t.Fatal(err)
		}
	}
}
