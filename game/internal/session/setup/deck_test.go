package setup_test

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
)

func TestAChairKeepsAnyDeckThroughAFile(t *testing.T) {
	mixed, _ := decks.Find("white+red")
	own := decks.New("Mine", mixed.Cards[:40], mixed.Cards[40:])
	own.Draft = true
	for _, deck := range []decks.Deck{decks.Box()[1], mixed, own} {
		data, _ := json.Marshal(setup.Chair{}.With(own).With(deck))
		var chair setup.Chair
		if err := json.Unmarshal(data, &chair); err != nil || !reflect.DeepEqual(chair.Resolve(), deck) {
			t.Errorf("%s came back as %s, %v", deck.Name, data, err)
		}
	}
}

func TestAListThatCannotBePlayedNamesItsCause(t *testing.T) {
	for line, want := range map[setup.Line]string{
		{Count: 60, Name: "Moon"}:        `unknown card "Moon"`,
		{Count: -1, Name: "Forest"}:      "-1 copies",
		{Count: 1 << 30, Name: "Forest"}: "more than 999",
		{Count: 6, Name: "Forest"}:       "opening hand",
	} {
		table := setup.Default()
		table.Chairs[1].List = &setup.List{Main: []setup.Line{line}}
		if err := table.Named().Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", line, err, want)
		}
	}
}

func TestAFileWinsOverAThemedDecksNameButNotOverAColour(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"ring", "red"} {
		if err := os.WriteFile(name, []byte("60 Forest\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	table, err := setup.ParseSeats("easy:ring,easy:red,easy:initiative")
	if err != nil || table.Chairs[0].List == nil || table.Chairs[1].List != nil || table.Chairs[2].Deck != "initiative" {
		t.Errorf("got %+v, %v", table.Chairs, err)
	}
}

func TestAChairKeepsItsDecksCommander(t *testing.T) {
	red, _ := decks.Find("red")
	deck := decks.New("Mine", red.Cards, nil)
	deck.Commanders = red.KeyCards[:1]
	if got := (setup.Chair{}).With(deck).Resolve().Commanders; len(got) != 1 || got[0] != red.KeyCards[0] {
		t.Errorf("the commanders are %v", got)
	}
}
