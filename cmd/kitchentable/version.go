package main

import (
	"fmt"
	"io"

	"github.com/kitchentable-game/kitchentable/game"
)

type versionCommand struct{}

func versionLine() string { return "kitchentable " + game.Version() }

// Run prints the version.
func (versionCommand) Run(out io.Writer) error {
	_, err := fmt.Fprintln(out, versionLine())
	return err
}
