// Package docs tests the manual: its links, and its worked example.
package docs

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules"
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

var hearthKeeper = Creature("Hearth Keeper", "{1}{R/W}", "Dwarf Cleric", 1, 3, Uncommon, Vigilance,
	When(A(Other, Creatures, YouControl), Enters).Does(GainLife(You, N(1))),
	Activated(Tap, PayLife(1)).Does(Deal(This, N(1), AnyTarget)),
)

func Example_text() {
	fmt.Println(text.Rules(hearthKeeper))
	// Output:
	// Vigilance
	// Whenever another creature you control enters, you gain 1 life.
	// {T}, Pay 1 life: This creature deals 1 damage to any target.
}

func Example_play() {
	keeper, opponent := play.Ref(play.FirstID), play.Seat(1)
	catalog, _ := rules.Compile([]*Card{hearthKeeper})
	game, _ := rules.FromPosition(catalog, play.Position{
		Step:    play.Main1,
		Players: []play.PlayerPosition{{Life: 20}, {Life: 20}},
		Cards:   []play.Placement{{Ref: keeper, Card: hearthKeeper, Zone: Battlefield}},
	})
	ping := play.Answer{Play: game.Plays(nil)[0], Picks: []play.Pick{{Ref: opponent.Ref()}}}
	for _, answer := range []play.Answer{ping, {}, {}} { // then both players pass
		if err := game.Apply(answer); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(game.Player(0).Life, game.Player(opponent).Life)
	// Output: 19 19
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestThePageShowsTheCodeThatIsTested(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "developers/adding-a-card.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the page has no Go in it")
	}
	for _, block := range blocks {
		if !strings.Contains(read(t, "example_test.go"), block[1]) {
			t.Errorf("example_test.go does not have this:\n%s", block[1])
		}
	}
}
