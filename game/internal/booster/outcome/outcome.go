// Package outcome is what a booster game that AI has played reports to sim.
package outcome

import "github.com/kitchentable-game/kitchentable/game/internal/ai/arena"

// Game is how one game went.
type Game struct {
	Winners          []int  // several share a win, or are a team; a team that lost has none
	Ending           string // completes "ended by"
	Turns, Decisions int
	Digest           uint64
	Err              error // why it is unfinished
}

// Decide counts a decision, and adds the numbers that describe it to the digest.
func (g *Game) Decide(numbers ...int) {
	g.Decisions++
	for _, n := range numbers {
		g.Digest = arena.Fold(g.Digest, uint64(n)+1)
	}
}
