package rules_test

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestPriorityMovesOnWhenItsHolderConcedes(t *testing.T) {
	g := sit(t, nobody, nobody, nobody).pass().concede(bob)
	g.asks(cat, play.Priority).untilStep(cat, play.Upkeep)
}

func TestATurnGoesOnWithoutItsPlayer(t *testing.T) {
	g := sit(t, nobody, boltInHand, nobody).concede(ann).cast("Lightning Bolt", "Cat").resolve()
	equal(t, g.asks(bob, play.Priority).Turn(), play.Turn{Number: 2, Active: ann, Step: play.Main1})
	equal(t, g.life(cat), 17)
}

func TestASpellLeavesWithItsOwner(t *testing.T) {
	g := casts(t, "Lightning Bolt", nobody, nobody, "Bob").concede(ann)
	equal(t, []int{g.StackSize(), g.life(bob)}, []int{0, 20})
}

func TestASpellCastFromAnotherGraveyardIsExiledWhenItsCasterConcedes(t *testing.T) {
	g := leadingTo[play.CastFree](t).until(play.CastFree).cast("Lightning Bolt", "Cat").concede(ann)
	equal(t, g.object("Lightning Bolt").Zone, card.Exiled)
}

func TestDamageAlreadyAssignedLeavesWithItsSource(t *testing.T) {
	g := sit(t, seat{field: "Drake; Maalfeld Twins"}, twoZombies, nobody).attack("Drake > Cat", "Maalfeld Twins > Bob")
	g.block("Zombie > Maalfeld Twins", "Zombie#2 > Maalfeld Twins").until(play.AssignDamage).concede(ann)
	equal(t, g.life(cat), 20)
}

func TestNobodyIsAskedToBlockOnceTheAttackerConcedes(t *testing.T) {
	g := sit(t, twoZombies, nobody, nobody).attack("Zombie > Bob", "Zombie#2 > Cat").until(play.Blockers)
	g.concede(ann).asks(bob, play.Priority)
}

func TestTheOtherDefenderStillBlocksWhenOneConcedes(t *testing.T) {
	g := sit(t, twoZombies, nobody, nobody).attack("Zombie > Bob", "Zombie#2 > Cat").until(play.Blockers)
	g.concede(bob).asks(cat, play.Blockers).untilStep(ann, play.Main2)
	equal(t, []int{g.life(bob), g.life(cat)}, []int{20, 18})
}

func TestAnotherOpponentSplitsThePilesWhenTheChosenOneConcedes(t *testing.T) {
	g := casts(t, "Fact or Fiction", nobody, nobody).resolve().pick("Bob").concede(bob)
	g.asks(ann, play.ChooseOpponent).pick("Dan").asks(dan, play.SplitPiles)
}

func TestAVoteGoesOnWithoutAPlayerWhoConcedes(t *testing.T) {
	g := casts(t, "Plea for Power", nobody, nobody).resolve().say("time").concede(bob).say("time").say("knowledge")
	equal(t, g.seatsThat(play.Voted), []play.Seat{ann, cat, dan})
	equal(t, g.seatsThat(play.ExtraTurn), []play.Seat{ann})
}

func TestSacrificesGoOnWithoutAPlayerWhoConcedes(t *testing.T) {
	g := leadingTo[play.Sacrifice](t).until(play.Sacrifice).concede(bob)
	equal(t, g.object("Fleshbag Marauder").Zone, card.Graveyard)
}

func TestATriggerIsRemovedWhenItsOnlyTargetsLeave(t *testing.T) {
	g := leadingTo[play.Targets](t).until(play.Targets).concede(bob)
	equal(t, g.asks(ann, play.Priority).StackSize(), 0)
}

func TestWhatAConcedingPlayerBanishedReturnsAtOnce(t *testing.T) {
	g := sit(t, seat{field: "Banisher Priest"}, seat{exile: "Serra Angel (under Banisher Priest)"}, nobody).concede(ann)
	equal(t, g.object("Serra Angel").Zone, card.Battlefield)
}

func TestGoadEndsWhenTheTurnOfAPlayerWhoLeftWouldHaveBegun(t *testing.T) {
	g := sit(t, seat{field: "Drake (goaded Cat)"}, nobody, nobody).concede(cat).untilStep(bob, play.End)
	equal(t, g.object("Drake").GoadedBy, cat.Set())
	equal(t, g.untilStep(ann, play.Upkeep).object("Drake").GoadedBy, 0)
}

func TestDamageAlreadyAssignedIsNotDealtByACreatureThatGoesHome(t *testing.T) {
	g := sit(t, seat{field: "Mind Control (on Hill Giant); Mind Control (on Carnage Tyrant)"}, seat{field: "Zombie"}, seat{field: "Hill Giant; Carnage Tyrant"})
	g.attack("Hill Giant > Bob", "Carnage Tyrant > Bob").block("Zombie > Carnage Tyrant")
	equal(t, g.until(play.AssignDamage).concede(ann).life(bob), 20)
}
