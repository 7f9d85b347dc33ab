package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestAKickedSpellTakesAnyNumberOfTargets(t *testing.T) {
	r := stage(t, "battlefield: [6 Plains, Hill Giant, Grizzly Bears, Bog Wraith], hand: [The Eagles Are Coming!, Forest]", "life: 20")
	r.press(r.held("The Eagles Are Coming!").ID)
	r.expect("Without kicker: pay {1}{W}")
	r.choose("With kicker: pay {3}{W}{W}{W}")
	r.press(r.onTable("Hill Giant").ID)
	r.expect("1 chosen.")
	r.press("button/Choose all")
	r.press(r.onTable("Bog Wraith").ID)
	r.press("primary")
	r.held("Hill Giant")
	r.held("Grizzly Bears")
	r.onTable("Bog Wraith")
}

func TestAnAdventurerWaitsBesideTheHandAndIsCastFromThere(t *testing.T) {
	r := stage(t, "battlefield: [10 Island, Hill Giant, Grizzly Bears], hand: [Lake-town Mariners]", "life: 20")
	r.press(r.held("Lake-town Mariners").ID)
	r.expect("Cast Lake-town Mariners for {4}{U}{U}")
	r.choose("Adventure: cast Gone Fishing for {3}{U}")
	r.press(r.onTable("Hill Giant").ID)
	r.press(r.onTable("Grizzly Bears").ID)
	r.expect("no deadline")
	r.Drag(r.Aim(r.node("Lake-town Mariners", "exile")), r.table.seating.cardArea(0).Center())
	if r.Settle(); r.onTable("Lake-town Mariners").Card.Icons&scene.Ward == 0 {
		t.Error("its ward has no icon")
	}
}

func TestOneOrBothOffersThreeWays(t *testing.T) {
	r := stage(t, "battlefield: [2 Mountain], hand: [Pinecone Strike, Forest]", "battlefield: [Hill Giant, {token: Treasure}]")
	r.press(r.held("Pinecone Strike").ID)
	r.expect("Destroy target artifact token.")
	r.choose("Both: ")
	r.press(r.onTable("Hill Giant").ID)
	r.press(r.onTable("Treasure").ID)
	if left := r.table.permanentsOf(1, func(play.Object) bool { return true }); len(left) > 0 {
		t.Errorf("Ben still has %s", left[0].Card.Name)
	}
}

func TestCardsThatWorkFromTheGraveyardLieBesideTheHand(t *testing.T) {
	r := stage(t, "battlefield: [4 Island, 4 Plains, Llanowar Elves], hand: [Forest], graveyard: [Plunder the Trollshaws, Eagle's Rescue, Shock]", "life: 20")
	if r.expect("Flashback"); len(r.FindAll(func(n *scene.Node) bool { return n.Kind == scene.KindCard && n.Zone == "graveyard" })) != 2 {
		t.Error("the Shock lies there too")
	}
	r.press(r.node("Plunder the Trollshaws", "graveyard").ID)
	r.drag(r.node("Eagle's Rescue", "graveyard"), r.onTable("Llanowar Elves"))
	if hand := r.table.view.Players[0].HandSize; hand != 3 || r.onTable("Llanowar Elves").Card.Stats != "3/3" {
		t.Errorf("Ann holds %d cards, and her Elves are %s", hand, r.onTable("Llanowar Elves").Card.Stats)
	}
}

func TestAnExiledLandSaysHowLongItLastsAndIsPlayed(t *testing.T) {
	r := stage(t, "battlefield: [4 Mountain], hand: [Gundabad Opportunist], library: [Forest]", "life: 20")
	r.press(r.held("Gundabad Opportunist").ID)
	r.expect("ends next turn")
	r.expect("You can still play a land.")
	r.press("primary")
	r.choose("End turn anyway")
	r.expect("ends this turn")
	r.expect("This is your last turn to play Forest from exile.")
	r.press(r.node("Forest", "exile").ID)
	r.onTable("Forest")
}

