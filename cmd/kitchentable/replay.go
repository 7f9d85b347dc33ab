package main

import (
	"io"

	"github.com/kitchentable-game/kitchentable/game"
)

type replayCommand struct {
	File string `arg:"" help:"A save, or the report of a fault."`
}

// Run prints the log. For a report it also tries the fault again, and fails if that recurs.
func (cmd replayCommand) Run(out io.Writer) error {
	return blameOptions(game.PrintLog(out, cmd.File))
}
