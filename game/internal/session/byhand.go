package session

import (
	"slices"
	"strings"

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

// isLook reports whether a tool's use showed hidden cards. Undoing it would take that out of the log.
func isLook(e play.Event) bool {
	tool, _, _ := strings.Cut(string(e.Word), ": ")
	return slices.Contains([]play.Word{play.ToolLook, play.ToolLookAtHand, play.ToolSearch}, play.Word(tool))
}
