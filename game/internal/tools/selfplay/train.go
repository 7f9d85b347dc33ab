package main

import (
	"context"
	"fmt"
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

// rematches is how many games each table plays, since to compile its cards takes a third as long as a game.
const rematches = 4

// Run plays normal's games, and writes what the network sees of them.
func (c recordCommand) Run() error {
	normal, easy, reader := ai.New(ai.Normal, ai.Options{Brisk: true}), ai.New(ai.Easy, ai.Options{}), odds.NewReader()
	var games []odds.Record
	for n := range c.Games / rematches {
		deal := c.deal(n)
		for again := range rematches {
			deal.Seed, deal.First = ai.Seed(deal.Seed, again), new(play.Seat(again%c.Seats))
			if game, err := record(deal, normal, easy, reader); err != nil {
				fmt.Printf("a game of deal %d is left out: %v\n", n, err)
			} else if game.Winner != play.NoSeat {
				game.Decks = c.deckNames(n)
				games = append(games, game)
			}
		}
	}
	return writeRecords(c.Out, games)
}

// record plays a game, and reads it as each turn begins. Easy takes a turn now and then, since the network is
// also asked about plays that normal would not make.
func record(setup rules.Setup, normal, easy *ai.Player, reader *odds.Reader) (game odds.Record, err error) {
	const lapses = 20
	turn, players := 0, slices.Repeat([]*ai.Player{normal}, len(setup.Players))
	outcome := arena.Game{
		Setup: setup, Players: players,
		Watch: func(g *rules.Game) {
			if _, over := g.Result(); !over && g.Turn().Number > turn {
				turn = g.Turn().Number
				for seat := range players {
					players[seat] = normal
				}
				if ai.Seed(setup.Seed, -turn)%lapses == 0 {
					players[g.Turn().Active] = easy
				}
				game.Players, game.Alive = reader.Read(game.Players, g), append(game.Alive, g.Alive())
			}
		},
		Apply: applyUnlessFreak,
	}.Play(context.Background())
	game.Winner, game.Players = outcome.Winner, slices.Clone(game.Players)
	return game, outcome.Err
}

// applyUnlessFreak gives up a game whose tokens have run away. It would take minutes, and teach nothing.
func applyUnlessFreak(g *rules.Game, answer play.Answer) error {
	const freak = 300
	if field := g.Battlefield(); len(field) > freak {
		return fmt.Errorf("%d permanents, the newest %s", len(field), g.Object(field[len(field)-1]).Card.Name)
	}
	return g.Apply(answer)
}

type trainCommand struct {
	Out string `arg:"" help:"Where to write the network: game/internal/ai/odds/network.bin."`
	trainingFlags
}

// Run prints the loss on held-out games after each pass.
func (c trainCommand) Run() error {
	games, heldOut, err := readLessons[odds.Record](c.trainingFlags)
	if err != nil {
		return err
	}
	return writeNetwork(c.Out, odds.Train(games, c.Epochs, c.dice(), func(n *odds.Network) {
		printScores("loss on each file's held-out games:", heldOut, n.Loss)
	}))
}
