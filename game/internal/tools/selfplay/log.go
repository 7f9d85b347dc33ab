package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type logCommand struct {
	Level ai.Level `arg:""`
	Deals []int    `arg:"" help:"Which games to deal."`
	tableFlags
	Effort int `default:"100" help:"Percent of hard's search budget."`
}

// Run prints the logs, with the active player's cards before each turn's first main phase.
func (c logCommand) Run() error {
	for _, deal := range c.Deals {
		fmt.Println("Game", deal)
		if err := c.print(deal); err != nil {
			return err
		}
	}
	return nil
}

func (c logCommand) print(deal int) error {
	game, options := arena.Game{Setup: c.deal(deal)}, ai.Options{Effort: c.Effort}
	var names []string
	for _, player := range game.Setup.Players {
		names, game.Players = append(names, player.Name), append(game.Players, ai.New(c.Level, options))
	}
	shown := 0
	game.Watch = func(g *rules.Game) {
		for _, line := range gamelog.Tell(g.Events(), names) {
			fmt.Println(line.Text)
		}
		if turn := g.Turn(); turn.Step == play.Main1 && turn.Number > shown {
			shown = turn.Number
			fmt.Println("   ", describe(g, turn.Active))
		}
	}
	return game.Play(context.Background()).Err
}

func describe(g *rules.Game, seat play.Seat) string {
	var hand, permanents []string
	for _, ref := range g.Cards(seat, card.Hand) {
		hand = append(hand, g.Object(ref).Card.Name)
	}
	lands := 0
	for _, ref := range g.Battlefield() {
		switch o := g.Object(ref); {
		case o.Controller != seat:
		case o.Card.Is(card.Lands):
			lands++
		case o.Card.Is(card.Planeswalkers):
			permanents = append(permanents, fmt.Sprintf("%s %d", o.Card.Name, o.Loyalty))
		case o.Card.Is(card.Creatures):
			permanents = append(permanents, fmt.Sprintf("%s %d/%d", o.Card.Name, o.Power, o.Toughness))
		default:
			permanents = append(permanents, o.Card.Name)
		}
	}
	return fmt.Sprintf("life %d, %d lands; hand: %s; in play: %s",
		g.Player(seat).Life, lands, strings.Join(hand, ", "), strings.Join(permanents, ", "))
}
