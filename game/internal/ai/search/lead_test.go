package search

import (
	"slices"
	"testing"
)

// tried is a candidate whose chances go round some values, in sixteen worlds.
func tried(margin float64, chances ...float64) *candidate {
	return &candidate{margin: margin, chances: slices.Repeat(chances, 16/len(chances))}
}

func TestTheSearchGoesOnOnlyWhileTheWinnerIsInDoubt(t *testing.T) {
	first := tried(0, 0.2, 0.8)
	worse, unsure, better := tried(0.01, 0.1, 0.7), tried(0.01, 0.8, 0.2), tried(0.01, 0.3, 0.9)
	nearlyAsGood := tried(0.01, 0.28, 0.88)
	for name, c := range map[string]struct{ running, left []*candidate }{
		"one that is behind in every world goes":      {[]*candidate{first, worse}, []*candidate{first}},
		"one whose luck differs stays":                {[]*candidate{first, worse, unsure}, []*candidate{first, unsure}},
		"the first stays while two others contend":    {[]*candidate{first, better, unsure}, []*candidate{first, better, unsure}},
		"one that leads the first but trails goes":    {[]*candidate{first, nearlyAsGood, better}, []*candidate{better}},
		"a lead that is less than its margin is none": {[]*candidate{first, tried(0.2, 0.3, 0.9)}, []*candidate{first}},
	} {
		if left := dropLaggards(c.running); !slices.Equal(left, c.left) {
			t.Errorf("%s: got %v, want %v", name, left, c.left)
		}
	}
}

func TestAPlayIsPutOffAtNoLossButOnlyToAMomentWhenItCanBeMade(t *testing.T) {
	now, later := tried(0, 0.5), tried(waitingLead, 0.5)
	if winner([]*candidate{now, later}) != later {
		t.Error("a play was made at once, though it loses nothing by waiting")
	}
	if later.missed = len(later.chances); winner([]*candidate{now, later}) != now {
		t.Error("a play was put off to a moment that never comes")
	}
}
