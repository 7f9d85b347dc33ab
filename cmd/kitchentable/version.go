package main

import (
	"fmt"
	"io"

	"github.com/kitchentable-game/kitchentable/game"
)

type versionCommand struct{}

// Run prints the version.
func (versionCommand) Run(out io.Writer) error {
	_, err := fmt.Fprintln(out, "kitchentable", game.Version())
	return err
}
