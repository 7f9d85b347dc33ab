package manabase

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func TestHybridSymbolsAndGatesShapeTheBasicLands(t *testing.T) {
	for list, want := range map[string]string{
		"Llanowar Elves,Golgari Guildmage,Mirkwood Nurturer":             "Forest Forest Forest Forest",
		"Doom Blade,Golgari Guildmage":                                   "Swamp Swamp Swamp Swamp",
		"Blaze,Beseech the Queen":                                        "Mountain Mountain Mountain Mountain",
		"Beseech the Queen":                                              "Swamp Swamp Swamp Swamp",
		"Blaze,Doom Blade,Boros Guildgate,Izzet Guildgate":               "Swamp Swamp Swamp Mountain",
		"Blaze,Doom Blade,Rakdos Guildgate,Evolving Wilds,Plains,Island": "Swamp Swamp Mountain Mountain",
	} {
		var cards []*card.Card
		for name := range strings.SplitSeq(list, ",") {
			cards = append(cards, pool.Find(name))
		}
		kept := len(slices.DeleteFunc(slices.Clone(cards), IsBasic))
		var lands []string
		for _, c := range Fill(cards, kept+4)[kept:] {
			lands = append(lands, c.Name)
		}
		if got := strings.Join(lands, " "); got != want {
			t.Errorf("%s got %s, want %s", list, got, want)
		}
	}
}

func TestTenRedSpellsWithBoltAndADoubleSymbolGetTheirSources(t *testing.T) {
	black, _ := decks.Find("black")
	cards := slices.DeleteFunc(black.Cards, func(c *card.Card) bool { return c.Colors == 0 })[:26]
	for name, count := range map[string]int{"Lightning Bolt": 4, "Abrade": 4, "Chandra Nalaar": 2, "Rakdos Guildgate": 4} {
		cards = append(cards, slices.Repeat([]*card.Card{pool.Find(name)}, count)...)
	}
	lands := NeedsOf(WithLands(decks.Deck{Cards: cards}, nil)).Lands
	if lands[mana.Red] != 12 || lands[mana.Black] != 16 {
		t.Errorf("got %d red sources and %d black", lands[mana.Red], lands[mana.Black])
	}
}
