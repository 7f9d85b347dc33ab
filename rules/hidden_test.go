package rules_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *table) sample(viewer play.Seat, seed uint64) *table {
	world := new(rules.Game)
	g.Sample(viewer, seed, world)
	return &table{Game: world, t: g.t}
}

// handSeenBy lists the cards in a hand that a viewer knows.
func (g *table) handSeenBy(viewer, owner play.Seat) string {
	return cardNames(g.View(viewer).Players[owner].Hand)
}

// alwaysSamples reports whether a place in Ann's library holds a card in each of twenty samples.
func (g *table) alwaysSamples(viewer play.Seat, fromBottom int, name string) bool {
	for seed := range uint64(20) {
		world := g.sample(viewer, seed)
		if world.Object(world.Cards(ann, card.Library)[fromBottom]).Card != named(name) {
			return false
		}
	}
	return true
}

func TestACardThatIsHiddenAwayIsShownToItsPermanentsNewController(t *testing.T) {
	g := sit(t, seat{hand: "Burrow Bear; Give Away", top: "Blaze"}, nobody).cast("Burrow Bear").resolve()
	seenBy := func(viewer play.Seat) bool { return cardNames(g.View(viewer).Players[ann].Exile) == "Blaze" }
	equal(t, seenBy(ann), true)
	equal(t, seenBy(bob), false)
	g.cast("Give Away").resolve()
	equal(t, seenBy(bob), true)
}

func TestOnlyItsOwnerSeesADrawnCard(t *testing.T) {
	g := casts(t, "Sign in Blood", seat{top: "Blaze; Abrade"}, nobody, "Ann").resolve()
	draw := g.events(play.Moved)[1]
	equal(t, draw.For(ann).Card, named("Blaze"))
	equal(t, draw.For(bob), play.Event{Kind: play.Moved, From: card.Library, To: card.Hand, Cause: play.ByDrawing, SeenBy: ann.Set()})
	equal(t, g.handSeenBy(ann, ann), "Blaze; Abrade")
	equal(t, g.handSeenBy(bob, ann)+g.handSeenBy(play.NoSeat, ann), "")
}

func TestABouncedCardStaysKnown(t *testing.T) {
	g := casts(t, "Repulse", nobody, seat{field: "Serra Angel", hand: "Blaze"}, "Serra Angel").resolve()
	equal(t, g.handSeenBy(cat, bob), "Serra Angel")
	equal(t, g.sample(cat, 1).handSeenBy(cat, bob), "Serra Angel")
}

func TestCastingEitherCopyOfAKnownCardHidesTheOther(t *testing.T) {
	for _, which := range []string{"Llanowar Elves#1", "Llanowar Elves#2"} {
		g := casts(t, "Repulse", seat{field: "Llanowar Elves (tapped)", hand: "Llanowar Elves"}, nobody, "Llanowar Elves").resolve()
		equal(t, g.cast(which).handSeenBy(bob, ann), "")
	}
}

func TestATriggerKeepsItsCardInASampleAfterItsSourceIsLostSightOf(t *testing.T) {
	g := casts(t, "Elvish Visionary", seat{hand: "Repulse; Pull from Tomorrow; Elvish Visionary"}, nobody)
	g.pass().pass().pass().pass().cast("Pull from Tomorrow").cast("Repulse", "Elvish Visionary").resolve()
	g.asks(ann, play.Discard).pick("Elvish Visionary#1")
	equal(t, g.handSeenBy(bob, ann), "")
	for seed := range uint64(5) {
		equal(t, g.sample(bob, seed).StackItem(0).Card, named("Elvish Visionary"))
	}
}

func TestOnlyTheScryerKnowsWhatWentToTheBottom(t *testing.T) {
	g := casts(t, "Precognitive Perception", seat{top: "Blaze; Abrade; Overrun"}, nobody).resolve()
	equal(t, cardNames(g.View(ann).Players[ann].Shown), "Blaze; Abrade; Overrun")
	equal(t, cardNames(g.View(bob).Players[ann].Shown), "")
	g.pick("Overrun + Blaze")
	equal(t, g.alwaysSamples(ann, 0, "Blaze") && g.alwaysSamples(ann, 1, "Overrun"), true)
	equal(t, g.alwaysSamples(bob, 0, "Blaze"), false)
}

