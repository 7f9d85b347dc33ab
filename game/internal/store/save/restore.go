package save

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Restore returns an engine at the decision that followed some number of moves.
// If today's rules do not play the moves as they were recorded, it stops at the
// last decision that matches, and reached is less than asked for.
func (g *Game) Restore(moves int) (engine *rules.Game, reached int, err error) {
	engine, from, err := g.latestStart(moves)
	if err != nil {
		return nil, 0, err
	}
	start := engine.Clone()
	if reached = g.follow(engine, from, moves); reached < moves {
		engine = start // the move that did not match may have changed the other
		g.follow(engine, from, reached)
	}
	return engine, reached, nil
}

// latestStart starts an engine from the last checkpoint that it accepts, or else from the deal.
func (g *Game) latestStart(moves int) (engine *rules.Game, from int, err error) {
	for _, c := range slices.Backward(g.checkpointsUntil(moves)) {
		var position play.Position
		if position, err = c.position(g.Table); err != nil {
			continue
		}
		if engine, err = rules.FromPosition(pool.Catalog(), position); err == nil {
			return engine, c.moves, nil
		}
	}
	if g.staged() {
		return nil, 0, err
	}
	if engine, err = g.deal(); err == nil && !slices.Equal(engine.Events(), g.Events[:g.EventsAfter(0)]) {
		return nil, 0, errors.New("this release does not deal its cards as they were saved")
	}
	return engine, 0, err
}

// follow plays recorded moves for as long as they bring about the recorded events.
func (g *Game) follow(engine *rules.Game, from, to int) (reached int) {
	defer func() { _ = recover() }() // a move that breaks the engine does not match either
	for reached = from; reached < to; reached++ {
		m, pending := &g.Moves[reached], engine.Decision()
		if !m.Concedes && (m.Seat != pending.Seat || m.Question != pending.Question) {
			break
		}
		if m.put(engine) != nil || !slices.Equal(engine.Events(), g.Events[m.events:g.EventsAfter(reached+1)]) {
			break
		}
	}
	return reached
}
