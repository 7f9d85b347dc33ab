package session

import (
	"errors"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// onPhone is the same sitting, from a seat's phone that has just been shown the game.
func (s sitting) onPhone(seat play.Seat) sitting {
	s.Session = s.Phone(seat)
	s.View()
	return s
}

// elvesOnTheStack has three people on phones, of whom the first has cast a spell that the others could counter.
func elvesOnTheStack(t *testing.T, blue ...string) sitting {
	blue = append(blue, "Island", "Island")
	s := sitAtBoard(t, 3, []string{"Forest", "hand:Llanowar Elves"}, blue, blue)
	s.SetPhones(play.Everyone)
	s.wait()
	s.onPhone(0).cast("Llanowar Elves")
	s.wait()
	return s
}

func TestWithPhonesForAllTheLaptopHasNoCurtainAndNoHand(t *testing.T) {
	s := sitAtSeats(t, "human:blue,human:red,normal:white,human:black", 3)
	s.SetPhones(play.Everyone)
	for status := s.wait(); status.Wait != Over; status = s.wait() {
		if status.Wait != Asking && status.Wait != Elsewhere || s.Viewer() != play.NoSeat {
			t.Fatalf("the laptop waits for %+v, and shows the cards of seat %d", status, s.Viewer())
		}
		phone := s.onPhone(status.Seat)
		phone.step(phone.Status())
	}
}

func TestAnAnswerForAnotherSeatOrDecisionChangesNothing(t *testing.T) {
	s := sitAtSeats(t, "human:blue,human:red", 1)
	s.SetPhones(play.Everyone)
	asked := s.wait().Seat
	own, other, mulligan := s.onPhone(asked), s.onPhone(1-asked), play.Answer{Yes: true}
	refused := func(what string, err, want error, moves int) {
		if !errors.Is(err, want) || len(s.record.Moves) != moves {
			t.Errorf("%s: %v, with %d moves made", what, err, len(s.record.Moves))
		}
	}
	refused("another phone", other.Answer(mulligan), ErrNotAsked, 0)
	refused("the laptop", s.Answer(mulligan), ErrNotAsked, 0)
	refused("another seat", s.Submit(1-asked, s.Decision(), mulligan), ErrNotAsked, 0)
	refused("a later decision", s.Submit(asked, s.Decision()+1, mulligan), ErrStale, 0)
	if other.Concede(asked) == nil {
		t.Error("a phone conceded for another")
	}
	s.must(own.Answer(mulligan))
	s.wait()
	s.must(s.onPhone(1 - asked).Answer(play.Answer{}))
	if s.wait(); own.Status().Wait != Asking {
		t.Fatalf("the phone waits for %+v", own.Status())
	}
	refused("the same answer again", own.Answer(mulligan), ErrStale, 2)
}

func TestWhoIsAwaitedDependsOnNoHiddenCard(t *testing.T) {
	holding := elvesOnTheStack(t, "hand:Counterspell", "library:Island").Status()
	bluffing := elvesOnTheStack(t, "hand:Island", "library:Counterspell").Status()
	if want := (Status{Wait: Elsewhere, Seat: 1, Seats: 0b110}); holding != want || bluffing != want {
		t.Errorf("the laptop waits for %+v and for %+v, want %+v", holding, bluffing, want)
	}
}

func TestNoResponseFromEveryoneInAnyOrderGoesOn(t *testing.T) {
	s := elvesOnTheStack(t, "hand:Counterspell")
	s.must(s.onPhone(2).Waive())
	if s.wait(); s.game.StackSize() != 1 {
		t.Fatal("the spell resolved without the second player's word")
	}
	s.must(s.onPhone(1).Waive())
	if s.wait(); s.game.StackSize() != 0 {
		t.Errorf("the table waits for %+v", s.Status())
	}
}

func TestNoResponseHoldsOnlyUntilSomethingHappens(t *testing.T) {
	s := elvesOnTheStack(t, "hand:Counterspell")
	s.must(s.onPhone(2).Waive())
	s.onPhone(1).cast("Counterspell")
	if status := s.wait(); status.Seat != 2 || s.game.StackSize() != 2 {
		t.Errorf("the table waits for %+v", status)
	}
}

func TestAPhoneTakesBackItsOwnPlayButNobodyElses(t *testing.T) {
	s := elvesOnTheStack(t, "hand:Counterspell")
	s.must(s.onPhone(1).Waive())
	s.wait()
	if s.onPhone(2).Undo() == nil {
		t.Error("a phone took back another's play")
	}
	s.must(s.onPhone(0).Undo())
	if status := s.onPhone(0).Status(); status.Wait != Asking || s.game.StackSize() != 0 {
		t.Errorf("the caster's phone waits for %+v", status)
	}
}

func TestASeatThatIsTakenBackIsAskedBehindTheCurtain(t *testing.T) {
	s := elvesOnTheStack(t, "hand:Counterspell")
	s.SetPhones(0b101)
	if got, phone := s.wait(), s.onPhone(1); got != (Status{Wait: Curtain, Seat: 1}) || phone.Viewer() != play.NoSeat {
		t.Errorf("the laptop waits for %+v, and the phone shows the cards of seat %d", got, phone.Viewer())
	}
}

func TestFullControlOnOnePhoneStopsNobodyElse(t *testing.T) {
	s := sitAtBoard(t, 3, []string{"Forest", "hand:Llanowar Elves"}, nil, nil)
	s.SetPhones(play.Everyone)
	s.onPhone(2).SetModes(Modes{FullControl: true})
	s.wait()
	s.onPhone(0).cast("Llanowar Elves")
	if status := s.wait(); status.Seat != 2 || s.Modes().FullControl {
		t.Errorf("the laptop waits for %+v, with %+v", status, s.Modes())
	}
}
