package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// hasLinesToDo reports whether the seat with priority has a permanent with a line that only they can tell
// the moment for.
func hasLinesToDo(g *rules.Game) bool {
	return slices.ContainsFunc(g.ByHandPlays(nil), func(p play.Play) bool {
		o := g.Object(p.Object)
		return o.Zone == card.Battlefield && len(oracle.Standing(o.Card)) > 0
	})
}
