package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// seated is a game with one player in a seat, and another in all the rest.
func seated(setup rules.Setup, seat play.Seat, one, rest *ai.Player) arena.Game {
	game := arena.Game{Setup: setup, Players: slices.Repeat([]*ai.Player{rest}, len(setup.Players))}
	game.Players[seat] = one
	return game
}

// round plays one deal with the challenger in each seat in turn, so that luck cancels, and returns the games that it won.
func round(setup rules.Setup, challenger, field *ai.Player) (won play.Seats, err error) {
	for seat := range play.Seat(len(setup.Players)) {
		outcome := seated(setup, seat, challenger, field).Play(context.Background())
		if outcome.Err != nil {
			return 0, fmt.Errorf("seed %d: %w", setup.Seed, outcome.Err)
		}
		if outcome.Winner == seat {
			won |= seat.Set()
		}
	}
	return won, nil
}

type matchCommand struct {
	Challenger ai.Level `arg:""`
	Field      ai.Level `arg:""`
	tableFlags
	Games    int     `default:"1000"`
	Effort   int     `default:"100" help:"Percent of hard's search budget."`
	Workers  int     `default:"1" help:"Games played at once."`
	Set      changes `placeholder:"WEIGHT=VALUE" help:"Change the challenger's weights, if it is easy or normal."`
	FieldSet changes `placeholder:"WEIGHT=VALUE" help:"Change the other seats' weights likewise."`
}

func (c matchCommand) Run() error {
	weights, errSet := c.Set.weights()
	fieldWeights, errField := c.FieldSet.weights()
	if err := errors.Join(errSet, errField); err != nil {
		return err
	}
	began, rounds := time.Now(), make([]play.Seats, c.Games/c.Seats)
	var next atomic.Int64
	var workers errgroup.Group
	for range c.Workers {
		workers.Go(func() (err error) {
			challenger := ai.New(c.Challenger, ai.Options{Effort: c.Effort, Workers: 1, Weights: weights})
			field := ai.New(c.Field, ai.Options{Effort: c.Effort, Workers: 1, Weights: fieldWeights})
			for n := int(next.Add(1) - 1); n < len(rounds) && err == nil; n = int(next.Add(1) - 1) {
				rounds[n], err = round(c.deal(n), challenger, field)
			}
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	c.report(rounds)
	fmt.Printf("%.0f s\n", time.Since(began).Seconds())
	return nil
}

func (c matchCommand) report(rounds []play.Seats) {
	var all rate
	set := c.chairs()
	byDeck := make([]rate, len(set))
	for n, won := range rounds {
		for seat, deck := range c.decksOf(n) {
			all.count(won.Has(play.Seat(seat)))
			byDeck[deck].count(won.Has(play.Seat(seat)))
		}
	}
	for i, chair := range set {
		if len(set) <= len(box) {
			fmt.Printf("%-6s %v\n", chair.Name, byDeck[i])
		}
	}
	fmt.Printf("%-6s %v\n", "all", all)
}

type rate struct{ wins, games int }

func (r *rate) count(won bool) {
	r.games++
	if won {
		r.wins++
	}
}

func (r rate) percent() float64 { return 100 * float64(r.wins) / float64(max(r.games, 1)) }

func (r rate) String() string {
	low, high := arena.Interval(r.wins, r.games)
	return fmt.Sprintf("%.1f%% (%.1f–%.1f) of %d", r.percent(), 100*low, 100*high, r.games)
}
