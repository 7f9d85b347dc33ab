package main

import (
	"errors"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// variantFlags are those that play and sim share.
type variantFlags struct {
	Variant    play.Variant `placeholder:"NAME" help:"Play commander, planechase or archenemy. The archenemy is the first seat."`
	OwnPlanes  bool         `help:"In planechase, give each seat a planar deck of its own."`
	FreeForAll bool         `help:"In archenemy, give each seat a scheme deck, and have no team."`
}

// Validate is called by kong. It refuses a flag that would otherwise do nothing.
func (f variantFlags) Validate() error {
	switch {
	case f.OwnPlanes && f.Variant != play.Planechase:
		return errors.New("--own-planes needs --variant planechase")
	case f.FreeForAll && f.Variant != play.Archenemy:
		return errors.New("--free-for-all needs --variant archenemy")
	}
	return nil
}
