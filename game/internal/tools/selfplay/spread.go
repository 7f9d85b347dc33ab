package main

import (
	"context"
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type spreadCommand struct {
	Level ai.Level `arg:""`
	tableFlags
	Games  int     `default:"1000"`
	Idle   int     `default:"4" help:"Rounds for which the slow seat only plays lands. After them it plays as easy."`
	Effort int     `default:"100" help:"Percent of hard's search budget."`
	Set    changes `placeholder:"WEIGHT=VALUE" help:"Change the other seats' weights, if they are easy or normal."`
}

// Run seats a slow starter in each chair in turn, and prints how the table treats it.
func (c spreadCommand) Run() error {
	weights, err := c.Set.weights()
	if err != nil {
		return err
	}
	beginner, field := ai.New(ai.Easy, ai.Options{}), ai.New(c.Level, ai.Options{Effort: c.Effort, Workers: 1, Weights: weights})
	var all spread
	for n := range c.Games {
		w := witness{spread: &all, slow: play.Seat(n % c.Seats), idle: c.Idle}
		game := seated(c.deal(n/c.Seats), w.slow, beginner, field)
		game.Watch, game.Apply = w.watch, w.apply
		outcome := game.Play(context.Background())
		if outcome.Err != nil {
			return fmt.Errorf("seed %d: %w", game.Setup.Seed, outcome.Err)
		}
		w.sumUp(outcome)
	}
	all.print()
	return nil
}

const (
	earlyRounds = 6  // a player who is out within them has hardly played
	healthyLife = 15 // a player with as much has hardly been touched
)

// spread is how a table shared out its attacks, over many games.
type spread struct {
	games, rounds, turns           int // rounds are the slow seat's
	early, first, singledOut       rate
	damage                         int // by the other seats' attacks, while there was a choice of player
	toSlow, toWeakest, toStrongest int
}

func (s *spread) print() {
	mean := func(sum int) float64 { return float64(sum) / float64(max(s.games, 1)) }
	share := func(part int) float64 { return rate{part, s.damage}.percent() }
	fmt.Printf("the slow seat lasts %.1f rounds, and a game %.1f turns\n", mean(s.rounds), mean(s.turns))
	fmt.Printf("out within %d rounds: %v\n", earlyRounds, s.early)
	fmt.Printf("first out: %v\n", s.first)
	fmt.Printf("out with all others on %d life or more: %v\n", healthyLife, s.singledOut)
	fmt.Printf("attack damage while it is in: %.0f%% to it, %.0f%% to the weakest opponent, %.0f%% to the strongest\n",
		share(s.toSlow), share(s.toWeakest), share(s.toStrongest))
}

// witness follows one game.
type witness struct {
	*spread
	slow play.Seat
	idle int

	round                        int // the turns that the slow seat has begun
	weakest, strongest           play.Seat
	out, wasFirst, wasSingledOut bool
}

// apply holds the slow seat's spells back.
func (w *witness) apply(g *rules.Game, answer play.Answer) error {
	if g.Decision().Seat == w.slow && w.round <= w.idle && answer.Play.Action == play.Cast {
		answer = play.Answer{}
	}
	return g.Apply(answer)
}

func (w *witness) watch(g *rules.Game) {
	for _, e := range g.Events() {
		switch {
		case w.out:
			return
		case e.Kind == play.TurnBegan:
			w.beginTurn(g, e.Seat)
		case e.Kind == play.Damaged && e.Other.IsPlayer() && g.Turn().Step == play.CombatDamage:
			w.countDamage(g, e.Other.Seat(), e.Amount)
		case e.Kind == play.Lost && e.Seat == w.slow:
			w.out, w.wasFirst = true, g.Alive().Len() == g.Seats()-1
			w.wasSingledOut = w.wasFirst && allHealthy(g)
		}
	}
}

func allHealthy(g *rules.Game) bool {
	for seat := range g.Alive().All {
		if g.Player(seat).Life < healthyLife {
			return false
		}
	}
	return true
}

// beginTurn ranks the active player's opponents as an onlooker would, not as the AI does:
// by life plus their creatures' power and toughness.
func (w *witness) beginTurn(g *rules.Game, active play.Seat) {
	if active == w.slow {
		w.round++
	}
	var strength [play.MaxSeats]int
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		strength[o.Controller] += o.Power + o.Toughness
	}
	w.weakest, w.strongest = play.NoSeat, play.NoSeat
	for seat := range (g.Alive() &^ active.Set()).All {
		strength[seat] += g.Player(seat).Life
		if w.weakest == play.NoSeat || strength[seat] < strength[w.weakest] {
			w.weakest = seat
		}
		if w.strongest == play.NoSeat || strength[seat] >= strength[w.strongest] {
			w.strongest = seat
		}
	}
}

func (w *witness) countDamage(g *rules.Game, to play.Seat, amount int) {
	if g.Turn().Active == w.slow || w.weakest == w.strongest {
		return
	}
	w.damage += amount
	if to == w.slow {
		w.toSlow += amount
	}
	switch to { //nolint:exhaustive // seats are not kinds
	case w.weakest:
		w.toWeakest += amount
	case w.strongest:
		w.toStrongest += amount
	}
}

func (w *witness) sumUp(outcome arena.Outcome) {
	w.games, w.rounds, w.turns = w.games+1, w.rounds+w.round, w.turns+outcome.Turns
	w.early.count(w.out && w.round <= earlyRounds)
	w.first.count(w.wasFirst)
	w.singledOut.count(w.wasSingledOut)
}
