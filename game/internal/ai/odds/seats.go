package odds

import (
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// BySeat are the chances that each seat wins, alone or with its team.
type BySeat [play.MaxSeats]float64

// Chances estimates a game by the trained network, or gives its result. A draw is worth half a fair share to everyone.
func (r *Reader) Chances(g *rules.Game) (chances BySeat) {
	switch winner, over := g.Result(); {
	case over && winner == play.NoSeat:
		for seat := range g.Seats() {
			chances[seat] = 0.5 / float64(g.Seats())
		}
	case over:
		for seat := range g.Side(winner).All {
			chances[seat] = 1
		}
	default:
		r.players = r.Read(r.players[:0], g)
		standing := Trained().Chances(r.players)
		for seat := range g.Alive().All {
			for mate := range g.Side(seat).All {
				chances[mate] += float64(standing[(g.Alive() & (seat.Set() - 1)).Len()])
			}
		}
	}
	return chances
}
