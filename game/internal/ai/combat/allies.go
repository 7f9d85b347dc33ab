package combat

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (p *Planner) findVanguard() {
	b := p.b
	p.vanguard = p.vanguard[:0]
	for mate := range (b.Mine().Team & b.Alive &^ b.Me.Set()).All {
		for i := range b.Sides[mate].Units {
			if u := &b.Sides[mate].Units[i]; u.Attacking != 0 {
				p.vanguard = append(p.vanguard, u)
			}
		}
	}
}

// cover adds blocks for a teammate, by the creatures that the point of view can spare (805.10d).
func (p *Planner) cover(mate play.Seat) {
	b, f := p.b, &p.front
	f.face(b, mate, 1)
	units := b.Mine().Units
	for i := range units {
		if u := &units[i]; !slices.ContainsFunc(p.pairs, func(pair play.Pair) bool { return pair.From == u.Ref }) {
			f.post(u, 0)
		}
	}
	f.meet()
	own := b.Sides[mate].Units
	if slices.ContainsFunc(own, func(u board.Unit) bool { return u.Blocking != 0 }) ||
		!slices.ContainsFunc(own, func(u board.Unit) bool { return !u.Tapped }) {
		f.block()
	} else { // they may yet block for themselves, so nothing is thrown away for them
		f.blockAt(0)
	}
	p.addBlocks()
}
