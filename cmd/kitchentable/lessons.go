package main

import (
	"io"

	"github.com/kitchentable-game/kitchentable/game"
)

type lessonsCommand struct {
	Check bool `help:"Play every branch of each lesson, and report which pass."`
}

func (cmd lessonsCommand) Run(out io.Writer) error {
	if cmd.Check {
		return game.CheckLessons(out)
	}
	return game.ListLessons(out)
}
