package menu

import (
	"fmt"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestEachOwnDeckHasARecordByItsName(t *testing.T) {
	own := func(who setup.Who, name string) setup.Chair {
		return setup.Chair{Who: who, List: &setup.List{Name: name}}
	}
	game := func(over bool, winner play.Seat, chairs ...setup.Chair) (e savedir.Entry) {
		e.Over, e.Winner, e.Table.Chairs = over, winner, chairs
		return e
	}
	records := recordsOf([]savedir.Entry{
		game(true, 0, own(setup.Human, "Burn"), setup.Chair{Who: setup.Normal, Deck: "white"}),
		game(true, 1, own(setup.Human, "Burn"), own(setup.Normal, "Burn"), own(setup.Normal, "Stranger")),
		game(true, 1, setup.Chair{Deck: "white+red"}, own(setup.Hard, "Saved")),
		game(false, 0, own(setup.Human, "Unfinished"), own(setup.Normal, "Burn")),
	}, func(name string) bool { return name == "Saved" })
	got := ""
	for _, r := range records[:3] {
		got += fmt.Sprint(r.chair.Resolve().Name, r.people, r.ai, " ")
	}
	if want := "Burn{2 1} {1 1} Saved{0 0} {1 1} Glorious Combat{0 0} {1 0} "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
