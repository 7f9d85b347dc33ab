package save_test

import (
	"bytes"
	"reflect"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestTheLoserChoosesAndAfterADrawTheSamePlayerDoes(t *testing.T) {
	game := save.Game{Table: setup.Default()}
	game.Table.BestOfThree, game.Table.Seed = true, 7
	for _, step := range []struct {
		winner play.Seat
		want   setup.Match
	}{
		{play.NoSeat, setup.Match{ID: 7, Played: 1, Chooser: 2}},
		{1, setup.Match{ID: 7, Played: 2, Wins: [2]int{0, 1}, Chooser: 1}},
		{play.NoSeat, setup.Match{ID: 7, Played: 3, Wins: [2]int{0, 1}, Chooser: 1}},
		{0, setup.Match{ID: 7, Played: 4, Wins: [2]int{1, 1}, Chooser: 2}},
	} {
		game.Events = []play.Event{{Kind: play.TurnBegan, Seat: 1}, {Kind: play.GameEnded, Seat: step.winner}}
		between := game.Summary().BetweenGames()
		if game.Table = game.NextTable(); game.Table.Match != step.want || !between {
			t.Fatalf("the match is %+v, want %+v", game.Table.Match, step.want)
		}
		game.Table.Seed++
	}
	if game.Summary().BetweenGames() {
		t.Error("a second win does not end the match")
	}
}

func TestAMatchReadsBackUnlessItsScoreIsImpossible(t *testing.T) {
	sound := setup.Match{ID: 1 << 63, Played: 1, Wins: [2]int{1, 0}, Chooser: 2, Starter: 1}
	for i, spoil := range []func(*setup.Table){
		func(*setup.Table) {},
		func(t *setup.Table) { t.BestOfThree = false }, func(t *setup.Table) { t.Match.Wins[0] = 2 },
		func(t *setup.Table) { t.Match.Wins[1] = -1 }, func(t *setup.Table) { t.Match.Played = 0 },
		func(t *setup.Table) { t.Match.Chooser = 3 }, func(t *setup.Table) { t.Match.Starter = 9 },
	} {
		table := setup.Default().Named()
		table.BestOfThree, table.Match = true, sound
		game, _, err := save.Deal(table, table.First())
		if err != nil {
			t.Fatal(err)
		}
		spoil(&game.Table)
		data, err := game.Encode(time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		if read, err := save.Read(bytes.NewReader(data)); (err == nil) != (i == 0) || err == nil && !reflect.DeepEqual(read.Table, table) {
			t.Errorf("case %d reads as %+v: %v", i, read.Table, err)
		}
	}
}
