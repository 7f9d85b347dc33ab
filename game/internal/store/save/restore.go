package save

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// RestorePanic is the error for a panic in Restore. It is a bug, and says nothing about the save.
type RestorePanic struct {
	// Report is the game up to the move that the engine failed on, with the Fault.
	Report Game
}

func (p *RestorePanic) Error() string {
	return "a fault in Kitchen Table stopped it from being restored: " + p.Report.Fault.Message
}

// Restore returns an engine at the decision that followed some number of moves.
// If today's rules do not play the moves as they were recorded, it stops at the
// last decision that matches, and reached is less than asked for. If the engine
// panics, the error is a *RestorePanic.
func (g *Game) Restore(moves int) (engine *rules.Game, reached int, err error) {
	r := restorer{game: g, oldest: firstRelease}
	return r.restore(moves)
}

// restorer plays a record's moves again.
type restorer struct {
	game   *Game
	oldest release // that may have made any of the moves

	engine  *rules.Game
	reached int   // moves have matched
	playing *Move // while the engine has it
}

func (r *restorer) restore(moves int) (engine *rules.Game, reached int, err error) {
	defer func() {
		if value := recover(); value != nil {
			report := r.game.Until(r.reached)
			report.Fault = &Fault{Message: fmt.Sprint(value), Stack: string(debug.Stack()), Move: r.playing}
			engine, reached, err = nil, 0, &RestorePanic{report}
		}
	}()
	if err := r.start(moves); err != nil {
		return nil, 0, err
	}
	start, from := r.engine.Clone(), r.reached
	r.follow(moves)
	if r.reached < moves {
		matched := r.reached
		r.engine, r.reached = start, from // the move that did not match may have changed the other
		r.follow(matched)
	}
	return r.engine, r.reached, nil
}

// start starts an engine from the last checkpoint that it accepts, or else from the deal.
func (r *restorer) start(moves int) (err error) {
	g := r.game
	catalog, err := g.catalog()
	if err != nil {
		return fmt.Errorf("this release cannot play its cards: %w", err)
	}
	for _, c := range slices.Backward(g.checkpointsUntil(moves)) {
		r.reached = c.moves
		var position play.Position
		if position, err = c.position(g); err != nil {
			continue
		}
		if r.engine, err = rules.FromPosition(catalog, position); err == nil {
			return nil
		}
	}
	r.reached = 0
	if g.staged() {
		return err
	}
	if r.engine, err = g.deal(); err == nil && !r.arrives(g.Events[:g.EventsAfter(0)], 0) {
		return errors.New("this release does not deal its cards as they were saved")
	}
	return err
}

// follow plays recorded moves for as long as they bring about the recorded events.
func (r *restorer) follow(to int) {
	for r.reached < to && r.matches(r.reached) {
		r.reached++
	}
	r.playing = nil
}

func (r *restorer) matches(move int) bool {
	g := r.game
	r.playing = &g.Moves[move]
	if !r.playing.answers(r.engine.Decision()) || r.playing.put(r.engine) != nil {
		return false
	}
	return r.arrives(g.Events[g.EventsAfter(move):g.EventsAfter(move+1)], move+1)
}

// arrives reports whether the engine has brought about the events that were recorded before the next move.
// On the way it answers any new question that the record shows was not asked.
func (r *restorer) arrives(recorded []play.Event, next int) bool {
	for range mostUnasked {
		var agrees bool
		if recorded, agrees = r.oldest.strike(recorded, r.engine.Events()); !agrees {
			return false
		}
		pending := r.engine.Decision()
		passedOver := len(recorded) > 0 || next < len(r.game.Moves) && !r.game.Moves[next].answers(pending)
		if r.oldest.asks(pending.Question) || !passedOver {
			return len(recorded) == 0
		}
		if r.engine.Apply(unaskedAnswer(r.engine)) != nil {
			return false
		}
	}
	return false
}

// mostUnasked bounds the questions answered between two moves, in case the answers go round in a circle.
const mostUnasked = 1000

func (m *Move) answers(d play.Decision) bool {
	return m.Concedes || m.Seat == d.Seat && m.Question == d.Question
}
