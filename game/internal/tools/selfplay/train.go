package main

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type recordCommand struct {
	Out string `arg:"" help:"Where to write the games."`
	tableFlags
	Games int `default:"10000"`
}

// Run plays normal's games, and writes what the network sees of them.
func (c recordCommand) Run() error {
	player, reader := ai.New(ai.Normal, ai.Options{Brisk: true}), odds.NewReader()
	var games []odds.Record
	for n := range c.Games {
		if game, err := record(c.deal(n), player, reader); err != nil {
			fmt.Printf("game %d is left out: %v\n", n, err)
		} else if game.Winner != play.NoSeat {
			games = append(games, game)
		}
	}
	file, err := os.Create(c.Out)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(games), file.Close())
}

// record plays a game, and reads it as each turn begins.
func record(setup rules.Setup, player *ai.Player, reader *odds.Reader) (game odds.Record, err error) {
	turn := 0
	outcome := arena.Game{
		Setup: setup, Players: slices.Repeat([]*ai.Player{player}, len(setup.Players)),
		Watch: func(g *rules.Game) {
			if _, over := g.Result(); !over && g.Turn().Number > turn {
				turn = g.Turn().Number
				game.Players, game.Alive = reader.Read(game.Players, g), append(game.Alive, g.Alive())
			}
		},
	}.Play(context.Background())
	game.Winner, game.Players = outcome.Winner, slices.Clone(game.Players)
	return game, outcome.Err
}

type trainCommand struct {
	Out     string   `arg:"" help:"Where to write the network: game/internal/ai/odds/network.bin."`
	Records []string `arg:"" help:"Files that the record command wrote."`
	Epochs  int      `default:"4"`
	Seed    uint64   `default:"77"`
}

// Run holds a twentieth of each file's games out, and prints the loss on them after each pass.
func (c trainCommand) Run() error {
	var games []odds.Record
	heldOut := make([][]odds.Record, len(c.Records))
	for i, path := range c.Records {
		some, err := readRecords(path)
		if err != nil {
			return err
		}
		heldOut[i] = some[:len(some)/20]
		games = append(games, some[len(heldOut[i]):]...)
	}
	network := odds.Train(games, c.Epochs, rand.New(rand.NewPCG(c.Seed, 0)), func(n *odds.Network) {
		fmt.Print("loss on each file's held-out games:")
		for _, some := range heldOut {
			fmt.Printf(" %.4f", n.Loss(some))
		}
		fmt.Println()
	})
	data, err := network.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(c.Out, data, 0o644)
}

func readRecords(path string) (games []odds.Record, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	err = gob.NewDecoder(file).Decode(&games)
	return games, errors.Join(err, file.Close())
}
