package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/tells"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type tellsCommand struct {
	Record recordHandsCommand `cmd:"" help:"Record hands, and what could be seen of their holders."`
	Train  trainTellsCommand  `cmd:"" help:"Train the network on those."`
}

type recordHandsCommand struct {
	Out string `arg:"" help:"Where to write the hands."`
	tableFlags
	Games int `default:"10000"`
}

// Run plays normal's games. Easy takes a seat in some, since people too hold cards that they could have played.
func (c recordHandsCommand) Run() error {
	const lapses = 4
	normal, easy, reader := ai.New(ai.Normal, ai.Options{}), ai.New(ai.Easy, ai.Options{}), tells.NewReader()
	var hands []tells.Hand
	for n := range c.Games {
		game := seated(c.deal(n), 0, normal, normal)
		if ai.Seed(c.Seed, -n)%lapses == 0 {
			game.Players[0] = easy
		}
		hands = appendHands(hands, game, reader)
	}
	return writeRecords(c.Out, hands)
}

// appendHands plays a game, and reads a hand now and then when another player has something to decide.
func appendHands(hands []tells.Hand, game arena.Game, reader *tells.Reader) []tells.Hand {
	dice := rand.New(rand.NewPCG(game.Setup.Seed, 0))
	game.Apply = applyUnlessFreak
	game.Watch = func(g *rules.Game) {
		seat, question := g.Asking()
		idle := question == play.GameOver || question == play.Priority && (policy.AlwaysPasses(g, seat) || len(g.Plays(nil)) == 0)
		others := slices.Collect((g.Alive() &^ seat.Set()).All)
		if idle || dice.IntN(2*g.Seats()) > 0 {
			return
		}
		if holder := others[dice.IntN(len(others))]; g.Player(holder).HandSize > 0 {
			hands = append(hands, reader.Read(g, holder))
		}
	}
	if outcome := game.Play(context.Background()); outcome.Err != nil {
		fmt.Printf("a game was cut short: %v\n", outcome.Err)
	}
	return hands
}

type trainTellsCommand struct {
	Out string `arg:"" help:"Where to write the network: game/internal/ai/tells/network.bin."`
	trainingFlags
}

// Run prints how well the network guesses held-out hands after each pass.
func (c trainTellsCommand) Run() error {
	hands, heldOut, err := readLessons[tells.Hand](c.trainingFlags)
	if err != nil {
		return err
	}
	return writeNetwork(c.Out, tells.Train(hands, c.Epochs, c.dice(), func(n *tells.Network) {
		printScores("insight into each file's held-out hands:", heldOut, n.Insight)
	}))
}
