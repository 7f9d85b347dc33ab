package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func duel(t *testing.T) *robot { return sitAt(t, load(t, "duel"), 1) }

func (r *robot) node(label, zone string) scene.Node {
	r.t.Helper()
	return r.Must(uitest.Labelled(label), func(n *scene.Node) bool { return n.ID != "" && n.Zone == zone && n.Kind != scene.KindPile })
}

func (r *robot) held(name string) scene.Node { return r.node(name, "hand") }

func (r *robot) onTable(name string) scene.Node { return r.node(name, "battlefield") }

func (r *robot) drag(from, to scene.Node) {
	r.DragNode(from, to)
	r.Settle()
}

func (r *robot) expect(label string) {
	r.t.Helper()
	r.Must(func(n *scene.Node) bool { return strings.Contains(n.Label, label) })
}

func (r *robot) life(seat play.Seat) int { return r.Must(uitest.WithID(nodeID(seat.Ref()))).Die.Life }

func TestASpellDroppedOnACreatureTargetsIt(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Lightning Bolt"), r.onTable("Kor Duelist"))
	r.expect("Ben's Kor Duelist dies.")
}

func TestASpellDroppedOnOnesOwnClothAsksForATarget(t *testing.T) {
	r := duel(t)
	r.Drag(r.Aim(r.held("Lightning Bolt")), scene.Point{X: 960, Y: 500})
	r.Settle()
	if r.expect("Choose any target."); r.life(0) != 20 {
		t.Error("it hit its caster")
	}
}

func TestADropGivesTheTargetBeforeX(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Blaze"), r.node("Ben", ""))
	r.expect("X = 6")
	r.press("button/−")
	if r.press("primary"); r.life(1) != 15 {
		t.Errorf("Ben is at %d, want 15", r.life(1))
	}
}

func TestADropChoosesTheModeThatFitsItsTarget(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Abrade"), r.onTable("Greatsword"))
	r.expect("Ben's Greatsword is destroyed.")
}

func TestEquipmentIsDraggedOntoACreature(t *testing.T) {
	r := duel(t)
	r.drag(r.onTable("Trusty Machete"), r.onTable("Furnace Whelp"))
	if r.onTable("Furnace Whelp").Card.Stats != "4/3" || r.onTable("Trusty Machete").Card.Form != scene.Tab {
		t.Error("the Machete is not tucked under a 4/3 Whelp")
	}
	r.HoverNode(r.onTable("Furnace Whelp"))
	r.expect("2/2 printed; must attack from Angler Turtle; +2/+1 from Trusty Machete.")
}

func TestARefusalSaysWhyAndNamesTheCard(t *testing.T) {
	r := duel(t)
	r.press(r.held("Serra Angel").ID)
	r.expect("Serra Angel costs {3}{W}{W}, and you cannot make that mana.")
	r.drag(r.held("Lightning Bolt"), r.onTable("Angler Turtle"))
	r.expect("Angler Turtle has hexproof")
	r.RightClick()
	r.expect("Your main phase")
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	r := duel(t)
	at := r.Aim(r.Must(uitest.Primary))
	r.Click(at)
	r.Click(at)
	if r.Settle(); r.Scene().Prompt != "Choose attackers" {
		t.Errorf("the second click went on to %q", r.Scene().Prompt)
	}
}

func TestFirebreathingTakesACount(t *testing.T) {
	r := duel(t)
	r.press(r.onTable("Furnace Whelp").ID)
	r.press("button/Max")
	if r.press("primary"); r.onTable("Furnace Whelp").Card.Stats != "6/2" {
		t.Errorf("four Mountains made it %s", r.onTable("Furnace Whelp").Card.Stats)
	}
}

func TestPointingAtACardShowsWhatItWouldTap(t *testing.T) {
	r := duel(t)
	r.HoverNode(r.held("Lightning Bolt"))
	if lands := r.onTable("Mountain"); lands.Glow != scene.GlowPaying || lands.Card.Note != "taps 1 of 4" || r.onTable("Forest").Glow != scene.NoGlow {
		t.Errorf("the Mountains say %q", lands.Card.Note)
	}
}

func TestAPlayerMayChooseWhatPays(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Blaze"), r.node("Ben", ""))
	for range 5 {
		r.press("button/−")
	}
	r.press(r.onTable("Llanowar Elves").ID)
	if r.press("primary"); r.onTable("Llanowar Elves").Card.Turn != 1 || r.onTable("Forest").Card.Note != "2 of 2 ready" {
		t.Error("the Elves did not pay for X")
	}
}

func TestFloatingManaIsNotLostWithoutAWarning(t *testing.T) {
	r := duel(t)
	r.press(r.onTable("Forest").ID)
	r.press("primary")
	r.expect("Going on will lose your {G}.")
	r.press("primary")
	r.expect("Choose attackers")
}

func TestSomeOfAStackOfTokensCanAttackWithAPreview(t *testing.T) {
	position := load(t, "duel")
	position.Cards = slices.DeleteFunc(position.Cards, func(c play.Placement) bool { return c.Card.Name == "Angler Turtle" })
	r := sitAt(t, position, 1)
	r.press("primary")
	r.drag(r.onTable("Elf Warrior"), r.node("Ben", ""))
	r.expect("→ 17")
	r.press("button/−")
	r.expect("2 of 3 Elf Warrior")
	r.expect("→ 18")
	r.expect("Attack with 2")
}

func TestTheHandCanBeRearranged(t *testing.T) {
	r := duel(t)
	if r.drag(r.held("Serra Angel"), r.held("Forest")); r.held("Serra Angel").Rect.X > r.held("Forest").Rect.X {
		t.Error("the Angel did not move to the left of the Forest")
	}
}

func TestAWaitingTableRedrawsNothing(t *testing.T) {
	r := duel(t)
	if r.Tick(); r.Screen.Frame().Changed || r.Screen.Frame().Busy {
		t.Errorf("an idle frame is %+v", r.Screen.Frame())
	}
}

func TestCardsTravelUnlessMotionIsReduced(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		r := duel(t)
		r.table.env.Settings.Change(func(s *settings.Settings) { s.ReducedMotion = reduced })
		r.ClickNode(r.onTable("Llanowar Elves"))
		r.Tick()
		if turn := r.onTable("Llanowar Elves").Card.Turn; (turn == 1) != reduced || turn == 0 {
			t.Errorf("with reduced motion %v the card has turned %v after a frame", reduced, turn)
		}
	}
}
