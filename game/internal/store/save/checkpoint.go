package save

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// checkpoint is the game as it stood after some number of moves. It stays in
// its written form, since most are saved over and over and never read.
type checkpoint struct {
	moves int
	line  []byte
}

type positionLine struct {
	Position filePosition `json:"position"`
}

var positionOpening = []byte(`{"position":`)

func (r *roster) newCheckpoint(moves int, p *play.Position) checkpoint {
	line, _ := json.Marshal(positionLine{*r.positionOf(p)}) // it holds nothing that JSON cannot
	return checkpoint{moves, line}
}

func (c checkpoint) position(g *Game) (play.Position, error) {
	var line positionLine
	if json.Unmarshal(c.line, &line) != nil {
		return play.Position{}, fmt.Errorf("%w: a position makes no sense", errEdited)
	}
	d := decoder{chairs: len(g.Table.Chairs), roster: g.roster}
	position := d.position(&line.Position, g.Table)
	return *position, d.err
}

// keepCheckpoint notes the first quiet moment of each turn.
func (g *Game) keepCheckpoint(engine *rules.Game) {
	since := 0
	if n := len(g.checkpoints); n > 0 {
		since = g.EventsAfter(g.checkpoints[n-1].moves)
	}
	if !slices.ContainsFunc(g.Events[since:], beginsTurn) {
		return
	}
	if position, quiet := engine.Position(); quiet {
		g.checkpoints = append(g.checkpoints, g.roster.newCheckpoint(len(g.Moves), &position))
	}
}

func (g *Game) checkpointsUntil(moves int) []checkpoint {
	n, _ := slices.BinarySearchFunc(g.checkpoints, moves+1, func(c checkpoint, moves int) int {
		return c.moves - moves
	})
	return g.checkpoints[:n]
}

// staged reports whether the game began from a position.
func (g *Game) staged() bool { return len(g.checkpointsUntil(0)) > 0 }