func TestEachTargetShowsItsPrice(t *testing.T) {
	r := stage(t, "battlefield: [5 Plains], hand: [Magnificent End, Forest]", "battlefield: [Hill Giant, {card: Grizzly Bears, tapped: true}]")
	r.press(r.held("Magnificent End").ID)
	r.expect("for {4}{W}")
	r.expect("for {1}{W}")
	if r.press(r.onTable("Grizzly Bears").ID); r.untapped("Plains") != 3 {
		t.Errorf("%d Plains are untapped", r.untapped("Plains"))
	}
}

func TestATwoColourLandPaysWhicheverColourIsNeeded(t *testing.T) {
	r := stage(t, "battlefield: [3 Mountain, 2 Swamp, Gruul Guildgate, Dimir Guildgate], hand: [Blaze, Fearsome Goblin Pair, Forest]", "life: 20")
	r.press(r.onTable("Dimir Guildgate").ID)
	r.expect("Add {U}")
	r.choose("Add {B}")
	r.press(r.held("Fearsome Goblin Pair").ID)
	r.onTable("Fearsome Goblin Pair")

	r = stage(t, "battlefield: [4 Mountain, Dimir Guildgate], hand: [Blaze, Forest]", "life: 20")
	r.drag(r.held("Blaze"), r.node("Ben", ""))
	for range 3 {
		r.press("button/−")
	}
	r.press(r.onTable("Dimir Guildgate").ID)
	if r.press("primary"); r.untapped("Mountain") != 3 || !r.onTable("Dimir Guildgate").Card.Dim {
		t.Errorf("the Guildgate did not pay for X: %d Mountains are untapped", r.untapped("Mountain"))
	}
}

func TestWardIsShownBeforeItIsPaid(t *testing.T) {
	r := stage(t, "battlefield: [5 Swamp], hand: [Bilbo's Deadly Slice, Forest]", "battlefield: [Lake-town Mariners]")
	r.press(r.held("Bilbo's Deadly Slice").ID)
	r.expect("ward {2}")
	r.press(r.onTable("Lake-town Mariners").ID)
	r.expect("Lake-town Mariners has ward. Pay, or Bilbo's Deadly Slice is countered.")
	r.choose("Pay {2}")
	r.expect("Ben's Lake-town Mariners is destroyed.")
}

func TestAStolenCreatureSaysWhoseItIs(t *testing.T) {
	r := stage(t, "battlefield: [5 Island], hand: [Mind Control, Forest]", "battlefield: [Hill Giant]")
	r.drag(r.held("Mind Control"), r.onTable("Hill Giant"))
	if giant := r.onTable("Hill Giant"); !r.table.Seats[0].Contains(giant.Rect.Center()) || !r.Shows("Ben's") {
		t.Error("it is not at Ann's seat, marked as Ben's")
	}
	r.HoverNode(r.onTable("Hill Giant"))
	r.expect("Ben's card, controlled by Ann through Mind Control.")
}

func TestACurseLiesWithThePlayerItEnchants(t *testing.T) {
	r := stage(t, "battlefield: [2 Mountain], hand: [Curse of the Pierced Heart, Forest]", "life: 20")
	r.drag(r.held("Curse of the Pierced Heart"), r.node("Ben", ""))
	if curse := r.onTable("Curse of the Pierced Heart"); !r.table.Seats[1].Contains(curse.Rect.Center()) || !r.Shows("Ann's") || !r.Shows("on Ben") {
		t.Errorf("it lies at %v: %s", curse.Rect, r.Describe())
	}
}

func TestACursesVictimCanBeAPlaneswalker(t *testing.T) {
	position := staged(t, "battlefield: [{card: Curse of the Pierced Heart, attached_to: Ben}]", "battlefield: [Liliana Vess]")
	r := sitAt(t, position, 1)
	r.expect("Click your choice.")
	r.press(r.onTable("Liliana Vess").ID)
	if !slices.ContainsFunc(r.table.game.Events(0), func(e play.Event) bool { return e.Kind == play.Damaged && e.OtherCard.Is(card.Planeswalkers) }) {
		t.Error("she took no damage")
	}
}

