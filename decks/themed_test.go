package decks_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestAThemedDeckIsLegalAndFullOfItsMechanic(t *testing.T) {
	for key, verb := range map[string]card.Verb{"ring": card.Tempts, "initiative": card.TakesDesignation} {
		deck, ok := decks.Find(key)
		if !ok || len(deck.Cards) != 60 || slices.Contains(deck.Cards, nil) || len(deck.Problems()) > 0 {
			t.Fatalf("%s is not 60 legal cards of the pool", key)
		}
		uses := func(a card.Ability) bool {
			return slices.ContainsFunc(a.Effects, func(e card.Effect) bool { return e.Verb == verb })
		}
		if n := count(deck.Cards, func(c *card.Card) bool { return slices.ContainsFunc(c.Abilities, uses) }); n < 10 {
			t.Errorf("%s has only %d cards of its mechanic", key, n)
		}
		if deck.Colors().Len() != 3 {
			t.Errorf("%s has %d colours", key, deck.Colors().Len())
		}
		for color := range deck.Colors().All {
			makes := func(c *card.Card) bool {
				return c.Name == "Evolving Wilds" || c.Is(card.Lands) && c.Abilities[0].Effects[0].Colors.Has(color)
			}
			if n := count(deck.Cards, makes); n < 12 {
				t.Errorf("%s has only %d lands for %s", key, n, color)
			}
		}
	}
}

func TestAThemedDeckHasNoHalves(t *testing.T) {
	if deck, ok := decks.Find("ring+red"); ok {
		t.Errorf("found %s", deck.Name)
	}
}

func TestOnlyACardThatSaysSoIsFreeOfTheLimitOfFour(t *testing.T) {
	for name, problems := range map[string]int{"Relentless Rats": 0, "Rakdos Guildgate": 1} {
		if got := decks.New("Many", slices.Repeat([]*card.Card{pool.Find(name)}, 60), nil).Problems(); len(got) != problems {
			t.Errorf("60 of %s: %q", name, got)
		}
	}
}
