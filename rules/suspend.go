package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var suspendTag = ir.TagNamed("suspend")

// whyNotSuspend refuses unless the card could begin to be cast now (702.62a, 702.62c).
func (g *Game) whyNotSuspend(o *state.Object, item *state.Item) (why *reason, by play.Ref) {
	casting := offer{item: *item, spell: *o}
	if !g.hasSorceryTiming(item.Controller) && !g.isQuick(nil, &casting) {
		return abilityTiming, 0
	}
	return g.whyNotCast(g.s.Def(o), &casting)
}
