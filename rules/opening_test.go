package rules_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// boxSetup seats the box's decks, with Ann going first.
func boxSetup(seats int) rules.Setup {
	setup := rules.Setup{Catalog: catalog(), First: new(ann)}
	for seat, deck := range decks.Box()[:seats] {
		setup.Players = append(setup.Players, rules.Player{Name: names[seat], Deck: deck.Cards})
	}
	return setup
}

func start(t tester, setup rules.Setup) *table {
	t.Helper()
	game, err := rules.New(setup)
	return (&table{Game: game, t: t}).after(err)
}

func deal(t tester, seats int) *table { return start(t, boxSetup(seats)) }

func (g *table) handSizes() (sizes []int) {
	for seat := range g.Alive().All {
		sizes = append(sizes, g.Player(seat).HandSize)
	}
	return sizes
}

func TestEveryoneStartsWithSevenCardsAndTwentyLife(t *testing.T) {
	g := deal(t, 5)
	for seat := range g.Alive().All {
		equal(t, g.Player(seat), play.Player{Life: 20, HandSize: 7, LibrarySize: 53})
	}
}

func TestTheHighestRollGoesFirstAndOnlyThoseWhoTieRollAgain(t *testing.T) {
	setup, ties := boxSetup(5), 0
	for setup.First, setup.Seed = nil, 0; setup.Seed < 50; setup.Seed++ {
		g := start(t, setup)
		rolls, rolling := g.events(play.Rolled), 5
		for len(rolls) > 0 {
			round := rolls[:rolling]
			best := slices.MaxFunc(round, func(a, b play.Event) int { return a.Amount - b.Amount })
			rolls, round = rolls[rolling:], slices.DeleteFunc(round, func(e play.Event) bool { return e.Amount < best.Amount })
			if rolling = len(round); rolling > 1 {
				equal(t, rolls[0].Seat, best.Seat)
				ties++
			} else {
				equal(t, len(rolls), 0)
				g.asks(best.Seat, play.Mulligan)
			}
		}
	}
	equal(t, ties > 0, true)
}

func TestTheRollDoesNotDisturbTheShuffles(t *testing.T) {
	setup := boxSetup(2)
	setup.First = nil
	rolled := start(t, setup)
	setup.First = new(rolled.Decision().Seat)
	equal(t, rules.SameState(rolled.yes().yes().Game, start(t, setup).yes().yes().Game), true)
}

func TestMulligansAreDeclaredInTurnOrderAndTakenTogether(t *testing.T) {
	setup := boxSetup(3)
	setup.First = new(bob)
	g := start(t, setup)
	dealt := g.handSeenBy(bob, bob)
	g.asks(bob, play.Mulligan).yes().asks(cat, play.Mulligan).no().asks(ann, play.Mulligan)
	equal(t, g.handSeenBy(bob, bob), dealt)
	g.yes().asks(bob, play.Mulligan).no().asks(ann, play.Mulligan)
	equal(t, g.handSeenBy(bob, bob) != dealt, true)
}

func TestEachMulliganPutsACardOnTheBottomWithTwoPlayers(t *testing.T) {
	g := deal(t, 2).yes().no().yes().no().asks(ann, play.PutBack)
	hand := slices.Clone(g.Cards(ann, card.Hand))
	g.answer(play.Answer{Picks: []play.Pick{{Ref: hand[3]}, {Ref: hand[5]}}})
	equal(t, g.Cards(ann, card.Library)[:2], []play.Ref{hand[5], hand[3]})
	equal(t, g.handSizes(), []int{5, 7})
}

func TestTheFirstMulliganIsFreeWithThreePlayers(t *testing.T) {
	g := deal(t, 3).yes().yes().no().no().yes().until(play.Priority)
	equal(t, g.handSizes(), []int{7, 6, 7})
}

func TestMulligansStopAtAnEmptyHand(t *testing.T) {
	g := deal(t, 2).no()
	for range 7 {
		g.asks(bob, play.Mulligan).yes()
	}
	equal(t, g.asks(ann, play.Priority).handSizes(), []int{7, 0})
}

func TestOnlyTheFirstPlayerOfTwoSkipsTheFirstDraw(t *testing.T) {
	g := deal(t, 2).untilStep(ann, play.Main1)
	equal(t, g.handSizes(), []int{7, 7})
	equal(t, slices.ContainsFunc(g.log, func(e play.Event) bool { return e.Step == play.Draw }), false)
	equal(t, g.untilStep(bob, play.Main1).handSizes(), []int{7, 8})
	equal(t, deal(t, 3).untilStep(ann, play.Main1).handSizes(), []int{8, 7, 7})
}

func TestTheNextPlayerStartsIfTheFirstConcedesOverAMulligan(t *testing.T) {
	g := deal(t, 3).concede(ann).until(play.Priority)
	equal(t, g.Turn(), play.Turn{Number: 1, Active: bob, Step: play.Upkeep})
}

func TestABadSetupIsRefused(t *testing.T) {
	for problem, spoil := range map[string]func(*rules.Setup){
		"a game needs a catalog of cards":                   func(s *rules.Setup) { s.Catalog = nil },
		"a game needs 2 to 5 players, not 1":                func(s *rules.Setup) { s.Players = s.Players[:1] },
		"a game needs 2 to 5 players, not 6":                func(s *rules.Setup) { s.Players = slices.Repeat(s.Players, 3) },
		"there is no seat 2 to go first":                    func(s *rules.Setup) { s.First = new(cat) },
		"card 1 of Ann's deck is not a card in the catalog": func(s *rules.Setup) { s.Players[0].Deck[0] = nil },
		"card 2 of Bob's deck is not a card in the catalog": func(s *rules.Setup) { s.Players[1].Deck[1] = named("Zombie") },
		"the decks hold too many cards":                     func(s *rules.Setup) { s.Players[0].Deck = make([]*card.Card, play.LastID) },
	} {
		setup := boxSetup(2)
		spoil(&setup)
		_, err := rules.New(setup)
		failsWith(t, err, problem)
	}
}

func failsWith(t tester, err error, message string) {
	t.Helper()
	if err == nil || err.Error() != message {
		t.Fatalf("got  %v\nwant %s", err, message)
	}
}
