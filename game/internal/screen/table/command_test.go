package table

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (r *robot) bearers() []scene.Node {
	return r.FindAll(func(n *scene.Node) bool { return n.Card.RingBearer && n.Zone == "battlefield" })
}

func TestTheRingShowsItsLevelAndItsBearer(t *testing.T) {
	r := stage(
		t,
		"battlefield: [2 Island, Mountain, {token: Zombie}, {token: Zombie}], hand: [2 Birthday Escape, Shock]",
		"life: 20",
	)
	r.press(r.held("Birthday Escape").ID)
	r.expect("Level 1: your Ring-bearer is legendary")
	r.press(r.onTable("Zombie").ID)
	r.press(r.held("Birthday Escape").ID)
	r.choose("Keep Zombie")
	if bearers := r.bearers(); len(bearers) != 1 || bearers[0].Card.Copies != 1 || !r.Shows("2") || r.Shows("3") {
		t.Fatalf("want one Zombie apart with the badge, and two pips lit; the bearers are %v", bearers)
	}
	r.drag(r.held("Shock"), r.bearers()[0])
	r.press(r.node("The Ring", "command").ID)
	r.expect("Whenever your Ring-bearer attacks")
	r.expect("Not yet: whenever your Ring-bearer becomes blocked")
	if r.expect("Nobody bears it."); len(r.bearers()) > 0 {
		t.Error("the badge outlived its bearer")
	}
}

// delver is Ann with a way to venture from a room, and Ben with the initiative.
func delver(t *testing.T, room int) *robot {
	position := staged(
		t,
		"battlefield: [4 Island, Hill Giant], hand: [Aarakocra Sneak, Forest], library: [Shock, Grizzly Bears, Bog Wraith]",
		"life: 20",
	)
	command(&position, 0, card.Dungeons, room)
	command(&position, 1, card.Designations, 0)
	return sitAt(t, position, 1)
}

func (r *robot) expectMarker(seat play.Seat, room scene.ID) {
	r.t.Helper()
	if marker := r.Must(
		uitest.WithID(nodeID(seat.Ref()) + "/marker"),
	); !r.Must(
		uitest.WithID("room/" + room),
	).Rect.Contains(
		marker.Rect.Center(),
	) {
		r.t.Errorf("the marker of seat %d is not in %s", seat, room)
	}
}

func TestAClickOnTheMapChoosesTheWay(t *testing.T) {
	for _, keysOnly := range []bool{false, true} {
		r := delver(t, 1)
		r.keysOnly = keysOnly
		r.press(r.held("Aarakocra Sneak").ID)
		r.expectMarker(0, "Forge")
		r.ClickNode(r.Must(uitest.WithID("room/Stash")))
		r.Press(ui.Space)
		r.press("button/See the table")
		r.press("button/Show map")
		r.press("room/Trap!")
		r.expect("Target player loses 5 life. Click the target.")
		if r.press(nodeID(play.Seat(1).Ref())); r.life(1) != 15 || r.node("The Initiative", "command").Seat != 0 {
			t.Errorf("Ben is at %d, and the initiative at seat %d", r.life(1), r.node("The Initiative", "command").Seat)
		}
		r.press(r.node("Undercity", "command").ID)
		r.expectMarker(0, "Trap!")
	}
}

func TestTheLastRoomMustTakeACreature(t *testing.T) {
	r := delver(t, 7)
	r.press(r.held("Aarakocra Sneak").ID)
	if r.expect("The rest are shuffled back."); r.enabled("primary") || !r.node("Shock", "library").Card.Dim {
		t.Error("something other than a creature can be taken")
	}
	r.press(r.node("Bog Wraith", "library").ID)
	r.press("primary")
	r.HoverNode(r.onTable("Bog Wraith"))
	r.expect("hexproof from Undercity until Ann's next turn")
	r.Press(mapKey)
	r.expect("Has the initiative; completed it")
}

func TestThePreviewSaysWhoTakesTheInitiative(t *testing.T) {
	r := delver(t, 0)
	r.goOnTo("Choose attackers")
	r.drag(r.onTable("Hill Giant"), r.node("Ben", ""))
	r.expect("Unblocked, this deals 3 and Ann takes the initiative.")
}

func TestTheMapOpensBeforeAnyoneHasVentured(t *testing.T) {
	r := duel(t)
	r.Press(mapKey)
	r.expect("Throne of the Dead Three")
	if r.Press(ui.Escape); r.Shows("Throne of the Dead Three") || r.table.dialog != nil {
		t.Error("Esc did not simply close it")
	}
}

func TestEverySeatsPlaquesAndMarkersFitInACrowd(t *testing.T) {
	position := crowd(0)
	for seat := range play.Seat(play.MaxSeats) {
		command(&position, seat, card.Emblems, int(seat)+1)
		command(&position, seat, card.Dungeons, 4)
	}
	command(&position, 2, card.Designations, 0)
	r := sitAt(t, position, 1)
	r.expectTidy()
	for _, o := range r.table.view.Command {
		plaque := r.Must(uitest.WithID(nodeID(o.Ref))).Rect
		if seat := r.table.Seats[o.Owner]; layout.Overlap(plaque, r.table.seating.cardArea(o.Owner)) > 0 ||
			!seat.Contains(scene.Point{X: plaque.Right(), Y: plaque.Bottom()}) {
			t.Errorf("%s at %v is not in its place at %v", o.Card.Name, plaque, seat)
		}
	}
	r.Press(mapKey)
	r.expectTidy()
	for seat := range play.Seat(play.MaxSeats) {
		r.expectMarker(seat, "Arena")
	}
}

func TestTheRecapLeavesASearchInView(t *testing.T) {
	position := staged(t, "battlefield: [Mountain], hand: [Lightning Bolt]", "hand: [Forest]")
	command(&position, 1, card.Designations, 0)
	r := sitAt(t, position, 2)
	r.press("primary")
	r.click(r.held("Lightning Bolt"))
	r.pick(play.Seat(1).Ref())
	r.goOnTo("Search your library")
	recap, tray := r.Must(uitest.WithID("recap")).Rect, r.Must(uitest.WithID("tray")).Rect
	if layout.Overlap(recap, tray) > 0 || layout.Overlap(recap, r.Must(uitest.WithID("prompt")).Rect) > 0 {
		t.Errorf("the recap at %v covers the tray at %v, or the prompt", recap, tray)
	}
	r.expectTidy()
}
