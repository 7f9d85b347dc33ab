package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// hasLinesToDo reports whether the seat with priority has a permanent in plain view that is played by hand.
func hasLinesToDo(g *rules.Game) bool {
	return slices.ContainsFunc(g.ByHandPlays(nil), func(p play.Play) bool {
		o := g.Object(p.Object)
		return o.Zone == card.Battlefield && !o.FaceDown
	})
}
