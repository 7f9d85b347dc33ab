package ai_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var quickly = ai.Options{Effort: 1, Workers: 1}

func finish(t *testing.T, game arena.Game) arena.Outcome {
	t.Helper()
	outcome := game.Play(t.Context())
	if outcome.Err != nil {
		t.Fatalf("seed %d at %d seats: %v", game.Setup.Seed, len(game.Players), outcome.Err)
	}
	return outcome
}

// eachDecision visits the decisions of some games of normal, at two and three seats, with the box's decks and with the rest of the pool.
func eachDecision(t *testing.T, games int, visit func(g *rules.Game, seed uint64)) {
	t.Helper()
	var seed uint64
	for n := range games {
		game := table(ai.New(ai.Normal, quickly), 2+n%2, n)
		if n%3 == 1 {
			game = tableOf(poolDecks, ai.New(ai.Normal, quickly), 2+n%2, n)
		}
		game.Watch = func(g *rules.Game) {
			if seed++; g.Decision().Question != play.GameOver {
				visit(g, seed)
			}
		}
		finish(t, game)
	}
}

func expectSame(t *testing.T, g *rules.Game, got, want play.Answer) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("turn %d, %v: got %v, want %v", g.Turn().Number, g.Decision().Question, got, want)
	}
}

func TestRedealingWhatASeatCannotSeeNeverChangesItsChoice(t *testing.T) {
	for level, games := range map[ai.Level]int{ai.Random: 5, ai.Easy: 10, ai.Normal: 15, ai.Hard: 2} {
		one, other := ai.New(level, quickly), ai.New(level, quickly)
		var redealt rules.Game
		eachDecision(t, games, func(g *rules.Game, seed uint64) {
			g.Sample(g.Decision().Seat, ^seed, &redealt)
			expectSame(t, g, other.Decide(t.Context(), &redealt, seed), one.Decide(t.Context(), g, seed))
		})
	}
}

func TestAPlayerHasNoMemoryAndWorkersChangeNothing(t *testing.T) {
	for level, games := range map[ai.Level]int{ai.Easy: 3, ai.Normal: 5, ai.Hard: 1} {
		veteran := ai.New(level, ai.Options{Effort: 2, Workers: 1})
		eachDecision(t, games, func(g *rules.Game, seed uint64) {
			fresh := ai.New(level, ai.Options{Effort: 2, Workers: 3})
			expectSame(t, g, fresh.Decide(t.Context(), g, seed), veteran.Decide(t.Context(), g, seed))
		})
	}
}

func TestHardOutOfTimePlaysAsNormalDoes(t *testing.T) {
	late, cancel := context.WithCancel(t.Context())
	cancel()
	hard, normal := ai.New(ai.Hard, ai.Options{}), ai.New(ai.Normal, ai.Options{})
	eachDecision(t, 3, func(g *rules.Game, seed uint64) {
		expectSame(t, g, hard.Decide(late, g, seed), normal.Decide(late, g, seed))
	})
}

