package manabase

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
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
