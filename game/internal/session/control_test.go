package session

import (
	"errors"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var puppetry = pool.Compile(&card.Printed{Name: "Puppetry", Layout: "normal", Faces: []card.PrintedFace{{
	Name: "Puppetry", ManaCost: "{0}", TypeLine: "Sorcery", Text: "You control target opponent during their next turn.",
}}})

var (
	oneForest = []string{"hand:Forest"}
	puppet    = []string{"Mountain", "Grizzly Bears", "hand:Shock"}
)

// withPuppetry is the same board, with that card in a seat's hand.
func (s sitting) withPuppetry(owner play.Seat) sitting {
	position, _ := s.game.Position()
	position.Cards = append(position.Cards, play.Placement{Ref: play.Ref(position.NextID), Card: puppetry, Owner: owner, Zone: card.Hand})
	position.NextID++
	again, err := FromPosition(s.record.Table, position)
	return sitDown(s.t, again, err)
}

// takeSecondSeatsTurn has the first person cast it, and passes until a screen waits in the second seat's main phase.
func (s sitting) takeSecondSeatsTurn() Status {
	s.wait()
	s.TakeLaptop()
	s.cast("Puppetry")
	for {
		status, turn := s.wait(), s.game.Turn()
		if turn.Active == 1 && turn.Step == play.Main1 {
			return status
		}
		if status.Wait == Asking {
			s.must(s.Answer(play.Answer{}))
		}
		s.TakeLaptop()
		s.GoOn()
	}
}

func holds(view play.View, seat play.Seat, name string) bool {
	return slices.ContainsFunc(view.Players[seat].Hand, func(o play.Object) bool { return o.Card.Name == name })
}

func TestAPersonPlaysAnAISeatsTurnAndCanUndoAndResumeIt(t *testing.T) {
	s := sitAtBoard(t, 1, oneForest, puppet).withPuppetry(0)
	if status := s.takeSecondSeatsTurn(); status != (Status{Wait: Asking, Seat: 0}) {
		t.Fatalf("the session waits for %+v", status)
	}
	if view := s.View(); view.Viewer != 1 || s.Viewer() != 0 || !holds(view, 1, "Shock") || !holds(view, 0, "Forest") {
		t.Errorf("the view is %+v", view)
	}
	if err := s.Submit(1, s.Decision(), play.Answer{}); !errors.Is(err, ErrNotAsked) {
		t.Errorf("the controlled seat's own answer got %v", err)
	}
	before := s.moment()
	s.cast("Shock")
	s.wait()
	s = s.reloaded()
	if whose, err := s.Undoable(); whose != 0 || err != nil {
		t.Fatalf("undo would take back seat %d's decision: %v", whose, err)
	}
	s.must(s.Undo())
	if s.Status() != before.status || !holds(s.View(), 1, "Shock") || s.game.Turn().Active != 1 {
		t.Errorf("undo led to %+v in %+v", s.Status(), s.game.Turn())
	}
	if s.must(s.Redo()); holds(s.View(), 1, "Shock") {
		t.Error("redo did not cast the spell again")
	}
}

func TestTheControllerComesThroughTheCurtainAndThePlayerIsNotAsked(t *testing.T) {
	s := sitAtBoard(t, 3, oneForest, append(puppet, "Island", "Island", "library:Counterspell"), oneForest).withPuppetry(0)
	if status := s.takeSecondSeatsTurn(); status != (Status{Wait: Curtain, Seat: 0}) || holds(s.View(), 1, "Shock") {
		t.Fatalf("the session waits for %+v", status)
	}
	s.TakeLaptop()
	for s.cast("Shock"); s.wait().Wait != Over && s.game.Turn().Active == 1; s.step(s.Status()) {
		if status := s.Status(); status.Seats.Has(1) || status.Wait != Responses && status.Seat == 1 {
			t.Fatalf("the controlled person is awaited: %+v", status)
		}
	}
}

func TestTheControllersPhoneIsAskedAndThePlayerMayStillConcede(t *testing.T) {
	s := sitAtBoard(t, 3, oneForest, puppet, oneForest).withPuppetry(0)
	s.takeSecondSeatsTurn()
	s.SetPhones(play.Everyone)
	controller, player, other := s.onPhone(0), s.onPhone(1), s.onPhone(2)
	if controller.Status().Wait != Asking || player.Status() != (Status{Wait: Elsewhere, Seat: 0}) {
		t.Fatalf("the phones wait for %+v and %+v", controller.Status(), player.Status())
	}
	if !holds(controller.View(), 1, "Shock") || holds(other.View(), 1, "Shock") || holds(s.View(), 1, "Shock") ||
		holds(player.View(), 0, "Forest") {
		t.Error("a hand is on the wrong screen")
	}
	if player.Answer(play.Answer{}) == nil || controller.Concede(1) == nil {
		t.Error("a phone decided what is not its to decide")
	}
	s.must(player.Concede(1))
}

func TestAnAIPlaysAPersonsTurnAgainstThem(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"Swamp", "Swamp", "Serra Angel"}, nil).withPuppetry(1)
	position, _ := s.game.Position()
	position.Active, position.NextID = 1, position.NextID+1
	position.Cards = append(position.Cards, play.Placement{Ref: play.Ref(position.NextID - 1), Card: pool.Find("Doom Blade"), Zone: card.Hand})
	again, err := FromPosition(s.record.Table, position)
	s = sitDown(t, again, err)
	first := s.game.Turn().Number
	for s.wait(); s.game.Turn().Number < first+2; s.wait() {
		if s.game.Turn().Active == 0 {
			t.Fatalf("the person is asked %v in the turn that the AI controls", s.game.Decision().Question)
		}
		s.must(s.Answer(play.Answer{}))
	}
	if dead := s.View().Players[0].Graveyard; len(dead) != 2 {
		t.Errorf("the graveyard has %d cards, and not the Angel and the Doom Blade", len(dead))
	}
}

