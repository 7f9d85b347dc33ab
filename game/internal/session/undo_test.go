package session

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var pass save.Move

// moment is all that the table shows of a session.
type moment struct {
	status Status
	view   play.View
	events []play.Event
}

func (s sitting) moment() moment { return moment{s.Status(), s.View(), s.Events(0)} }

func (s sitting) expectAt(want moment) {
	s.t.Helper()
	if got := s.moment(); !reflect.DeepEqual(got, want) {
		s.t.Fatalf("at %+v of %+v after %d events, want %+v of %+v after %d",
			got.status, got.view.Turn, len(got.events), want.status, want.view.Turn, len(want.events))
	}
}

func (s sitting) expectNoUndo(reason string) {
	s.t.Helper()
	if err := s.Undo(); err == nil || !strings.Contains(err.Error(), reason) {
		s.t.Fatalf("undoing gives %v, want %q", err, reason)
	}
}

// asked plays on until a person is asked something, with nobody responding.
func (s sitting) asked() {
	for s.wait().Wait != Asking {
		s.GoOn()
		s.TakeLaptop()
	}
}

func TestUndoAndRedoWalkEveryDecisionOfAGame(t *testing.T) {
	s := sitAtSeats(t, "human:blue,normal:black,easy:green", 4)
	var moments []moment
	for s.wait().Wait != Over && s.game.Alive().Has(0) {
		moments = append(moments, s.moment())
		s.step(s.Status())
	}
	whole := s.Record()
	for _, want := range slices.Backward(moments) {
		s.must(s.Undo())
		s.expectAt(want)
	}
	s.expectNoUndo("no decision")
	for _, want := range moments {
		s.expectAt(want)
		s.must(s.Redo())
	}
	if s.CanRedo() || !slices.Equal(s.Record().Events, whole.Events) {
		t.Error("redoing everything does not give the same game")
	}
}

func TestAnUndoneMulliganDealsTheSameHandAgain(t *testing.T) {
	s := sitAtSeats(t, "human:red,normal:green", 1)
	mulligan := func() moment {
		s.wait()
		s.must(s.Answer(play.Answer{Yes: true}))
		s.wait()
		return s.moment()
	}
	first := mulligan()
	s.must(s.Undo())
	mulligan()
	if s.expectAt(first); s.CanRedo() {
		t.Error("a new move leaves something to redo")
	}
}

func TestUndoCancelsTheAIsThought(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"Mountain", "hand:Lightning Bolt"}, []string{"Island", "Island", "hand:Counterspell"})
	s.wait()
	before := s.moment()
	s.cast("Lightning Bolt")
	s.must(s.apply(pass))
	s.think(s.game.Decision())
	s.must(s.Undo())
	if s.expectAt(before); s.thinker.done != nil {
		t.Error("the AI is still thinking")
	}
}

func TestWithUndoOffEveryDecisionStands(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"hand:Mountain"}, nil)
	s.record.Table.Undo = setup.UndoOff
	s.wait()
	s.cast("Mountain")
	s.expectNoUndo("every decision stands")
}

func TestSeveralPeopleMayUndoUntilSomethingHiddenIsSeen(t *testing.T) {
	for name, undoable := range map[string]bool{"Forest": true, "Llanowar Elves": true, "Elvish Visionary": false, "Impulse": false} {
		s := sitAtBoard(t, 2, []string{"Forest", "Island", "hand:" + name, "hand:Plains"}, nil)
		s.prefs.OwnStops.Toggle(play.Main1)
		s.asked()
		s.cast(name)
		s.asked()
		if _, err := s.Undoable(); (err == nil) != undoable {
			t.Errorf("after %s: %v", name, err)
		}
	}
}

func TestTheAIsResponseCountsAsSeen(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"Mountain", "hand:Lightning Bolt"}, []string{"Island", "Island", "hand:Counterspell"})
	s.record.Table.Undo = setup.UndoUntilSeen
	s.wait()
	s.cast("Lightning Bolt")
	s.must(s.apply(pass))
	counter := play.Answer{Play: s.game.Plays(nil)[0]}
	s.game.Mend(&counter)
	s.must(s.apply(save.Move{Answer: counter}))
	s.expectNoUndo("something hidden")
}

func endTurnUntilCurtain(t *testing.T) sitting {
	s := sitAtBoard(t, 2, []string{"hand:Mountain"}, []string{"hand:Forest"})
	s.asked()
	s.must(s.EndTurn())
	for s.wait().Wait != Curtain {
		s.GoOn()
	}
	return s
}

func TestATurnEndedTooSoonIsTakenBackBehindTheCurtain(t *testing.T) {
	s := endTurnUntilCurtain(t)
	if whose, err := s.Undoable(); err != nil || whose != 0 || s.AtLaptop(whose) {
		t.Fatalf("seat %d's decision: %v", whose, err)
	}
	s.must(s.Undo())
	if s.wait() != (Status{Wait: Curtain, Seat: 0}) || len(s.View().Players[0].Hand) > 0 {
		t.Errorf("%+v shows %v", s.Status(), s.View().Players[0].Hand)
	}
}

func TestATurnStandsOnceTheNextPersonHasSeenTheirDraw(t *testing.T) {
	s := endTurnUntilCurtain(t)
	s.TakeLaptop()
	s.expectNoUndo("something hidden")
}

func TestACardThatWasShownAndTakenBackHasStillBeenSeen(t *testing.T) {
	s := sitAtBoard(t, 2, []string{"Forest", "hand:Llanowar Elves"}, []string{"Mountain", "hand:Lightning Bolt"})
	s.asked()
	s.cast("Llanowar Elves")
	s.wait()
	s.Respond(1)
	s.asked()
	s.cast("Lightning Bolt")
	s.must(s.Undo())
	s.expectNoUndo("something hidden")
}

func TestACardDrawnIntoAnOpenHandHasBeenSeen(t *testing.T) {
	for _, open := range []bool{false, true} {
		s := sitAtBoard(t, 1, []string{"hand:Plains"}, nil)
		s.record.Table.Undo = setup.UndoUntilSeen
		s.SetHelp(1, setup.Help{OpenHand: open})
		s.prefs.OthersStops.Toggle(play.Draw)
		s.wait()
		s.must(s.EndTurn())
		s.wait()
		if _, err := s.Undoable(); (err != nil) != open || s.game.Player(1).HandSize != 1 {
			t.Errorf("with the other hand open: %v, undo says %v", open, err)
		}
	}
}
