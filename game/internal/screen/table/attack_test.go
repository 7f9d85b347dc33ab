package table

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestALandAndAnUnopposedAttackTakeFourInputsWithATrickInHand(t *testing.T) {
	for name, attack := range map[string]func(*robot){
		"by drag":   func(r *robot) { r.drag(r.onTable("Hill Giant"), r.node("Ben", "")) },
		"by button": func(r *robot) { r.press("button/All attack") },
	} {
		r := stage(t, "battlefield: [Forest, Hill Giant], hand: [Forest, Giant Growth]", "life: 20")
		turn := r.table.view.Turn.Number
		r.click(r.held("Forest"))
		attack(r)
		r.press("primary")
		if step := r.table.view.Turn.Step; step != play.DeclareBlockers {
			t.Errorf("%s: the chance for the trick comes in %v", name, step)
		}
		r.Press(endTurnKey)
		if r.Settle(); r.life(1) != 17 || r.table.view.Turn.Number == turn {
			t.Errorf("%s: Ben is at %d, and the table asks %q", name, r.life(1), r.Scene().Prompt)
		}
	}
}

func TestAManaCreatureDraggedAtAPlayerAttacks(t *testing.T) {
	r := duelWith(t, 1)
	r.drag(r.onTable("Llanowar Elves"), r.node("Ben", ""))
	r.Must(uitest.Primary, uitest.Labelled("Attack with 1"))
}

func TestACreatureThatCannotAttackSaysWhyAndLeavesTheMainPhaseOpen(t *testing.T) {
	r := stage(t, "battlefield: [Forest, Hill Giant], hand: [Llanowar Elves, Forest]", "life: 20")
	r.click(r.held("Llanowar Elves"))
	r.drag(r.onTable("Llanowar Elves"), r.node("Ben", ""))
	if r.expect("summoning sick"); r.table.view.Turn.Step != play.Main1 {
		t.Errorf("the game went on to %v", r.table.view.Turn.Step)
	}
}

func TestAClickOnAttackAttacksAndAStopIsOnePersons(t *testing.T) {
	r := duelWith(t, 2)
	r.press("primary")
	r.press("step/" + scene.ID(play.End.String()))
	r.press("step/" + scene.ID(play.DeclareAttackers.String()))
	r.expectPrompt("Ann: Choose attackers")
	var want settings.TurnStops
	prefs := r.table.env.Settings.Get()
	if *prefs.StopsOf("Ben") != want {
		t.Errorf("Ben stops at %+v", prefs.StopsOf("Ben"))
	}
	if want.Own.Toggle(play.End); *prefs.StopsOf("Ann") != want {
		t.Errorf("Ann stops at %+v", prefs.StopsOf("Ann"))
	}
}

func TestAnAttackIsInItsDefendersColourEndsOnTheirDieAndCrossesNoOtherSeat(t *testing.T) {
	r := stage(t, "battlefield: [Hill Giant], hand: [Forest]", "life: 20", "life: 20", "life: 20", "life: 20")
	for seat := play.Seat(1); seat < play.MaxSeats; seat++ {
		die := r.Must(uitest.WithID(nodeID(seat.Ref())))
		r.drag(r.onTable("Hill Giant"), die)
		r.expect("→ " + die.Label)
		arrow := r.Must(uitest.OfKind(scene.KindArrow))
		if arrow.Tint != die.Tint || !die.Rect.Contains(arrow.Path[len(arrow.Path)-1]) {
			t.Errorf("the arrow to %s is %+v", die.Label, arrow)
		}
		for _, corner := range arrow.Path[1 : len(arrow.Path)-1] {
			if !r.table.Lane.Inset(-gap).Contains(corner) {
				t.Errorf("the arrow to %s turns at %v, off the lane", die.Label, corner)
			}
		}
	}
}

func TestAVowNamesWhomItProtects(t *testing.T) {
	r := stage(t, "battlefield: [3 Plains], hand: [Vow of Duty, Forest]", "battlefield: [Hill Giant]")
	r.drag(r.held("Vow of Duty"), r.onTable("Hill Giant"))
	r.Must(uitest.OfKind(scene.KindBadge), uitest.Labelled("can't attack Ann"))
	r.HoverNode(r.onTable("Hill Giant"))
	r.expect("can't attack Ann from Vow of Duty")
}

// rolling deals games between two people until the opening roll suits.
func rolling(t *testing.T, suits func(rolls []play.Event) bool) *robot {
	table, err := setup.ParseSeats("human:green,human:red")
	check(t, err)
	for table.OpenHands = true; ; table.Seed++ {
		game, err := session.New(table)
		check(t, err)
		if suits(slices.DeleteFunc(game.Events(0), func(e play.Event) bool { return e.Kind != play.Rolled })) {
			game.OfferStart()
			return sit(t, game)
		}
	}
}

func TestTheWinnerOfTheRollChoosesWhoStartsBeforeSeeingAHand(t *testing.T) {
	r := rolling(t, func(rolls []play.Event) bool { return rolls[0].Amount > rolls[1].Amount })
	r.expectPrompt("Player 1: who starts?")
	if cards := r.FindAll(func(n *scene.Node) bool { return n.Zone == "hand" && n.Card.Face.Name != "" }); len(cards) > 0 {
		t.Errorf("%s is on show", cards[0].Card.Face.Name)
	}
	r.press("button/Player 2 starts")
	r.expect("Player 2 goes first.")
	r.resumed().expectPrompt("Player 2: Keep this hand?")
}

func TestAfterATieTheDiceShowTheDecidingRoll(t *testing.T) {
	r := rolling(t, func(rolls []play.Event) bool { return len(rolls) == 4 })
	for _, roll := range r.table.game.Events(0)[2:4] {
		if die := r.Must(uitest.WithID(scene.ID(fmt.Sprint("roll/", roll.Seat)))); die.Die.Life != roll.Amount {
			t.Errorf("seat %d's die shows %d, want %d", roll.Seat, die.Die.Life, roll.Amount)
		}
	}
	r.Press(ui.Space)
	r.Settle()
	r.expect("after a tie and goes first")
}
