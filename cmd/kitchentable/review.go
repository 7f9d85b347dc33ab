package main

import (
	"context"
	"io"

	"github.com/kitchentable-game/kitchentable/game"
)

type reviewCommand struct {
	File string `arg:"" help:"A save."`
	JSON bool   `help:"Print JSON."`
}

func (c reviewCommand) Run(out io.Writer) error {
	options := game.ReviewOptions{JSON: c.JSON}
	if showsProgress() {
		const steps = 100
		step, shown := progressBar(steps), 0
		options.Progress = func(done float64) {
			for ; shown < int(steps*done); shown++ {
				step()
			}
		}
	}
	return blameOptions(game.PrintReview(context.Background(), out, c.File, options))
}
