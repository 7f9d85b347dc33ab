package standin

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func invented(t *testing.T) *oraclefile.Cards {
	var rows strings.Builder
	for _, c := range [][4]string{
		{"Odd Bolt", "{6}{R}", "Sorcery", "Wobble the moon. Destroy target creature."},
		{"Odder Bolt", "{6}{R}", "Sorcery", "Wobble the sun. Destroy target creature."},
		{"Long Study", "{6}{R}", "Sorcery", "Draw two cards."},
		{"Plain Bolt", "{6}{R}", "Sorcery", "Destroy target creature."},
		{"Green Bolt", "{6}{G}", "Sorcery", "Destroy target creature."},
		{"Odd Queen", "{W}", "Legendary Creature — Elf", "{U}{B}: Wobble the moon."},
		{"Pale Queen", "{W}", "Legendary Creature — Elf", "Vigilance"},
		{"Motley Knave", "{W}{U}{B}", "Creature — Elf", ""},
		{"Motley King", "{3}{W}{U}{B}{R}", "Legendary Creature — Ogre", ""},
		{"Odd Peak", "", "Land", "{T}: Add {R}. Wobble the moon."},
	} {
		size := ""
		if strings.Contains(c[2], "Creature") {
			size = `,"power":"2","toughness":"2"`
		}
		fmt.Fprintf(&rows, `{"layout":"normal","name":%q,"mana_cost":%q,"type_line":%q,"oracle_text":%q%s}`+"\n",
			c[0], c[1], c[2], c[3], size)
	}
	return home.Cards(hometest.Import(t, strings.NewReader(rows.String())))
}

func find(cards *oraclefile.Cards, names string) (found []*card.Card) {
	for name := range strings.SplitSeq(names, ";") {
		if c := cards.Find(name); c != nil {
			found = append(found, c)
		}
	}
	return found
}

func TestAStandInIsTheNearestCardThatKeepsTheDeckLegal(t *testing.T) {
	cards := invented(t)
	for _, c := range []struct{ why, deck, commanders, want string }{
		{"the same role", "Odd Bolt;Mountain;Odd Bolt", "", "Plain Bolt;Mountain;Plain Bolt"},
		{"none that the deck has", "Odd Bolt;Plain Bolt", "", "Long Study;Plain Bolt"},
		{"none twice", "Odd Bolt;Odder Bolt", "", "Plain Bolt;Long Study"},
		{"but a basic land", "Odd Peak;Mountain", "", "Mountain;Mountain"},
		{"within its identity", "Odd Queen", "", "Pale Queen"},
		{"a commander's covers its identity", "Odd Queen", "Odd Queen", "Motley King"},
	} {
		deck := find(cards, c.deck)
		got := For(deck, find(cards, c.commanders), cards).In(deck)
		if !slices.Equal(got, find(cards, c.want)) {
			t.Errorf("%s: got %s and %s, want %s", c.why, got[0].Name, got[len(got)-1].Name, c.want)
		}
	}
}

func TestWithNoImportedCardsAStandInIsBuiltIn(t *testing.T) {
	swaps := For(find(invented(t), "Odd Bolt"), nil, nil)
	if len(swaps) != 1 || swaps[0].StandIn.Form != nil || !swaps[0].StandIn.Is(card.Sorceries) {
		t.Errorf("got %+v", swaps)
	}
}
