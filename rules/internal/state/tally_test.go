package state

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestATallyTellsApartTwoObjectsThatOneCardHasBeen(t *testing.T) {
	var tally Tally
	first := play.Ref(play.FirstID)
	second := first.Successor()
	tally.Add(second, 2)
	tally.Add(first, 1)
	tally.Add(first, 4)
	if got := []int{tally.Of(first), tally.Of(second), tally.Of(second.Successor()), tally.Of(9999)}; !slices.Equal(got, []int{5, 2, 0, 0}) {
		t.Errorf("got %v", got)
	}
	if tally.Reset(); tally.Of(first)+tally.Of(second) != 0 {
		t.Error("Reset left a number behind")
	}
}