func TestAnAuraThatReturnsIsGivenAHost(t *testing.T) {
	r := stage(t, `battlefield: [7 Island, "Elrond, Moon-Reader", Grizzly Bears, {card: Eagle's Rescue, attached_to: Grizzly Bears}], hand: [Forest]`, "life: 20")
	r.press(r.onTable("Elrond, Moon-Reader").ID)
	r.press(r.onTable("Eagle's Rescue").ID)
	r.goOnTo("Eagle's Rescue")
	r.expect("Click what it should enchant.")
	if r.press(r.onTable("Elrond, Moon-Reader").ID); r.onTable("Elrond, Moon-Reader").Card.Stats != "5/5" {
		t.Error("it is not on Elrond")
	}
}

func TestCountersAndCopiesAreMarked(t *testing.T) {
	r := stage(t, `battlefield: [2 Mountain, {card: Hill Giant, counters: {"-1/-1": 2}}, {card: Whispersilk Cloak, attached_to: Hill Giant},
    {token: The Notary Hobbits}], hand: ["Dwalin, Weaponmaster", Forest]`, "life: 20")
	r.press(r.held("Dwalin, Weaponmaster").ID)
	if !r.Shows("−2/−2") || !r.Shows("copy") || !r.Shows("hone 1") || r.onTable("Hill Giant").Card.Icons&scene.Unblockable == 0 {
		t.Error("a mark is missing")
	}
	r.HoverNode(r.onTable("Hill Giant"))
	r.expect("3/3 printed; 2 −1/−1 counters; shroud, can't be blocked from Whispersilk Cloak; +1/+0 from Whispersilk Cloak.")
}

func TestARecruitsDiscardSaysWhatHangsOnIt(t *testing.T) {
	r := stage(t, "battlefield: [3 Plains], hand: [Patient Instructor, Shock]", "life: 20")
	r.press(r.held("Patient Instructor").ID)
	r.expect("create a 1/1 white Human Soldier")
	r.press(r.held("Shock").ID)
	r.press("primary")
	r.onTable("Human Soldier")
}

func TestAChoiceOfOneSaysWhatItIsFor(t *testing.T) {
	r := stage(t, "battlefield: [White Plume Adventurer, {card: Hill Giant, tapped: true}]", "life: 20")
	r.goOnTo("White Plume Adventurer")
	r.expect("Untap a creature you control. Click your choice.")
	r.press(r.onTable("Hill Giant").ID)
	if !slices.ContainsFunc(r.table.game.Events(0), func(e play.Event) bool { return e.Kind == play.Untapped && e.Card.Name == "Hill Giant" }) {
		t.Error("the Giant was not untapped")
	}
}

func TestASearchThatCanFindNothingSaysSo(t *testing.T) {
	r := stage(t, "battlefield: [Evolving Wilds], library: [Shock], filler: 0", "life: 20")
	r.press(r.onTable("Evolving Wilds").ID)
	r.expect("None of these cards can be taken.")
	r.expect("Take nothing")
}

func TestAStrayClickPaysNoLife(t *testing.T) {
	r := stage(t, "battlefield: [Desolation Prowler], hand: [Swamp]", "life: 20")
	if r.press(r.onTable("Desolation Prowler").ID); r.table.view.Players[0].Life != 20 || !r.Shows("Pay 2 life") {
		t.Fatalf("the click did not ask first: %q", r.Scene().Prompt)
	}
	if r.press("primary"); r.table.view.Players[0].Life != 18 {
		t.Errorf("life is %d", r.table.view.Players[0].Life)
	}
}

func TestASpellWarnsWhenXIsZero(t *testing.T) {
	const warning = "X is 0, since you have no more mana."
	for lands, warns := range map[string]bool{"Mountain": true, "2 Mountain": false} {
		r := stage(t, "battlefield: ["+lands+"], hand: [Blaze, Swamp]", "life: 20")
		r.ClickLabel("Blaze")
		if _, found := r.Find(func(n *scene.Node) bool { return strings.Contains(n.Label, warning) }); found != warns {
			t.Errorf("with %s the warning is shown: %v", lands, found)
		}
	}
}
