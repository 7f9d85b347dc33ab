package cardgrid

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func TestALandIsFoundUnderTheColoursThatItMakes(t *testing.T) {
	for name, want := range map[string][]mana.Color{
		"Plains": {mana.White}, "Island": {mana.Blue}, "Swamp": {mana.Black}, "Mountain": {mana.Red}, "Forest": {mana.Green},
		"Boros Guildgate": {mana.White, mana.Red}, "Evolving Wilds": {mana.Colorless},
	} {
		var got []mana.Color
		for color := range mana.Colorless + 1 {
			if slices.Contains(Filter{colors: color.Set(), types: card.Lands}.Cards(), pool.Find(name)) {
				got = append(got, color)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is found under %v, want %v", name, got, want)
		}
	}
}

func TestASearchNeedsNoPunctuationOrAccentsAndReadsAdventures(t *testing.T) {
	for text, want := range map[string]string{
		"dains company": "Dáin's Company", "SMEAGOL": "Soothing of Sméagol", "gone fishing": "Lake-town Mariners", "shock": "Shock",
	} {
		if found := (Filter{Text: text}).Cards(); len(found) == 0 || found[0].Name != want {
			t.Errorf("%q does not find %s first", text, want)
		}
	}
}
