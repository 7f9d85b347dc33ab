package decks_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestEachDeckHasSixtyKnownCardsOfItsColour(t *testing.T) {
	distinct := map[*card.Card]bool{}
	for _, deck := range decks.Box() {
		if len(deck.Cards) != 60 || slices.Contains(deck.Cards, nil) {
			t.Fatalf("%s has %d cards, or one that is not in the pool", deck.Name, len(deck.Cards))
		}
		for _, c := range deck.Cards {
			distinct[c] = true
			if c.Colors&^deck.Color.Set() != 0 {
				t.Errorf("%s cannot cast %s", deck.Name, c.Name)
			}
		}
	}
	if len(distinct) != 126 {
		t.Errorf("the box has %d different cards, want 126", len(distinct))
	}
}

func TestABoxDescribesItsOwnDeck(t *testing.T) {
	for _, deck := range append(decks.Box(), decks.Themed()...) {
		for i, c := range deck.KeyCards {
			if !slices.Contains(deck.Cards, c) {
				t.Errorf("key card %d is not in %s", i, deck.Name)
			}
		}
		ratings := []int{deck.Speed, deck.Creatures, deck.Spells, deck.Complexity}
		if slices.Min(ratings) < 1 || slices.Max(ratings) > 5 {
			t.Errorf("%s is rated %v", deck.Name, ratings)
		}
	}
}

func TestADeckIsFoundByItsColour(t *testing.T) {
	for _, key := range []string{"white", "blue", "black", "red", "green"} {
		if deck, ok := decks.Find(key); !ok || deck.Color.String() != key {
			t.Errorf("Find(%q) = %q, %v", key, deck.Name, ok)
		}
	}
	if _, ok := decks.Find("purple"); ok {
		t.Error("found a purple deck")
	}
}

func TestAListCountsCopies(t *testing.T) {
	deck, _ := decks.Find("green")
	list := deck.List()
	if last := list[len(list)-1]; len(list) != 27 || last.Count != 24 || last.Card.Name != "Forest" {
		t.Errorf("%d lines ending in %d %s, want 27 ending in 24 Forest", len(list), last.Count, last.Card.Name)
	}
}

func TestChangingADeckLeavesTheBoxAlone(t *testing.T) {
	decks.Box()[0].Cards[0] = nil
	if decks.Box()[0].Cards[0] == nil {
		t.Error("the box shares its cards")
	}
}
