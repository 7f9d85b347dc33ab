package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var box = decks.Box()

// tableFlags say what games are dealt.
type tableFlags struct {
	Seats  int    `default:"2" help:"Players at the table."`
	Mirror bool   `help:"Give every seat the same deck."`
	Seed   uint64 `default:"1"`
	Decks  string `default:"box" enum:"box,themed,pool" help:"The box's five decks, the themed ones, or five that hold every card beyond the box."`
}

var deckSets = map[string][]decks.Deck{"box": box, "themed": decks.Themed(), "pool": arena.PoolDecks()}

// deal is the nth game. Deals go through every order of the decks.
func (t tableFlags) deal(n int) rules.Setup {
	set := deckSets[t.Decks]
	first := play.Seat(n / len(set) % t.Seats)
	setup := rules.Setup{Catalog: pool.Catalog(), Seed: ai.Seed(t.Seed, n), First: &first}
	step := 1 + n/(len(set)*t.Seats)%(len(set)-1)
	if t.Mirror {
		step = 0
	}
	for seat := range t.Seats {
		deck := set[(n+seat*step)%len(set)]
		setup.Players = append(setup.Players, rules.Player{Name: fmt.Sprint(deck.Key, seat+1), Deck: deck.Cards})
	}
	return setup
}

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
	byDeck := map[string]*rate{}
	for _, deck := range deckSets[c.Decks] {
		byDeck[deck.Key] = new(rate)
	}
	for n, won := range rounds {
		for seat, player := range c.deal(n).Players {
			all.count(won.Has(play.Seat(seat)))
			byDeck[player.Name[:len(player.Name)-1]].count(won.Has(play.Seat(seat)))
		}
	}
	for _, deck := range deckSets[c.Decks] {
		fmt.Printf("%-6s %v\n", deck.Key, byDeck[deck.Key])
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
