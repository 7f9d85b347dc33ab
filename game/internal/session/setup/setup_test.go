package setup_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func parse(t *testing.T, seats string) setup.Table {
	t.Helper()
	table, err := setup.ParseSeats(seats)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestSeatsAreReadAndNamed(t *testing.T) {
	got := parse(t, "human:green, Hard:RED,easy:red,human:blue,random:black").Chairs
	want := []setup.Chair{
		{Name: "Player 1", Who: setup.Human, Deck: "green"}, {Name: "Red 1", Who: setup.Hard, Deck: "red"}, {Name: "Red 2", Who: setup.Easy, Deck: "red"},
		{Name: "Player 2", Who: setup.Human, Deck: "blue"}, {Name: "Black", Who: setup.Random, Deck: "black"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadSeatsNameTheirCause(t *testing.T) {
	for seats, want := range map[string]string{
		"":                     `seat 1: "" is not WHO:DECK`,
		"human:red,blue":       `seat 2: "blue" is not WHO:DECK`,
		"human:red,robot:blue": `seat 2: player "robot" is not human, easy, normal, hard or random`,
		"human:pink,easy:blue": `seat 1: deck "pink" is not white, blue, black, red, green`,
		"human:red":            "2 to 5 seats, not 1",
		strings.Repeat("easy:red,", 5) + "easy:red": "2 to 5 seats, not 6",
	} {
		if _, err := setup.ParseSeats(seats); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", seats, err, want)
		}
	}
}

func TestTypedNamesAreKeptButNeverRepeat(t *testing.T) {
	table := setup.Table{Chairs: []setup.Chair{{Name: "Sam"}, {Name: " Sam "}, {Name: "Sam 1"}, {Name: "  "}}}
	var got []string
	for _, chair := range table.Named().Chairs {
		got = append(got, chair.Name)
	}
	if want := []string{"Sam 2", "Sam 3", "Sam 1", "Player 4"}; !slices.Equal(got, want) || table.Chairs[0].Name != "Sam" {
		t.Errorf("got %q, want %q and the original unchanged", got, want)
	}
}

func TestSeatsThatShareADeckDifferInColour(t *testing.T) {
	for _, deck := range decks.Box() {
		colors := setup.Table{Chairs: slices.Repeat([]setup.Chair{{Deck: deck.Key}}, 5)}.Colors()
		if colors[0] != setup.DeckColor(deck) {
			t.Errorf("the first %s seat is %v", deck.Key, colors[0])
		}
		for i, color := range colors {
			if slices.Index(colors, color) != i {
				t.Errorf("%s seats share %v", deck.Key, color)
			}
		}
	}
}

func TestASeatThatIsCalledRedIsRed(t *testing.T) {
	red, _ := decks.Find("red")
	if colors := parse(t, "human:red,easy:red").Colors(); colors[1] != setup.DeckColor(red) || colors[0] == colors[1] {
		t.Errorf("Player 1 and Red are %v", colors)
	}
}

func TestAShortNameDropsAnyKindOfEpithet(t *testing.T) {
	for _, name := range []string{"Old Ann", "Old Ann, Queen of Hearts", "Old Ann of Cleves", "Old Ann the Bold"} {
		if got := setup.ShortName(&card.Card{Name: name}); got != "Old Ann" {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestUndoIsFreeByDefaultOnlyForOnePerson(t *testing.T) {
	alone, together := setup.Default(), parse(t, "human:red,human:blue")
	if alone.UndoInForce() != setup.UndoFree || together.UndoInForce() != setup.UndoUntilSeen {
		t.Errorf("alone %v, together %v", alone.UndoInForce(), together.UndoInForce())
	}
	if together.Undo = setup.UndoOff; together.UndoInForce() != setup.UndoOff {
		t.Error("the table's own rule was ignored")
	}
}

func TestAnAIIsCalledAfterItsCommanderOrItsColours(t *testing.T) {
	box, _ := decks.Find("red")
	led := decks.New("Mine", box.Cards, nil)
	led.Commanders = setup.Commanders(box)
	ai := setup.Chair{Who: setup.Easy}
	table := setup.Table{Chairs: []setup.Chair{ai.With(led)}}
	for _, key := range []string{"ring", "initiative", "white+red"} {
		ai.Deck = key
		table.Chairs = append(table.Chairs, ai)
	}
	var got []string
	for _, chair := range table.Named().Chairs {
		got = append(got, chair.Name)
	}
	if want := []string{"Nogi", "Jund", "Bant", "White-Red"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAIIsNotCalledAfterACommanderThatAStandInWillReplace(t *testing.T) {
	for text, want := range map[string]string{"Flying": "Ann", "Juggle three plates.": "Red"} {
		legend := pool.Compile(&card.Printed{Name: "Ann the Bold", Layout: "normal", Faces: []card.PrintedFace{{
			Name: "Ann the Bold", ManaCost: "{R}", TypeLine: "Legendary Creature — Human", Text: text, Power: "1", Toughness: "1",
		}}})
		box, _ := decks.Find("red")
		deck := decks.New("Plates", append([]*card.Card{legend}, box.Cards...), nil)
		deck.Commanders = []*card.Card{legend}
		table := setup.Table{Chairs: []setup.Chair{setup.Chair{Who: setup.Normal}.With(deck)}}
		if got := table.Named().Chairs[0].Name; got != want {
			t.Errorf("with a commander that says %q it is called %s, not %s", text, got, want)
		}
	}
}
