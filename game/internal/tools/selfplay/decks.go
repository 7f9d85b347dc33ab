package main

import (
	"context"
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/sim"
)

type decksCommand struct {
	Games int    `default:"1000" help:"For each pair of decks."`
	Seed  uint64 `default:"1"`
}

// Run prints a Markdown table of each row's win rate against each column, with normal playing both.
func (c decksCommand) Run() error {
	rates := map[[2]int]rate{}
	for i := range box {
		for j := range i {
			seats := fmt.Sprintf("normal:%s,normal:%s", box[i].Key, box[j].Key)
			result, err := sim.Run(context.Background(), sim.Options{Seats: seats, Games: c.Games, Seed: c.Seed, Workers: 1, Effort: 100})
			if err != nil {
				return err
			}
			rates[[2]int{i, j}], rates[[2]int{j, i}] = rate{result.Wins[0], c.Games}, rate{result.Wins[1], c.Games}
		}
	}
	head, rule := "| |", "|---|"
	for _, deck := range box {
		head, rule = head+" "+deck.Key+" |", rule+"---|"
	}
	fmt.Printf("%s\n%s\n", head, rule)
	for i, deck := range box {
		row := "| " + deck.Key + " |"
		for j := range box {
			if r, played := rates[[2]int{i, j}]; played {
				row += fmt.Sprintf(" %.0f%%", r.percent())
			}
			row += " |"
		}
		fmt.Println(row)
	}
	return nil
}