// withOpenHand is the same game, with a seat's hand face up.
func (s sitting) withOpenHand(seat play.Seat) sitting {
	s.record.Table.Chairs[seat].Help.OpenHand = true
	return s
}

// seesDrawnCard reports whether the screen's log names a card that a seat drew.
func (s sitting) seesDrawnCard(seat play.Seat) bool {
	return slices.ContainsFunc(s.Events(0), func(e play.Event) bool {
		return e.Cause == play.ByDrawing && e.Seat == seat && e.Card != nil
	})
}

func TestAnOpenHandedControllerShowsNobodyTheControlledHand(t *testing.T) {
	s := sitAtBoard(t, 3, oneForest, puppet, oneForest).withPuppetry(0).withOpenHand(0)
	if status := s.takeSecondSeatsTurn(); status != (Status{Wait: Curtain, Seat: 0}) {
		t.Fatalf("the session waits for %+v", status)
	}
	if s.SetHelp(0, s.Help(0)); !s.Help(0).OpenHand {
		t.Error("the curtain has closed the controller's own hand")
	}
	// They remember the hand afterwards, so their own next turn is behind the curtain too.
	first, met := s.game.Turn().Number, false
	for status := s.Status(); s.game.Turn().Number <= first+2; status = s.wait() {
		hasLaptop := s.Holder() == 0 || s.Holder() == 1
		if shows := holds(s.View(), 1, "Shock"); !hasLaptop && (shows || s.seesDrawnCard(1)) {
			t.Fatalf("the controlled hand is on show to all, at %+v in %+v", status, s.game.Turn())
		} else if shows && s.Viewer() == 0 {
			met = true
		}
		if status.Wait == Asking {
			s.must(s.Answer(play.Answer{}))
		}
		s.TakeLaptop()
		s.GoOn()
	}
	if !met {
		t.Error("the controller never saw the hand")
	}
}

func TestAnOpenHandedControllerOfAnOpenHandNeedsNoCurtain(t *testing.T) {
	s := sitAtBoard(t, 3, oneForest, puppet, oneForest).withPuppetry(0).withOpenHand(0).withOpenHand(1)
	if status := s.takeSecondSeatsTurn(); status != (Status{Wait: Asking, Seat: 0}) {
		t.Errorf("the session waits for %+v", status)
	}
}
