package save

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
)

// BetweenGames reports that the game is over and its match is not.
func (s Summary) BetweenGames() bool {
	return s.Over && s.Table.IsMatch() && !s.Table.Scored(s.Winner).Decided()
}

// NextTable is where the match goes on after this game, once someone has been chosen to start.
func (g *Game) NextTable() setup.Table {
	next := g.Table
	next.Chairs, next.Match = slices.Clone(next.Chairs), next.Scored(g.Summary().Winner)
	// After a draw the same player chooses again (rule 103.1), and in the first game that was the one who started.
	if next.Match.Chooser == 0 {
		next.Match.Chooser = 1
		if first := slices.IndexFunc(g.Events, beginsTurn); first >= 0 {
			next.Match.Chooser += int(g.Events[first].Seat)
		}
	}
	return next
}
