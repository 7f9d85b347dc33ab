package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// delay sets up a trigger for a later moment, about the objects that it names now (603.7).
func (g *Game) delay(in *program.Instruction) {
	s := &g.s
	item := &s.Frame.Item
	s.Delays = append(s.Delays, state.Delay{Source: item.Source, Ability: in.Delayed, At: in.Def.At, Controller: item.Controller})
	for _, ref := range g.chosen(&in.Object) {
		s.Delays = append(s.Delays, state.Delay{About: ref, At: in.Def.At})
	}
}

// triggerDelays sets off the triggers that were waiting for a moment.
func (g *Game) triggerDelays(at card.Moment) {
	s := &g.s
	later := s.Delays[:0]
	for i, d := range s.Delays {
		if d.At != at {
			later = append(later, d)
		} else if d.Ability != 0 && s.Alive.Has(d.Controller) { // 800.4d
			item := state.Item{Source: d.Source, Ability: d.Ability, Controller: d.Controller}
			s.Remember(&item, g.subjectsOf(s.Delays[i+1:])...)
			g.trigger(item)
		}
	}
	s.Delays = later
}

// subjectsOf lists what the leading rows are about, in a buffer that the next call reuses.
func (g *Game) subjectsOf(rows []state.Delay) []play.Ref {
	g.others = g.others[:0]
	for ; len(rows) > 0 && rows[0].Ability == 0; rows = rows[1:] {
		g.others = append(g.others, rows[0].About)
	}
	return g.others
}
