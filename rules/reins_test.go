package rules_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var reinsCards = []*card.Card{
	spell("Puppetry", decreeing(ir.YieldsNextTurn)),
	spell("Slumber", decreeing(ir.SkipsNextTurn)),
	spell("Amends", decreeing(ir.TakesTurnAfterNext)),
	spell("Longing", ir.Body{Do: ir.Wish{}}),
}

func decreeing(that ir.Ruling) ir.Body {
	return ir.Body{Targets: []ir.TargetSpec{{Players: ir.Anything}}, Do: ir.Decree{Who: ir.Target(0), That: that}}
}

// enslave has Ann take Bob's next turn.
func enslave(t *testing.T, seats ...seat) *table {
	seats[0].hand += "; Puppetry"
	return sit(t, seats...).cast("Puppetry", "Bob").resolve()
}

func (g *table) deciders() (seats []play.Seat) {
	for seat := range play.Seat(g.Seats()) {
		seats = append(seats, g.Decider(seat))
	}
	return seats
}

func TestAPlayerIsControlledForTheirNextTurnAlone(t *testing.T) {
	g := enslave(t, nobody, nobody, nobody)
	equal(t, g.deciders(), []play.Seat{ann, bob, cat})
	equal(t, g.NextDecider(bob), ann)
	_, quiet := g.Position()
	equal(t, quiet, false)
	equal(t, g.untilStep(bob, play.Upkeep).asks(bob, play.Priority).deciders(), []play.Seat{ann, ann, cat})
	equal(t, g.NextDecider(bob), bob)
	equal(t, g.untilStep(cat, play.Upkeep).deciders(), []play.Seat{ann, bob, cat})
	_, quiet = g.Position()
	equal(t, quiet, true)
	equal(t, g.untilStep(bob, play.Upkeep).Decider(bob), bob)
}

func TestControlWaitsForATurnThatIsTaken(t *testing.T) {
	g := enslave(t, seat{hand: "Slumber; Amends"}, nobody, nobody)
	g.cast("Slumber", "Bob").resolve().cast("Amends", "Bob").resolve()
	equal(t, g.untilStep(cat, play.Upkeep).Decider(bob), bob)
	equal(t, g.untilStep(bob, play.End).Decider(bob), ann)
	equal(t, g.until(play.Priority).pass().pass().pass().Turn().Active, bob)
	equal(t, g.Decider(bob), bob)
}

func TestTheLatestControlWins(t *testing.T) {
	g := sit(t, seat{hand: "Puppetry"}, seat{hand: "Puppetry"}, nobody).cast("Puppetry", "Cat").resolve()
	g.untilStep(bob, play.Main1).answer(play.Answer{
		Play: play.Play{Action: play.Cast, Object: g.Cards(bob, card.Hand)[0]}, Picks: g.picks("Cat"),
	})
	equal(t, g.untilStep(cat, play.Upkeep).Decider(cat), bob)
}

func TestControlEndsWhenTheControllerLeaves(t *testing.T) {
	before := enslave(t, nobody, nobody, nobody).concede(ann)
	equal(t, before.untilStep(bob, play.Upkeep).Decider(bob), bob)
	during := enslave(t, nobody, nobody, nobody).untilStep(bob, play.Main1).concede(ann)
	equal(t, during.asks(bob, play.Priority).Decider(bob), bob)
}

func TestAControlledPlayerCanConcede(t *testing.T) {
	g := enslave(t, nobody, nobody, nobody).untilStep(bob, play.Main1).concede(bob)
	equal(t, g.Alive(), ann.Set()|cat.Set())
}

func TestTheControllerSeesWhatThePlayerSees(t *testing.T) {
	g := enslave(t, seat{hand: "Forest"}, seat{hand: "Peek", top: "Swamp; Mountain; Plains"}, nobody)
	handFor := func(viewer, owner play.Seat) string { return cardNames(g.View(viewer).Players[owner].Hand) }
	equal(t, handFor(ann, bob), "")
	g.untilStep(bob, play.Main1)
	equal(t, []string{handFor(ann, bob), handFor(cat, bob), handFor(bob, ann)}, []string{handFor(bob, bob), "", ""})
	moves := g.events(play.Moved)
	drawn := moves[slices.IndexFunc(moves, func(e play.Event) bool { return e.Cause == play.ByDrawing })]
	equal(t, drawn.SeenBy, ann.Set()|bob.Set())

	g.cast("Peek").until(play.Surveil)
	var world rules.Game
	g.Sample(ann, 1, &world)
	for _, name := range []string{"Swamp", "Mountain", "Plains"} {
		equal(t, world.Object(g.ref(name)).Card.Name, name)
		equal(t, g.Details(g.ref(name), ann).Printed, named(name))
		equal(t, g.Details(g.ref(name), cat).Printed, nil)
	}
}

func TestTheControllerDoesNotLearnWhatThePlayerOnlyRemembers(t *testing.T) {
	p := position(seat{hand: "Puppetry"}, seat{top: "Swamp; Mountain"})
	second := slices.IndexFunc(p.Cards, func(c play.Placement) bool { return c.Card.Name == "Mountain" })
	p.Cards[second].KnownTo = bob.Set()
	g := sitAt(t, p).cast("Puppetry", "Bob").resolve().untilStep(bob, play.Main1)
	equal(t, g.Details(g.ref("Mountain"), bob).Printed, named("Mountain"))
	equal(t, g.Details(g.ref("Mountain"), ann).Printed, nil)
}

func TestAControlledPlayerTakesNothingFromOutsideTheGame(t *testing.T) {
	deck := func(name string) []*card.Card { return slices.Repeat([]*card.Card{named(name)}, 20) }
	for target, offered := range map[string]bool{"Ann": true, "Bob": false} {
		g := sit(t, nobody, nobody)
		ok(t, g.Deal(rules.Setup{Catalog: catalog(), First: new(ann), Players: []rules.Player{
			{Name: "Ann", Deck: deck("Puppetry")}, {Name: "Bob", Deck: deck("Longing"), Sideboard: deck("Forest")[:1]},
		}}))
		castFirst := func(seat play.Seat, picks []play.Pick) {
			first := play.Play{Action: play.Cast, Object: g.untilStep(seat, play.Main1).Cards(seat, card.Hand)[0]}
			g.answer(play.Answer{Play: first, Picks: picks}).pass().pass()
		}
		castFirst(ann, g.picks(target))
		castFirst(bob, nil)
		equal(t, slices.Contains(g.Decision().Words, "Forest"), offered)
	}
}
