// Package tells guesses what other players hold from what they have left undone. One who has missed a land has none,
// and one who let four mana go unused has no creature that costs four. A small network weighs such signs. It reads
// only the table and the list of a player's unseen cards, never which of those are in the hand.
//
// Start at [Reader.Hunch]. signs.go reads a game, network.go weighs the signs, and train.go learns how.
package tells

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Reader reads games for tells. It keeps buffers, and is for one goroutine at a time.
type Reader struct {
	board board.Board
	marks map[*card.Card][]odds.Mark
	means means
}

// NewReader returns a reader that prices cards by the tuned weights.
func NewReader() *Reader {
	return &Reader{
		board: board.Board{Appraiser: worth.NewAppraiser(worth.Tuned), Stance: board.Stance{Me: play.NoSeat}},
		marks: map[*card.Card][]odds.Mark{},
	}
}

// Hunch holds, for each player, the odds that a copy of each of their cards is in their hand. One is the average.
type Hunch [play.MaxSeats]map[*card.Card]float64

// Odds is the hunch as [rules.Game.Guess] takes it.
func (h *Hunch) Odds(owner play.Seat, c *card.Card) float64 {
	if odds, read := h[owner][c]; read {
		return odds
	}
	return 1
}

// Hunch guesses at every hand but a seat's own.
func (r *Reader) Hunch(g *rules.Game, seat play.Seat) (hunch Hunch) {
	for holder := range (g.Alive() &^ seat.Set()).All {
		hand := r.Read(g, holder)
		hunch[holder] = map[*card.Card]float64{}
		_, unseen := hand.count()
		for i, chance := range Trained().chances(&hand) {
			suspect := &hand.Suspects[i]
			hunch[holder][suspect.card] = chance * float64(unseen) / float64(suspect.Copies)
		}
	}
	return hunch
}
