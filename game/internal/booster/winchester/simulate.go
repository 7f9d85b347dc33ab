package winchester

import (
	"context"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Simulate has the AI draft and build for both players, and play their match with normal pilots.
// Check verifies the engine's invariants after every decision.
func Simulate(ctx context.Context, seed uint64, check bool) (out outcome.Game) {
	luck, drafter := packs.Luck(seed), NewDrafter()
	draft := New(&luck)
	for !draft.Done() {
		pile := drafter.Pick(&draft)
		out.Decide(pile, len(draft.Piles[pile]))
		draft.Take(pile)
	}
	game := Duel(drafter.Build(draft.Pools[0]), drafter.Build(draft.Pools[1]))
	game.Check = check
	var wins [Players]int
	for first := play.Seat(luck.IntN(Players)); max(wins[0], wins[1]) < setup.WinsNeeded; {
		game.Setup.Seed, game.Setup.First = luck.Uint64(), &first
		played := game.Play(ctx)
		out.Turns += played.Turns
		out.Decisions += played.Decisions
		out.Digest = arena.Fold(out.Digest, played.Digest)
		if out.Err = played.Err; out.Err != nil {
			return out
		}
		if played.Winner != play.NoSeat {
			wins[played.Winner]++
			first, out.Winners = 1-played.Winner, []int{int(played.Winner)}
		}
	}
	out.Ending = [...]string{"two games to none", "two games to one"}[min(wins[0], wins[1])]
	return out
}

// Duel is a game between two decks with normal pilots, which lacks only its seed.
func Duel(a, b decks.Deck) arena.Game {
	return arena.Game{
		Setup: rules.Setup{
			Catalog: pool.Catalog(),
			Players: []rules.Player{{Name: "First", Deck: a.Cards}, {Name: "Second", Deck: b.Cards}},
		},
		Players: []*ai.Player{ai.New(ai.Normal, ai.Options{}), ai.New(ai.Normal, ai.Options{})},
	}
}
