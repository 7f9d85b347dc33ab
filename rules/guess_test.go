package rules_test

import (
	"math"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *table) guess(viewer play.Seat, seed uint64, odds func(*card.Card) float64) *table {
	world := new(rules.Game)
	g.Guess(viewer, seed, func(_ play.Seat, c *card.Card) float64 { return odds(c) }, world)
	return &table{Game: world, t: g.t}
}

func TestAGuessFillsAHandByTheOdds(t *testing.T) {
	const guesses = 2000
	g := sit(t, nobody, seat{hand: "Abrade", top: "Blaze; Overrun"})
	odds := map[*card.Card]float64{named("Blaze"): 3, named("Overrun"): 1, named("Abrade"): math.NaN()}
	held, onTop := map[*card.Card]float64{}, map[*card.Card]bool{}
	for seed := range uint64(guesses) {
		world := g.guess(ann, seed, func(c *card.Card) float64 { return odds[c] })
		library := world.Cards(bob, card.Library)
		held[world.Object(world.Cards(bob, card.Hand)[0]).Card] += 1.0 / guesses
		onTop[world.Object(library[len(library)-1]).Card] = true
	}
	equal(t, len(held), 2)
	equal(t, math.Abs(held[named("Blaze")]-0.75) < 0.03, true)
	equal(t, onTop[named("Blaze")] && onTop[named("Overrun")] && onTop[named("Abrade")], true)
}

func TestAGuessShowsASeatWhatItKnowsAndNoMore(t *testing.T) {
	byCost := func(c *card.Card) float64 { return math.Pow(100, float64(c.Cost.Value()-2)) }
	inAnyGame(t, 50, func(t tester, g *table, w *wanderer) {
		if !w.oneIn(10) {
			return
		}
		viewer := play.Seat(w.IntN(g.Seats()))
		world := g.guess(viewer, 1, byCost)
		ok(t, world.Verify())
		equal(t, world.View(viewer), g.View(viewer))
		equal(t, rules.SameState(g.sample(viewer, 2).guess(viewer, 1, byCost).Game, world.Game), true)
	})
}