func TestAShuffleForgets(t *testing.T) {
	g := casts(t, "Impulse", seat{top: "Blaze; Abrade", hand: "Pilgrim of the Ages"}, nobody).resolve().pick("Blaze").until(play.Priority)
	equal(t, g.alwaysSamples(ann, 2, "Abrade"), true)
	g.cast("Pilgrim of the Ages").resolve().yes().pick("")
	equal(t, g.alwaysSamples(ann, slices.Index(g.Cards(ann, card.Library), g.ref("Abrade")), "Abrade"), false)
}

func TestASearchDoesNotShowTheOrderOfTheLibrary(t *testing.T) {
	searching := func(top string) *table {
		return casts(t, "Pilgrim of the Ages", seat{top: top}, nobody).resolve().yes()
	}
	a, b := searching("Blaze; Plains; Abrade"), searching("Abrade; Blaze; Plains")
	equal(t, a.namesOf(a.form(play.Answer{}).Shown), b.namesOf(b.form(play.Answer{}).Shown))
	equal(t, slices.IsSorted(a.sample(ann, 1).Cards(ann, card.Library)), true)
}

func TestRevealedPilesAreKnownToEveryone(t *testing.T) {
	g := casts(t, "Fact or Fiction", seat{top: "Blaze; Abrade"}, nobody).resolve().pick("Cat").asks(cat, play.SplitPiles).pick("Blaze + Abrade")
	piles := g.form(play.Answer{}).Piles
	equal(t, []string{g.namesOf(piles[0]), g.namesOf(piles[1])}, []string{"Blaze; Abrade", "Island; Island; Island"})
	equal(t, g.say(play.FirstPile).handSeenBy(dan, ann), "Blaze; Abrade")
}

func TestARefusalNeverNamesAHiddenCard(t *testing.T) {
	g := sit(t, seat{field: "Mountain", hand: "Lightning Bolt"}, seat{hand: "Serra Angel"})
	equal(t, g.Check(g.casting("Lightning Bolt", "Serra Angel")).Error(), "That is not a legal target for Lightning Bolt. (rule 115.1)")
	equal(t, g.Check(g.casting("Serra Angel")).Error(), "There is no such card to play.")
	equal(t, g.WhyNot(g.ref("Serra Angel")), g.WhyNot(g.ref("Serra Angel").Successor()))
}

func TestAnIDSaysNothingOfItsCard(t *testing.T) {
	dealtAs := map[*card.Card]bool{}
	for seed := range uint64(20) {
		setup := boxSetup(2)
		setup.Seed = seed
		g := start(t, setup)
		dealtAs[g.Object(g.Current(play.FirstID)).Card] = true
	}
	equal(t, len(dealtAs) > 5, true)
}

func TestASampleShowsASeatWhatItKnowsAndNoMore(t *testing.T) {
	inAnyGame(t, 200, func(t tester, g *table, w *wanderer) {
		if g.Decision().Question != play.Priority || w.oneIn(10) {
			samplesFairly(t, g, play.Seat(w.IntN(g.Seats()+1)-1))
		}
	})
}

func samplesFairly(t tester, g *table, viewer play.Seat) {
	world := g.sample(viewer, 1)
	ok(t, world.Verify())
	equal(t, world.View(viewer), g.View(viewer))
	if viewer == g.Decision().Seat {
		equal(t, world.Plays(nil), g.Plays(nil))
		equal(t, world.form(play.Answer{}), g.form(play.Answer{}))
	}
	equal(t, rules.SameState(world.sample(viewer, 2).Game, g.sample(viewer, 2).Game), true)
}

func TestGamesThatDifferOnlyInHiddenCardsLookTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWanderer(rapid.Uint64().Draw(t, "seed"))
		p := w.crowdedPosition(rapid.IntRange(play.MinSeats, play.MaxSeats).Draw(t, "seats"), play.Options{})
		a, viewer := sitAt(t, p), play.Seat(w.IntN(len(p.Players)))
		swapped := swapHiddenCards(w, p.Cards, viewer)
		b := sitAt(t, p)
		for n := 0; n < 100 && a.Decision().Question != play.GameOver; n++ {
			equal(t, b.View(viewer), a.View(viewer))
			equal(t, rules.SameState(a.sample(viewer, 1).Game, b.sample(viewer, 1).Game), true)
			if a.Decision().Seat == viewer && len(a.everything()) > 0 {
				nonsense := w.nonsense(a)
				equal(t, b.Check(nonsense), a.Check(nonsense))
			}
			answer := answerForBoth(w, a, swapped)
			if errors.Join(a.Apply(answer), b.Apply(answer)) != nil || showsAny(a.Events(), swapped) {
				return
			}
			equal(t, eventsFor(viewer, b.Events()), eventsFor(viewer, a.Events()))
		}
	})
}

