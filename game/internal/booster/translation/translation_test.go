package translation

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

func TestSixRoundsPassTheRoleAndKeepTheScore(t *testing.T) {
	for score, rank := range []string{"common", "common", "uncommon", "uncommon", "rare", "rare", "mythic"} {
		g := New(uint64(score), 4)
		for round := range Rounds {
			for step := range Guessing {
				if g.Guess(0); g.Round().Step() != step || g.Validate(4) != nil {
					t.Fatalf("round %d at step %d: %+v", round, step, g.Round())
				}
				g.Advance()
			}
			r := g.Round()
			g.Guess(slices.IndexFunc(r.Cards, func(c packs.Card) bool { return (c.Card == r.Mystery.Card) == (round < score) }))
			if g.Interpreter(round) != (g.First+round)%4 || g.Over() != (round == 5) || g.Validate(4) != nil {
				t.Fatalf("after round %d: %+v", round, g)
			}
			g.Advance()
		}
		if g.Score() != score || Rank(score).String() != rank || len(g.Deck) != 45-36 {
			t.Errorf("scored %d, ranked %v; want %d, %s", g.Score(), Rank(g.Score()), score, rank)
		}
	}
}

func TestEveryClueAndEveryPlaceComesUp(t *testing.T) {
	tasks, places := map[string]bool{}, map[int]bool{}
	for seed := range 300 {
		g := New(uint64(seed), 2)
		g.Advance()
		g.Advance()
		r := g.Round()
		tasks[r.Clue.Task()], places[slices.Index(r.Cards, r.Mystery)] = true, true
	}
	if len(tasks) != 20 || len(places) != 6 {
		t.Errorf("%d clues, and the mystery card in %d places", len(tasks), len(places))
	}
}

func TestAnotherCopyOfTheMysteryCardIsRight(t *testing.T) {
	mystery := New(1, 2).Round().Mystery
	if r := (Round{Mystery: mystery, Guess: packs.Card{Card: mystery.Card, Foil: !mystery.Foil}}); !r.Right() {
		t.Error("it was called wrong")
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*Game){
		"seats":    func(g *Game) { g.Players = 0 },
		"rounds":   func(g *Game) { g.Rounds = nil },
		"skipped":  func(g *Game) { g.begin() },
		"die":      func(g *Game) { g.Round().Clue = 21 },
		"guess":    func(g *Game) { g.Round().Guess = g.Deck[0] },
		"deck":     func(g *Game) { g.Deck = nil },
		"nameless": func(g *Game) { g.Round().Mystery = packs.Card{} },
	} {
		g := New(1, 2)
		if damage(g); g.Validate(2) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
