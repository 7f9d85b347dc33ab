package decks_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func count(cards []*card.Card, admit func(*card.Card) bool) int {
	return len(slices.DeleteFunc(slices.Clone(cards), func(c *card.Card) bool { return !admit(c) }))
}

func TestEachHalfHasThirtyCardsItsShareOfLandsAndACurve(t *testing.T) {
	for _, half := range decks.Halves() {
		lands := count(half.Cards, func(c *card.Card) bool { return c.Is(card.Lands) })
		cheap := count(half.Cards, func(c *card.Card) bool { return c.Cost.Value() <= 3 }) - lands
		dear := count(half.Cards, func(c *card.Card) bool { return c.Cost.Value() >= 6 })
		if len(half.Cards) != 30 || lands < 12 || lands > 13 || cheap < 9 || dear > 4 {
			t.Errorf("%s has %d cards: %d lands, %d cheap spells and %d dear ones", half.Name, len(half.Cards), lands, cheap, dear)
		}
		for _, c := range half.KeyCards {
			if !slices.Contains(half.Cards, c) {
				t.Errorf("%s lacks a key card", half.Name)
			}
		}
	}
}

func TestAnyTwoHalvesMakeALegalDeck(t *testing.T) {
	for _, a := range decks.Halves() {
		for _, b := range decks.Halves() {
			key := a.Key + "+" + b.Key
			if deck, _ := decks.Find(key); deck.Key != key || deck.Problems() != nil {
				t.Errorf("%s gave %q: %v", key, deck.Key, deck.Problems())
			}
		}
	}
}

func TestAColourStandsForTheHalfThatIsFree(t *testing.T) {
	for key, want := range map[string]string{
		"white+red": "soldiers+whelps", "red + red": "whelps+dragons", "red+whelps": "dragons+whelps", "angels+green": "angels+warriors",
		"white+": "", "pink+red": "", "white+red+blue": "", "angels": "",
	} {
		if deck, ok := decks.Find(key); deck.Key != want || ok != (want != "") {
			t.Errorf("%q gave %q, want %q", key, deck.Key, want)
		}
	}
}

func TestLegalityCountsCardsCopiesAndTheSideboard(t *testing.T) {
	many := func(n int, c *card.Card) []*card.Card { return slices.Repeat([]*card.Card{c}, n) }
	land, bear := card.BasicLand("Forest", 0), card.Creature("Bear", "{G}", "Bear", 2, 2)
	rats := card.Creature("Rats", "{B}", "Rat", 2, 2, card.AnyNumberInADeck)
	for want, deck := range map[string]decks.Deck{
		"":                                     {Cards: slices.Concat(many(28, land), many(28, rats), many(4, bear)), Sideboard: many(15, land)},
		"The deck needs 60 cards, and has 59.": {Cards: many(59, land)},
		"The deck needs 40 cards, and has 39.": {Cards: many(39, bear), Sideboard: many(20, bear), Draft: true},
		"Bear has 5 copies; the limit is 4.":   {Cards: append(many(56, land), many(4, bear)...), Sideboard: many(1, bear)},
		"The sideboard has 16 cards; the limit is 15.": {Cards: many(60, land), Sideboard: many(16, land)},
	} {
		if got := strings.Join(deck.Problems(), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
