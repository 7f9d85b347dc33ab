package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// draw has a player draw cards. Drawing from an empty library loses at the next check (704.5b).
func (g *Game) draw(seat play.Seat, n int) {
	for range n {
		library := g.s.Zones[seat].Library
		if len(library) == 0 {
			g.s.Players[seat].DrewFromEmpty, g.s.Calm = true, false
			return
		}
		g.moveOne(move{ref: library[len(library)-1], to: card.Hand, cause: play.ByDrawing})
		g.s.Players[seat].Drawn++
		g.raise(card.DrawsACard, seat.Ref(), seat, 0)
	}
}

// moveTop moves up to n cards from the top of a library, all at once.
func (g *Game) moveTop(seat play.Seat, n int, m move) {
	library := g.s.Zones[seat].Library
	for _, ref := range slices.Backward(library[max(len(library)-n, 0):]) {
		m.ref = ref
		g.propose(m)
	}
	g.commitMoves()
}

func (g *Game) shuffle(seat play.Seat) {
	library := g.s.Zones[seat].Library
	state.Shuffle(&g.s.Random, library)
	g.s.Forget(library, 0)
	g.tell(play.Event{Kind: play.Shuffled, Seat: seat})
}

// putOnBottom moves cards from within a library to its bottom, the last lowest.
// Only their owner knows the order (401.4).
func (g *Game) putOnBottom(seat play.Seat, refs []play.Ref) {
	if len(refs) == 0 {
		return
	}
	library := g.s.Zones[seat].Library
	rest := slices.DeleteFunc(library, func(ref play.Ref) bool { return slices.Contains(refs, ref) })
	copy(library[len(refs):], rest)
	for i, ref := range refs {
		library[len(refs)-1-i] = ref
	}
	g.s.Forget(refs, seat.Set())
	g.tell(play.Event{Kind: play.PutOnBottom, Seat: seat, Amount: len(refs)})
}
