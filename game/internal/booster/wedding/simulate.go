package wedding

import "github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"

// Simulate plays one game with the AI in every seat. Check validates it after every move.
func Simulate(seed uint64, players int, check bool) (o outcome.Game) {
	g := New(seed, players)
	for !g.Over() {
		m := Choose(g.View())
		o.Decide(g.Active(), int(m.Action), m.Card)
		if o.Err = g.Apply(m); check && o.Err == nil {
			o.Err = g.Validate(players)
		}
		if o.Err != nil {
			return o
		}
	}
	if o.Turns, o.Winners, o.Ending = g.Turns, g.Winners(), "the highest score"; len(o.Winners) > 1 {
		o.Ending = "a shared win"
	}
	return o
}
