package arena_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestAPanicLeavesAGameUnfinished(t *testing.T) {
	seat, random := rules.Player{Deck: decks.Box()[0].Cards}, ai.New(ai.Random, ai.Options{})
	outcome := arena.Game{
		Setup:   rules.Setup{Catalog: pool.Catalog(), Players: []rules.Player{seat, seat}},
		Players: []*ai.Player{random, random},
		Watch:   func(*rules.Game) { panic("dropped the dice") },
	}.Play(t.Context())
	if outcome.Winner != play.NoSeat || outcome.Err == nil || !strings.Contains(outcome.Err.Error(), "dropped the dice") {
		t.Errorf("got %+v", outcome)
	}
}

func TestTheIntervalIsWilsons(t *testing.T) {
	if low, high := arena.Interval(60, 100); math.Abs(low-0.5020) > 1e-4 || math.Abs(high-0.6906) > 1e-4 {
		t.Errorf("got %.4f–%.4f", low, high)
	}
}

func TestThePoolDecksAndTheBoxHoldEveryCard(t *testing.T) {
	all := slices.Concat(arena.PoolDecks(), decks.Box())
	for _, c := range pool.Cards() {
		if !slices.ContainsFunc(all, func(deck decks.Deck) bool { return slices.Contains(deck.Cards, c) }) {
			t.Errorf("no deck holds %s", c.Name)
		}
	}
}
