package wedding

import "github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"

// Simulate plays one game with the AI in every seat.
func Simulate(seed uint64, players int) (o outcome.Game) {
	g := New(seed, players)
	for !g.Over() {
		m := Choose(g.View())
		o.Decide(g.Active(), int(m.Action), m.Card)
		if o.Err = g.Apply(m); o.Err != nil {
			return o
		}
	}
	if o.Turns, o.Winners, o.Ending = g.Turns, g.Winners(), "the highest score"; len(o.Winners) > 1 {
		o.Ending = "a shared win"
	}
	return o
}