// swapHiddenCards exchanges some cards within the hand and library of each of the viewer's opponents.
func swapHiddenCards(w *wanderer, cards []play.Placement, viewer play.Seat) (swapped []play.ID) {
	for range 2 * len(cards) {
		x, y := &cards[w.IntN(len(cards))], &cards[w.IntN(len(cards))]
		if x.Owner == y.Owner && x.Owner != viewer && x.Zone.Hidden() && y.Zone.Hidden() {
			x.Card, y.Card, swapped = y.Card, x.Card, append(swapped, x.Ref.ID(), y.Ref.ID())
		}
	}
	return swapped
}

// answerForBoth plays no swapped card, and names its mana, which automatic payment would choose by what is in the hand.
func answerForBoth(w *wanderer, g *table, swapped []play.ID) play.Answer {
	answer := w.decide(g.Game)
	if slices.Contains(swapped, answer.Play.Object.ID()) {
		return play.Answer{}
	}
	if g.Decision().Question != play.Pay || answer.Yes {
		answer.Mana = g.form(answer).Mana
	}
	return answer
}

func showsAny(events []play.Event, ids []play.ID) bool {
	return slices.ContainsFunc(events, func(e play.Event) bool {
		return slices.Contains(ids, e.Object.ID()) && (e.Kind == play.Revealed || e.Kind == play.Moved && !e.To.Hidden())
	})
}

func eventsFor(viewer play.Seat, events []play.Event) (seen []play.Event) {
	for _, e := range events {
		seen = append(seen, e.For(viewer))
	}
	return seen
}

func TestOnlyTheSearcherKnowsACardPutOnTopUnrevealed(t *testing.T) {
	g := sit(t, seat{field: "Liliana Vess", top: "Blaze; Abrade"}, nobody)
	search := g.activating("Liliana Vess")
	search.Play.Ability = 1
	top := len(g.answer(search).resolve().pick("Abrade").Cards(ann, card.Library)) - 1
	equal(t, g.seatsThat(play.Revealed), nil)
	equal(t, g.alwaysSamples(ann, top, "Abrade"), true)
	equal(t, g.alwaysSamples(bob, top, "Abrade"), false)
	equal(t, g.alwaysSamples(ann, slices.Index(g.Cards(ann, card.Library), g.ref("Blaze")), "Blaze"), false)
	g.untilStep(bob, play.End).untilStep(ann, play.Main1)
	equal(t, []string{g.handSeenBy(ann, ann), g.handSeenBy(bob, ann)}, []string{"Abrade", ""})
}

func TestACardFoundByItsKindIsShownToEveryone(t *testing.T) {
	g := casts(t, "Beseech the Queen", seat{top: "Blaze"}, nobody).resolve().pick("Blaze")
	equal(t, g.handSeenBy(bob, ann), "Blaze")
}

func TestARandomDiscardTakesAnyCardAndShowsNoOther(t *testing.T) {
	taken := map[string]bool{}
	for seed := range uint64(20) {
		p := position(seat{field: "Hypnotic Specter"}, seat{hand: "Blaze; Abrade; Overrun"})
		p.Random = seed
		g := sitAt(t, p).attack("Hypnotic Specter > Bob").untilStep(ann, play.Main2)
		taken[g.namesOf(g.Cards(bob, card.Graveyard))] = true
		equal(t, g.handSeenBy(ann, bob), "")
	}
	equal(t, taken, map[string]bool{"Blaze": true, "Abrade": true, "Overrun": true})
}

func TestCardsRevealedAndThenShuffledAreLostSightOf(t *testing.T) {
	p := position(seat{field: "5 Plains", hand: "Goliath Paladin", top: "Blaze; Hill Giant"}, nobody)
	dungeon := add(&p, ann, card.Command, undercity())
	dungeon.Level = len(dungeon.Card.Abilities) - 2
	g := sitAt(t, p).cast("Goliath Paladin").until(play.TakeCards)
	equal(t, len(g.View(bob).Players[ann].Shown), 10)
	place := slices.Index(g.pick("Hill Giant").Cards(ann, card.Library), g.ref("Blaze"))
	equal(t, g.alwaysSamples(ann, place, "Blaze") || g.alwaysSamples(bob, place, "Blaze"), false)
	equal(t, g.Influences(g.ref("Hill Giant"))[0].Lasting, true)
}

func undercity() *card.Card {
	extras := pool.Extras()
	return extras[slices.IndexFunc(extras, func(c *card.Card) bool { return c.Is(card.Dungeons) })]
}
