package packs

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestPacksFollowTheirRecipeAndReachTheWholePool(t *testing.T) {
	const packs = 3000
	luck, seen := Luck(1), map[*card.Card]bool{}
	foils, mythics := 0, 0
	for range packs {
		cards := Open(&luck)
		if len(cards) != Size || cards[0].Rarity < card.Rare || !cards[Size-1].Is(card.Lands) {
			t.Fatalf("a pack of %v", cards)
		}
		if cards[0].Rarity == card.Mythic {
			mythics++
		}
		for i, c := range cards {
			seen[c.Card] = true
			switch {
			case c.Foil:
				foils++
			case slices.Index(cards, c) != i, i > 0 && i <= 3 && c.Rarity != card.Uncommon, i > 3 && c.Rarity != card.Common:
				t.Fatalf("%v is out of place in %v", c, cards)
			}
		}
	}
	if len(seen) != len(pool.Cards()) || foils < 900 || foils > 1100 || mythics < 310 || mythics > 440 {
		t.Errorf("%d of %d cards, %d foils and %d mythic rares in %d packs", len(seen), len(pool.Cards()), foils, mythics, packs)
	}
}

func TestASeedOpensTheSamePacks(t *testing.T) {
	open := func(seed Luck) []Card { return Shuffled(&seed, 3) }
	if !slices.Equal(open(7), open(7)) || slices.Equal(open(7), open(8)) {
		t.Error("packs do not follow their seed")
	}
}

func TestCardsAreStoredByName(t *testing.T) {
	cards := []Card{{pool.Find("Blaze"), true}, {pool.Find("Plains"), false}, {}}
	data, _ := json.Marshal(cards)
	var read []Card
	if err := json.Unmarshal(data, &read); err != nil || string(data) != `["Blaze [foil]","Plains",""]` || !slices.Equal(read, cards) {
		t.Errorf("%s came back as %v, %v", data, read, err)
	}
	if Whole(read) == nil || Whole(read[:2]) != nil || json.Unmarshal([]byte(`["Blase"]`), &read) == nil {
		t.Error("a missing or unknown name passed")
	}
}
