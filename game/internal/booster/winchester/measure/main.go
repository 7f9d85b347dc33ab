// Measure drafts the AI against players who pick piles without reading the cards, and prints how often its deck wins.
// Both decks come from the same builder and have normal pilots. Each pair plays two games, starting once each.
//
//	go run ./game/internal/booster/winchester/measure -drafts 1000
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/pack"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// picker is a way to choose a pile.
type picker func(*winchester.Draft, *pack.Luck) int

func atRandom(d *winchester.Draft, luck *pack.Luck) int { return d.Open()[luck.IntN(len(d.Open()))] }

func largest(d *winchester.Draft, _ *pack.Luck) int {
	return slices.MaxFunc(d.Open(), func(a, b int) int { return len(d.Piles[a]) - len(d.Piles[b]) })
}

func main() {
	drafts, seed := flag.Int("drafts", 1000, "how many drafts against each rival"), flag.Uint64("seed", 1, "the same seed gives the same drafts")
	flag.Parse()
	for _, rival := range []struct {
		name string
		pick picker
	}{{"a random pile", atRandom}, {"the largest pile", largest}} {
		wins, err := measure(rival.pick, *drafts, *seed)
		if err != nil {
			log.Fatal(err)
		}
		games := 2 * *drafts
		low, high := arena.Interval(wins/2, *drafts) // a draft's two games are not independent
		fmt.Printf("against %s: %d of %d games, %.1f%% (%.1f–%.1f%%)\n", rival.name, wins, games, 100*float64(wins)/float64(games), 100*low, 100*high)
	}
}

func measure(rival picker, drafts int, seed uint64) (wins int, err error) {
	drafter := winchester.NewDrafter()
	for n := range drafts {
		luck := pack.Luck(ai.Seed(seed, n))
		draft := winchester.New(&luck)
		for !draft.Done() {
			if draft.Turn == 0 {
				draft.Take(drafter.Pick(&draft))
			} else {
				draft.Take(rival(&draft, &luck))
			}
		}
		game := winchester.Duel(drafter.Build(draft.Pools[0]), drafter.Build(draft.Pools[1]))
		for first := range play.Seat(winchester.Players) {
			game.Setup.Seed, game.Setup.First = luck.Uint64(), &first
			played := game.Play(context.Background())
			if played.Err != nil {
				return 0, fmt.Errorf("draft %d: %w", n+1, played.Err)
			}
			if played.Winner == 0 {
				wins++
			}
		}
	}
	return wins, nil
}