func TestEveryLevelAnswersEveryQuestionLegally(t *testing.T) {
	asked := map[play.Question]bool{play.KeepLegend: true, play.PutBack: true} // never asked of random with these decks; other tests ask them
	players := []*ai.Player{ai.New(ai.Easy, quickly), ai.New(ai.Normal, quickly)}
	for n := range 180 {
		game := tableOf([][]decks.Deck{box, poolDecks}[n/120], ai.New(ai.Random, quickly), 2+n%4, n) // random play reaches the odd corners
		game.Setup.Options.OrderedBlockers = n%3 == 0
		game.Watch = func(g *rules.Game) {
			q := g.Decision().Question
			if asked[q] = true; q == play.GameOver || q == play.Priority && g.StackSize() == 0 {
				return
			}
			for _, player := range players {
				if err := g.Check(player.Decide(t.Context(), g, uint64(n))); err != nil {
					t.Fatalf("game %d, %v: %v", n, q, err)
				}
			}
		}
		finish(t, game)
	}
	for q := range play.ChooseOne + 1 {
		if !asked[q] {
			t.Errorf("%v was never asked", q)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	t.Run("box", func(t *testing.T) { expectLadder(t, box) })
	t.Run("pool", func(t *testing.T) { expectLadder(t, poolDecks) })
}

func expectLadder(t *testing.T, set []decks.Deck) {
	t.Helper()
	const games = 200
	for _, match := range []struct {
		better, worse ai.Level
		percent       int
	}{{ai.Normal, ai.Random, 95}, {ai.Normal, ai.Easy, 65}, {ai.Easy, ai.Random, 80}} {
		better, worse, wins := ai.New(match.better, quickly), ai.New(match.worse, quickly), 0
		for n := range games {
			game, seat := tableOf(set, worse, 2, n/2), play.Seat(n%2)
			if game.Players[seat] = better; finish(t, game).Winner == seat {
				wins++
			}
		}
		if wins*100 < match.percent*games {
			t.Errorf("%v beat %v in %d of %d games, want %d%%", match.better, match.worse, wins, games, match.percent)
		}
	}
}

func TestRandomDoesNotAllocate(t *testing.T) {
	random := ai.New(ai.Random, ai.Options{})
	eachDecision(t, 2, func(g *rules.Game, seed uint64) {
		if g.Decision().Words != nil { // the engine copies them
			return
		}
		if n := testing.AllocsPerRun(5, func() { random.Decide(t.Context(), g, seed) }); n > 0 {
			t.Fatalf("%v allocations for %v", n, g.Decision().Question)
		}
	})
}

func TestAHintIsTheBestPlayWithAReasonThatNamesNothingHidden(t *testing.T) {
	adviser, normal, reasons := ai.New(ai.Normal, quickly), ai.New(ai.Normal, quickly), map[string]bool{}
	eachDecision(t, 4, func(g *rules.Game, seed uint64) {
		answer, why := adviser.Advise(t.Context(), g, seed)
		expectSame(t, g, answer, normal.Decide(t.Context(), g, seed))
		if reasons[why] = true; !strings.HasSuffix(why, ".") || strings.Contains(why, "\n") {
			t.Fatalf("%q is not one sentence", why)
		}
		var redealt rules.Game
		g.Sample(g.Decision().Seat, ^seed, &redealt)
		if _, again := adviser.Advise(t.Context(), &redealt, seed); again != why {
			t.Fatalf("%q became %q when hidden cards changed", why, again)
		}
	})
	for _, want := range []string{"It wins the game, unless they have an answer.", "It should deal 2 damage.", "A land each turn pays for everything else."} {
		if !reasons[want] {
			t.Errorf("no hint said %q", want)
		}
	}
}

func TestNormalKeepsNoHandWithOneLandOrSix(t *testing.T) {
	normal := ai.New(ai.Normal, quickly)
	for n := range 300 {
		g, err := rules.New(table(normal, 2, n).Setup)
		if err != nil {
			t.Fatal(err)
		}
		lands := 0
		for _, ref := range g.Cards(g.Decision().Seat, card.Hand) {
			if g.Object(ref).Card.Is(card.Lands) {
				lands++
			}
		}
		if again := normal.Decide(t.Context(), g, 0).Yes; lands != 2 && again != (lands < 2 || lands > 5) {
			t.Errorf("with %d lands, mulligan = %v", lands, again)
		}
	}
}

func TestLevelsAreReadByName(t *testing.T) {
	for level := range ai.Hard + 1 {
		if got, err := ai.ParseLevel(level.String()); got != level || err != nil {
			t.Errorf("%v reads as %v, %v", level, got, err)
		}
	}
	if _, err := ai.ParseLevel("human"); err == nil {
		t.Error("human is a level")
	}
}
