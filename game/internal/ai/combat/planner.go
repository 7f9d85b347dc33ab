package combat

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// patience bounds the fights that one plan may work out, so that no board is too wide.
const patience = 60_000

// Planner plans attacks and blocks. Its buffers are reused, and it leaves a board as it found it.
type Planner struct {
	// Note, if set, is told of each declaration that is considered, and its score.
	Note func(pairs []play.Pair, score worth.Points)

	b        *board.Board
	front    front
	limit    int
	saved    [play.MaxSeats]savings
	troops   []troop
	vanguard []*board.Unit // that teammates have already sent
	goals    []goal
	order    []int
	pairs    []play.Pair
}

type savings struct {
	life, poison, gored int
	assets              worth.Points
	titles              board.Titles
}

// Fights is how many fights the planner has ever worked out, as a measure of effort.
func (p *Planner) Fights() int { return p.front.fights }

func (p *Planner) begin(b *board.Board, patience int) {
	p.b, p.limit = b, p.front.fights+patience
	for seat := range b.Alive.All {
		side := &b.Sides[seat]
		p.saved[seat] = savings{side.Life, side.Poison, side.Gored, side.Assets, side.Titles}
	}
}

func (p *Planner) tired() bool { return p.front.fights > p.limit }

// restore takes an imagined combat off the board.
func (p *Planner) restore() {
	for seat := range p.b.Alive.All {
		side := &p.b.Sides[seat]
		side.Life, side.Assets, side.Titles = p.saved[seat].life, p.saved[seat].assets, p.saved[seat].titles
		side.Poison, side.Gored = p.saved[seat].poison, p.saved[seat].gored
		for i := range side.Walkers {
			side.Walkers[i].Hurt = 0
		}
		for i := range side.Units {
			side.Units[i].Doomed = false
		}
		p.front.fights += len(side.Units) / 2
	}
}
