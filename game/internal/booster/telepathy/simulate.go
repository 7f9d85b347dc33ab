package telepathy

import (
	"errors"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
)

// mostDeals ends a simulated game that is going nowhere.
const mostDeals = 100

// Simulate plays one game with the AI in every seat. Check validates it after every move. Its turns are its deals.
func Simulate(seed uint64, players int, check bool) (o outcome.Game) {
	g, team := New(seed, players), make([]int, players)
	for seat := range team {
		team[seat] = seat
	}
	for !g.Over() {
		seat, _, found := g.Soonest(team)
		if !found || len(g.Breaks) == mostDeals {
			o.Err = errors.New("the team cannot finish the sequence")
			return o
		}
		o.Decide(seat)
		if o.Err = g.Play(seat); check && o.Err == nil {
			o.Err = g.Validate(players)
		}
		if o.Err != nil {
			return o
		}
		g.Restart()
	}
	o.Turns, o.Ending = len(g.Breaks)+1, "too many restarts"
	if g.Won() {
		o.Winners, o.Ending = team, "a victory"
	}
	return o
}
