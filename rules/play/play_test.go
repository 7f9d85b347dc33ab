package play

import "testing"

func TestTurnOrderWrapsRoundTheTable(t *testing.T) {
	const seats Seats = 0b01010
	if got := [...]Seat{seats.From(1), seats.From(2), seats.From(4), Seats(0).From(0)}; got != [...]Seat{1, 3, 1, NoSeat} {
		t.Errorf("got %v", got)
	}
}

func TestACardKeepsItsIDHoweverOftenItMoves(t *testing.T) {
	ref := Ref(LastID)
	for range 5000 {
		if ref = ref.Successor(); ref.ID() != LastID || ref.IsAbility() || ref.IsPlayer() {
			t.Fatalf("it became %#x", ref)
		}
	}
}

func TestEveryStepIsReadBackFromItsName(t *testing.T) {
	for step := range Cleanup + 1 {
		if got, known := ParseStep(step.String()); got != step || !known {
			t.Errorf("%v was read as %v", step, got)
		}
	}
	if _, known := ParseStep("lunch"); known {
		t.Error("lunch is not a step")
	}
}

func TestTheNamesInFilesLineUpWithTheirConstants(t *testing.T) {
	if got := AssignDamage.String() + " " + GameEnded.String() + " " + ByEndlessLoop.String(); got != "assign-damage game-ended endless-loop" {
		t.Errorf("got %q", got)
	}
}
