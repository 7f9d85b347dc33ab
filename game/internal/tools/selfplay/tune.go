package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
)

type tuneCommand struct {
	tableFlags
	Steps int      `default:"5000"`
	Nudge float64  `default:"0.3" help:"How far a trial moves each weight, as a logarithm."`
	Rate  float64  `default:"0.005" help:"How far a won game moves it."`
	Only  []string `placeholder:"WEIGHT" help:"Tune only these."`
	Set   changes  `placeholder:"WEIGHT=VALUE" help:"Start from these."`
	Box   int      `help:"Deal so many games of the box for each one of --decks."`
	Skip  []string `placeholder:"WEIGHT" help:"Leave these alone."`
}

// Run tunes by simultaneous perturbation (SPSA): each step nudges every weight
// up or down at random, plays that against its opposite, and leans to the winner.
// The weights wander about the best ones, so it prints their mean over all the steps.
func (c tuneCommand) Run() error {
	start, err := c.Set.weights()
	if err != nil {
		return err
	}
	weights, dice := *start, rand.New(rand.NewPCG(c.Seed, 0))
	signs := make([]float64, reflect.TypeFor[worth.Weights]().NumField())
	means := make([]float64, len(signs)) // of their logarithms
	for step := range c.Steps {
		for i := range signs {
			if name := weightName(i); (len(c.Only) == 0 || slices.Contains(c.Only, name)) && !slices.Contains(c.Skip, name) {
				signs[i] = float64(2*dice.IntN(2) - 1)
			}
		}
		up, down := scaled(weights, signs, c.Nudge), scaled(weights, signs, -c.Nudge)
		lead, err := c.lead(step, &up, &down)
		if err != nil {
			return err
		}
		weights = scaled(weights, signs, c.Rate*float64(lead))
		for i := range means {
			means[i] += math.Log(reflect.ValueOf(weights).Field(i).Float()) / float64(c.Steps)
		}
	}
	for i, mean := range means {
		fmt.Printf("\t%s: %.3g,\n", weightName(i), math.Exp(mean))
	}
	return nil
}

// lead is how many more games one set of weights wins than another on one deal.
// In a duel they play each other; at a big table each plays the tuned weights.
func (c tuneCommand) lead(deal int, up, down *worth.Weights) (int, error) {
	player := func(weights *worth.Weights) *ai.Player {
		return ai.New(ai.Normal, ai.Options{Weights: weights, Brisk: true})
	}
	if deal%(c.Box+1) > 0 {
		c.Decks, deal = []string{"box"}, deal-deal/(c.Box+1)
	} else {
		deal /= c.Box + 1
	}
	if c.Seats == 2 {
		won, err := round(c.deal(deal), player(up), player(down))
		return won.Len() - 1, err
	}
	field := player(nil)
	wonUp, errUp := round(c.deal(deal), player(up), field)
	wonDown, errDown := round(c.deal(deal), player(down), field)
	return wonUp.Len() - wonDown.Len(), errors.Join(errUp, errDown)
}

func weightName(i int) string { return reflect.TypeFor[worth.Weights]().Field(i).Name }

func scaled(weights worth.Weights, signs []float64, by float64) worth.Weights {
	fields := reflect.ValueOf(&weights).Elem()
	for i, sign := range signs {
		fields.Field(i).SetFloat(fields.Field(i).Float() * math.Exp(sign*by))
	}
	return weights
}

// changes are weights by name.
type changes map[string]float64

// weights are the tuned ones, with the changes.
func (c changes) weights() (*worth.Weights, error) {
	weights := worth.Tuned
	for name, value := range c {
		field := reflect.ValueOf(&weights).Elem().FieldByName(name)
		if !field.IsValid() {
			return nil, fmt.Errorf("no weight is named %q", name)
		}
		field.SetFloat(value)
	}
	return &weights, nil
}
