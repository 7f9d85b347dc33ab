package rules_test

import (
	"reflect"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestDealingOverAnOldGameGivesTheSameAsANewOne(t *testing.T) {
	setup := rules.Setup{Catalog: pool.Catalog(), Seed: 1}
	for _, deck := range decks.Box() {
		setup.Players = append(setup.Players, rules.Player{Name: deck.Key, Deck: deck.Cards})
	}
	playOn := func(g *rules.Game) (events []play.Event) {
		for range 500 {
			var answer play.Answer
			if plays := g.Plays(nil); len(plays) > 0 {
				answer.Play = plays[0]
			}
			g.Mend(&answer)
			if err := g.Apply(answer); err != nil {
				t.Fatal(err)
			}
			events = append(events, g.Events()...)
		}
		return events
	}
	old, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	playOn(old)
	setup.Players, setup.Seed = setup.Players[2:], 2
	fresh, err := rules.New(setup)
	if err != nil || old.Deal(setup) != nil || !reflect.DeepEqual(playOn(old), playOn(fresh)) {
		t.Errorf("the games differ (%v)", err)
	}
}
