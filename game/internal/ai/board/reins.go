package board

import "github.com/kitchentable-game/kitchentable/rules"

// readReins prices each coming turn that an opponent will control. Its player loses the turn, and some of what they
// have is spent against them.
func (b *Board) readReins(g *rules.Game) {
	const squandered = 2 // cards
	for seat := range b.Alive.All {
		if next := g.NextDecider(seat); next != seat && !g.Side(seat).Has(next) {
			side := &b.Sides[seat]
			side.Assets -= b.turnWorth(side) + squandered*b.Card
		}
	}
}
