package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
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

// untapped counts the upright copies of a permanent on screen.
func (r *robot) untapped(name string) (n int) {
	for _, pile := range r.FindAll(uitest.Labelled(name), func(n *scene.Node) bool { return n.Zone == "battlefield" && n.Card.Turn == 0 }) {
		n += pile.Card.Copies
	}
	return n
}

func (r *robot) life(seat play.Seat) int { return r.Must(uitest.WithID(nodeID(seat.Ref()))).Die.Life }

func TestASpellDroppedOnACreatureTargetsIt(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Lightning Bolt"), r.onTable("Kor Duelist"))
	r.expect("Ben's Kor Duelist dies.")
}

func TestASpellDroppedOnOnesOwnClothAsksForATarget(t *testing.T) {
	r := duel(t)
	r.Drag(r.Aim(r.held("Lightning Bolt")), scene.Point{X: 960, Y: 400})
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
	r.expect("Serra Angel costs {3}{W}{W}: you have too little white mana")
	r.drag(r.held("Lightning Bolt"), r.onTable("Angler Turtle"))
	r.expect("Angler Turtle has hexproof")
	r.RightClick()
	r.expect("Your main phase")
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	r := duel(t)
	at := r.Aim(r.Must(uitest.Primary))
	r.Click(at)
	r.Wait(350 * time.Millisecond)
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
	if lands := r.onTable("Mountain"); lands.Glow != scene.GlowPaying || !r.Shows("taps 1") || r.onTable("Forest").Glow != scene.NoGlow {
		t.Errorf("the Mountains are not marked: %s", r.Describe())
	}
}

func TestAPlayerMayChooseWhatPays(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Blaze"), r.node("Ben", ""))
	for range 5 {
		r.press("button/−")
	}
	r.press(r.onTable("Llanowar Elves").ID)
	if r.press("primary"); r.onTable("Llanowar Elves").Card.Turn != 1 || r.untapped("Forest") != 2 {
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
	r := duelWith(t, 1)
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

// duelWith is the duel without the Turtle that makes Ann attack, and with more cards in her hand.
func duelWith(t *testing.T, people int, names ...string) *robot {
	position := load(t, "duel")
	position.Cards = slices.DeleteFunc(position.Cards, func(c play.Placement) bool { return c.Card.Name == "Angler Turtle" })
	for i, name := range names {
		position.Cards = append(position.Cards, play.Placement{Ref: play.Ref(1000 + i), Card: pool.Find(name), Zone: card.Hand})
	}
	return sitAt(t, position, people)
}

func TestATriggersSourceDraggedOntoACreatureTargetsThatCreature(t *testing.T) {
	r := duelWith(t, 1, "Flametongue Kavu")
	r.press(r.held("Flametongue Kavu").ID)
	r.drag(r.onTable("Flametongue Kavu"), r.onTable("Kor Duelist"))
	r.expect("Ben's Kor Duelist dies.")
}

func TestADragGivesASpellItsSecondTarget(t *testing.T) {
	r := duel(t)
	r.drag(r.held("Rabid Bite"), r.onTable("Llanowar Elves"))
	r.drag(r.onTable("Llanowar Elves"), r.onTable("Kor Duelist"))
	r.expect("Ben's Kor Duelist dies.")
}

func TestACardDraggedOffTheTableIsNotPlayed(t *testing.T) {
	r := duel(t)
	r.Drag(r.Aim(r.held("Forest")), r.table.Side.Center())
	r.Settle()
	r.held("Forest")
}

func TestLandsCanBeTappedInQuickSuccession(t *testing.T) {
	r := duel(t)
	mountains := r.onTable("Mountain").Rect.Center()
	for range 3 {
		r.Click(mountains)
	}
	r.expect("You have {R}{R}{R} floating.")
}

func TestACurtainThatWasAskedForCanBeWavedAway(t *testing.T) {
	r := duelWith(t, 2)
	r.press("primary")
	r.press("primary")
	r.press(r.onTable("Furnace Whelp").ID)
	r.press(pileID(1, card.Hand))
	r.press("button/Never mind")
	if cards := r.FindAll(uitest.In("hand", 0), uitest.OfKind(scene.KindCard)); len(cards) > 0 {
		t.Fatalf("Ann's %s shows, though Ben may have the laptop", cards[0].Label)
	}
	r.expect("Attack with 1")
	r.press(pileID(0, card.Hand))
	r.press("primary")
	r.held("Blaze")
	r.expect("Attack with 1")
}

func TestTheRecapTellsOfWhatWasDoneToOnesCards(t *testing.T) {
	r := duelWith(t, 2, "Vow of Lightning")
	r.press("primary")
	r.drag(r.held("Vow of Lightning"), r.onTable("Kor Duelist"))
	r.goOnTo("Pass to Ben")
	r.press("primary")
	r.expectNews("Ann casts Vow of Lightning, targeting Kor Duelist.")
}

func TestADraggedCardKeepsUpWithThePointer(t *testing.T) {
	r := duel(t)
	r.Hold(r.Aim(r.held("Blaze")))
	for x := float32(900); x < 930; x += 10 {
		r.Hover(scene.Point{X: x, Y: 400})
		if ghost := r.Must(uitest.Labelled("Blaze"), uitest.WithID("")); !ghost.Rect.Contains(scene.Point{X: x, Y: 400}) || ghost.Rect.X < x-9 {
			t.Errorf("with the pointer at %v the card is at %v", x, ghost.Rect)
		}
	}
}
