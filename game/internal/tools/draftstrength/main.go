// Draftstrength drafts the AI against players who pick piles without reading the cards, and prints how often its deck wins.
// A last rival drafts as the AI does but keeps to two colours, which shows what a third is worth.
// Both decks come from the same builder and have normal pilots. Each pair plays two games, starting once each.
//
//	go run ./game/internal/tools/draftstrength -drafts 1000
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// rival is a way to draft.
type rival struct {
	name       string
	pick       func(*winchester.Draft, *packs.Luck) int
	mostColors int
}

func atRandom(d *winchester.Draft, luck *packs.Luck) int { return d.Open()[luck.IntN(len(d.Open()))] }

func largest(d *winchester.Draft, _ *packs.Luck) int {
	return slices.MaxFunc(d.Open(), func(a, b int) int { return len(d.Piles[a]) - len(d.Piles[b]) })
}

func main() {
	drafts := flag.Int("drafts", 1000, "how many drafts against each rival")
	seed := flag.Uint64("seed", 1, "the same seed gives the same drafts")
	flag.Parse()
	drafter := winchester.NewDrafter()
	for _, rival := range []rival{
		{"a random pile", atRandom, 5},
		{"the largest pile", largest, 5},
		{"its own picks in two colours", func(d *winchester.Draft, _ *packs.Luck) int { return drafter.Pick(d) }, 2},
	} {
		wins, err := measure(drafter, rival, *drafts, *seed)
		if err != nil {
			log.Fatal(err)
		}
		games := 2 * *drafts
		low, high := arena.Interval(wins/2, *drafts) // a draft's two games are not independent
		fmt.Printf("against %s: %d of %d games, %.1f%% (%.1f–%.1f%%)\n",
			rival.name, wins, games, 100*float64(wins)/float64(games), 100*low, 100*high)
	}
}

func measure(drafter *winchester.Drafter, rival rival, drafts int, seed uint64) (wins int, err error) {
	for n := range drafts {
		luck := packs.Luck(ai.Seed(seed, n))
		draft := winchester.New(&luck)
		for !draft.Done() {
			if draft.Turn == 0 {
				draft.Take(drafter.Pick(&draft))
			} else {
				draft.Take(rival.pick(&draft, &luck))
			}
		}
		game := winchester.Duel(drafter.Build(draft.Pools[0]), drafter.BuildWithin(draft.Pools[1], rival.mostColors))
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
