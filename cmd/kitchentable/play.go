package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const seatsHelp = "WHO is human, easy, normal, hard or random. " +
	"DECK is white, blue, black, red, green, ring, initiative, two halves as in white+red, or a deck file."

type playCommand struct {
	Seats    string  `xor:"start" placeholder:"WHO:DECK,..." help:"Two to five seats, or else the last table's. ${seats}"`
	Seed     *uint64 `placeholder:"N" help:"The same seed gives the same shuffles."`
	Scenario string  `xor:"start" placeholder:"FILE" help:"Play from the position of a scenario file, as its first player."`
	Load     string  `xor:"start" placeholder:"FILE" help:"Go on with a saved game, or watch a finished one."`
	StandIns bool    `help:"Give people stand-ins, as the AI has, for the cards that they would play by hand."`
	Phones   string  `placeholder:"HOST:PORT" help:"Listen there for phones, and show a code for each person. :0 is every network, on any free port."`
	variantFlags
	windowFlags
}

// Validate is called by kong.
func (cmd playCommand) Validate() error {
	if cmd.Variant != play.NoVariant && (cmd.Load != "" || cmd.Scenario != "") {
		return errors.New("--variant is for a new game; a save or a scenario has its own")
	}
	return cmd.variantFlags.Validate()
}

func (cmd playCommand) Run() error {
	options := game.Options{
		Play: true, Seats: cmd.Seats, Scenario: cmd.Scenario, Load: cmd.Load, Seed: rand.Uint64(),
		StandIns: cmd.StandIns, Phones: cmd.Phones,
		Variant: cmd.Variant, OwnPlanes: cmd.OwnPlanes, FreeForAll: cmd.FreeForAll,
	}
	if cmd.Seed != nil {
		options.Seed = *cmd.Seed
	}
	return cmd.open(options)
}

type menuCommand struct{ windowFlags }

func (cmd menuCommand) Run() error { return cmd.open(game.Options{}) }

type windowFlags struct {
	Size      windowSize `placeholder:"1366x768" help:"The window's size."`
	DumpScene string     `placeholder:"FILE" help:"Rewrite FILE with what is on screen, as JSON, whenever that settles."`
}

func (f windowFlags) open(options game.Options) error {
	options.Size, options.DumpScene = image.Point(f.Size), f.DumpScene
	return blameOptions(game.Run(options))
}

type windowSize image.Point

func (s *windowSize) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	x, errX := strconv.Atoi(width)
	y, errY := strconv.Atoi(height)
	if errX != nil || errY != nil || x <= 0 || y <= 0 {
		return fmt.Errorf("%q is not WIDTHxHEIGHT, as in 1366x768", text)
	}
	*s = windowSize{x, y}
	return nil
}
