package sim_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	heaps     = flag.Uint64("heaps", 200, "how many games to play with heaps of random automatic cards")
	firstHeap = flag.Uint64("heaps-from", 0, "the number of the first of those games")
)

func TestHeapsOfRandomCardsFinish(t *testing.T) {
	corpus := hometest.Corpus(t)
	for seed := *firstHeap; seed < *firstHeap+*heaps; seed++ {
		seats := 2
		if seed%4 == 0 {
			seats = 3
		}
		if err := playOut(t.Context(), hometest.Heap(corpus, seats, seed)); err != nil {
			t.Errorf("game %d: %v", seed, err)
		}
	}
}

// playOut plays a position to the end at random, and verifies each decision.
func playOut(ctx context.Context, position play.Position) (err error) {
	const mostDecisions = 50_000
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
		}
	}()
	var cards []*card.Card
	for _, placed := range position.Cards {
		cards = append(cards, placed.Card)
	}
	catalog, err := pool.CatalogFor(cards)
	if err != nil {
		return err
	}
	game, err := rules.FromPosition(catalog, position)
	if err != nil {
		return err
	}
	random := ai.New(ai.Random, ai.Options{})
	for n := range mostDecisions {
		if _, over := game.Result(); over {
			return nil
		}
		if err := game.Apply(random.Decide(ctx, game, ai.Seed(position.Random, n))); err != nil {
			return fmt.Errorf("answering %v: %w", game.Decision().Question, err)
		}
		if err := game.Verify(); err != nil {
			return err
		}
	}
	return errors.New("it did not end")
}
