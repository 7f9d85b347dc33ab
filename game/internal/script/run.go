package script

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A script's effort is counted rather than timed, so that it fares the same on
// every machine. A decision or a guess at a name costs one for each card in the game.
const maxEffort = 10_000_000

var errTooLong = errors.New("wanted the script to end, found that it takes too many decisions")

// run is a scenario being played.
type run struct {
	*scenario
	ctx     context.Context
	game    *rules.Game
	ahead   []Step // the steps after the current one
	queues  [play.MaxSeats][]*answer
	cards   map[play.ID]*card.Card // every card, token and copy that there has been
	ids     []play.ID              // the same, in order of appearance
	names   map[play.ID][]string   // what a script may call each, the usual name first
	tokens  map[play.ID]bool
	named   map[play.ID]bool // those with labels
	offered []play.Ref       // the cards that the current resolution has offered to cast

	stepsBegun int
	effort     int
	retrying   bool // the pending declaration has been refused

	tracer *tracer // nil unless the run is a Trace
}

func (s *scenario) run(ctx context.Context, catalog *rules.Catalog) error {
	return s.follow(ctx, catalog, s.script, nil)
}

func (s *scenario) follow(ctx context.Context, catalog *rules.Catalog, script []Step, t *tracer) error {
	game, err := rules.FromPosition(catalog, s.position)
	if err != nil {
		return &yamltree.Error{Line: s.line, Cause: err.Error()}
	}
	r := &run{
		scenario: s, ctx: ctx, game: game, tracer: t,
		cards: map[play.ID]*card.Card{}, names: map[play.ID][]string{},
		tokens: map[play.ID]bool{}, named: map[play.ID]bool{},
	}
	for _, p := range s.position.Cards {
		r.meet(p.Ref, p.Card)
	}
	for _, id := range s.labels {
		r.named[id] = true
	}
	for i, step := range script {
		r.ahead = script[i+1:]
		if err := r.take(step); err != nil {
			if _, located := errors.AsType[*yamltree.Error](err); located {
				return err
			}
			return &yamltree.Error{Line: step.line, Cause: err.Error()}
		}
	}
	return nil
}

func (r *run) take(s Step) (err error) {
	if !s.isAnswer() {
		err = r.settle() // the position itself may ask which legend to keep
	}
	if err == nil {
		err = s.do(r)
	}
	if r.effort > maxEffort {
		return errTooLong // whatever came of a search that was cut short
	}
	return err
}

// spend counts one piece of work, and reports whether the script may go on.
func (r *run) spend() bool {
	const least = 100
	r.effort += max(len(r.ids), least)
	return r.effort <= maxEffort && r.ctx.Err() == nil
}

// apply gives the engine one answer.
func (r *run) apply(a play.Answer) error {
	a, err := r.traced(a)
	if err != nil {
		return err
	}
	if err := r.game.Apply(a); err != nil {
		return err
	}
	return r.observe()
}

func (r *run) observe() error {
	r.retrying = false
	for _, e := range r.game.Events() {
		r.meet(e.Object, e.Card)
		if e.Kind == play.StepBegan {
			r.stepsBegun++
		}
	}
	if r.game.Decision().Question == play.Priority {
		r.offered = nil
	}
	if len(r.game.Battlefield()) > maxCards {
		return fmt.Errorf("wanted at most %d permanents, found %d", maxCards, len(r.game.Battlefield()))
	}
	if !r.spend() {
		return errTooLong
	}
	return nil
}

// act gives the engine an answer, and then answers the questions that follow from it.
func (r *run) act(a play.Answer) error {
	if err := r.apply(a); err != nil {
		return err
	}
	return r.settle()
}

// settle answers questions until a player has priority or must declare, or the game is over.
func (r *run) settle() error {
	for !r.asks(play.Priority, play.Attackers, play.Blockers, play.GameOver) {
		a, err := r.answerQuestion()
		if err == nil {
			err = r.apply(a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) asks(questions ...play.Question) bool {
	return slices.Contains(questions, r.game.Decision().Question)
}
