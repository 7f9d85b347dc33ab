package blueprints

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
)

// mostTurns ends a simulated game that is going nowhere.
const mostTurns = 5000

// Simulate plays one game with the AI in every seat. Check validates it after every move.
func Simulate(seed uint64, players int, check bool) (o outcome.Game) {
	g := New(seed, players)
	for o.Err == nil && !g.Over() {
		m := Choose(g.View())
		o.Decide(g.Active, int(m.Action), m.Card, slices.Index(Locations[:], m.Location))
		o.Err = g.Apply(m)
		if g.Turns > mostTurns {
			o.Err = fmt.Errorf("nobody has won after %d turns", mostTurns)
		} else if check && o.Err == nil {
			o.Err = g.Validate(players)
		}
	}
	o.Turns = g.Turns
	if o.Err == nil {
		o.Winners, o.Ending = []int{g.Active}, "a third location"
	}
	return o
}
