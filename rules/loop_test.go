package rules_test

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// threePriests has Ann cast the third Banisher Priest, while Bob's holds Cat's.
func threePriests(t tester, hers, bobs string) *table {
	return sit(t,
		seat{field: "3 Plains; Mountain", hand: "Banisher Priest;" + hers},
		seat{field: "Banisher Priest;" + bobs},
		seat{exile: "Banisher Priest (under Banisher Priest)"},
	).cast("Ann's Banisher Priest")
}

func (g *table) untilTriggers(n int) *table {
	g.t.Helper()
	return g.doLeast(func() bool { return len(g.events(play.Triggered)) >= n })
}

func (g *table) endsInADraw() {
	g.t.Helper()
	g.until(play.GameOver)
	equal(g.t, g.events(play.GameEnded), []play.Event{{Kind: play.GameEnded, Seat: play.NoSeat, Cause: play.ByEndlessLoop, SeenBy: play.Everyone}})
}

func TestThreeBanisherPriestsDrawTheGame(t *testing.T) {
	g := threePriests(t, "", "")
	g.endsInADraw()
	equal(t, len(g.events(play.Triggered)) < 50, true)
}

func TestAPlayerMayBreakTheLoopAfterSeveralTrips(t *testing.T) {
	g := threePriests(t, "Lightning Bolt", "").untilTriggers(9)
	g.cast("Lightning Bolt", "Cat's Banisher Priest").untilStep(bob, play.Upkeep)
}

func TestALoopWithAChoiceOfTargetsIsNoDraw(t *testing.T) {
	g := threePriests(t, "", "Zombie")
	for range 100 {
		options := g.until(play.Targets).form(play.Answer{}).Slots[0].Options
		g.answer(play.Answer{Picks: []play.Pick{{Ref: other(options, g.ref("Zombie"))}}})
	}
	g.until(play.Targets).pick("Zombie").untilStep(bob, play.Upkeep)
}

func other(two []play.Ref, than play.Ref) play.Ref { return two[0] + two[1] - than }

func TestManyLikeTriggersAreNoDraw(t *testing.T) {
	g := casts(t, "Doom Blade", seat{field: "100 Gavony Unhallowed; Drake"}, nobody, "Drake").untilStep(ann, play.Main2)
	equal(t, len(g.events(play.CountersAdded)), 100)
}

func TestALongChainThatEndsByItselfIsNoDraw(t *testing.T) {
	g := sit(t, boltInHand, seat{field: "Slow Bleed", life: 300}).cast("Lightning Bolt", "Bob").until(play.GameOver)
	equal(t, g.seatsThat(play.GameEnded), []play.Seat{ann})
}

func TestAChainThatGrowsForEverIsADraw(t *testing.T) {
	sit(t, seat{field: "Swarm; Forest", hand: "Llanowar Elves"}, nobody).cast("Llanowar Elves").endsInADraw()
}
