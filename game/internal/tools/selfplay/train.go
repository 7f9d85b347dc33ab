package main

import (
	"context"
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

type trainCommand struct {
	Out    string `arg:"" help:"Where to write the network: game/internal/ai/odds/network.bin."`
	Games  int    `default:"40000" help:"Half are mirror duels, and one in ten has five seats."`
	Epochs int    `default:"4"`
	Seed   uint64 `default:"77"`
}

func (c trainCommand) Run() error {
	player, reader := ai.New(ai.Normal, ai.Options{}), odds.NewReader()
	var games []odds.Record
	for n := range c.Games {
		const cycle = 10
		table := tableFlags{Decks: []string{"box"}, Seats: 2, Mirror: n%2 == 1, Seed: ai.Seed(c.Seed, n%cycle)}
		if n%cycle == 0 {
			table.Seats = play.MaxSeats
		}
		game, err := record(table.deal(n/cycle), player, reader)
		if err != nil {
			return err
		}
		if game.Winner != play.NoSeat {
			games = append(games, game)
		}
	}
	heldOut := games[:len(games)/20]
	network := odds.Train(games[len(heldOut):], c.Epochs, rand.New(rand.NewPCG(c.Seed, 0)), func(n *odds.Network) {
		fmt.Printf("loss on %d held-out games: %.4f\n", len(heldOut), n.Loss(heldOut))
	})
	data, err := network.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(c.Out, data, 0o644)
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
