package script

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
)

const (
	autoplaySeed   = 1
	autoplayEffort = 2000 // on top of a decision's usual cost, since the AI may search
)

func (s *scenario) readAutoplay(n, value *yamltree.Node) func(*run) error {
	level, err := ai.ParseLevel(value.Text())
	if err != nil {
		value.Failf("unknown level: %v", err)
	}
	until := s.readMoment(n, n.Need("until"))
	return func(r *run) error {
		player, decisions := ai.New(level, ai.Options{}), 0
		return r.reach(until, func() error {
			decisions++
			r.effort += autoplayEffort
			return r.apply(player.Decide(r.ctx, r.game, ai.Seed(autoplaySeed, decisions)))
		})
	}
}
