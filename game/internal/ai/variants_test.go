package ai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestAStandOffOfThreeEndsInAFight(t *testing.T) {
	corpus := hometest.Corpus(t)
	deck := slices.Concat(slices.Repeat([]*card.Card{corpus.Find("Relentless Rats")}, 36), slices.Repeat([]*card.Card{corpus.Find("Swamp")}, 24))
	catalog, err := pool.CatalogFor(deck)
	if err != nil {
		t.Fatal(err)
	}
	for n := range 3 {
		game := table(ai.New(ai.Normal, quickly), 3, n)
		game.Setup.Catalog = catalog
		for seat := range game.Setup.Players {
			game.Setup.Players[seat].Deck = deck
		}
		if outcome := finish(t, game); outcome.Ending != play.ByNoLife || outcome.Turns > 80 {
			t.Errorf("game %d ended by %v after %d turns", n, outcome.Ending, outcome.Turns)
		}
	}
}

func TestAStandOffEndsThoughNoLibraryRunsOut(t *testing.T) {
	corpus := hometest.Corpus(t)
	var deck []*card.Card
	for name, n := range map[string]int{"Abundance": 12, "Wall of Wood": 20, "Forest": 20} {
		deck = append(deck, slices.Repeat([]*card.Card{corpus.Find(name)}, n)...)
	}
	slices.SortFunc(deck, func(a, b *card.Card) int { return strings.Compare(a.Name, b.Name) })
	catalog, err := pool.CatalogFor(deck)
	if err != nil {
		t.Fatal(err)
	}
	game := table(ai.New(ai.Normal, quickly), 2, 0)
	game.Setup.Catalog = catalog
	for seat := range game.Setup.Players {
		game.Setup.Players[seat].Deck = deck
	}
	if outcome := finish(t, game); outcome.Turns < 300 {
		t.Errorf("it ended after %d turns, and so was no stand-off", outcome.Turns)
	}
}
