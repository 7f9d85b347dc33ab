// Selfplay is the AI's workbench. It measures one player against another over
// paired games and how a table spreads its attacks, tunes the weights, and prints whole games to read.
//
//	go run ./game/internal/tools/selfplay --help
//
// main.go lists the commands, and each is in a file of its name, but for record, which is in train.go. Start at
// match.go, and at table.go, whose flags say what games are dealt. records.go has the files that the networks learn from.
package main

import (
	"os"
	"runtime/pprof"

	"github.com/alecthomas/kong"
)

type commands struct {
	Profile string `placeholder:"FILE" help:"Write a profile of processor time."`

	Census censusCommand `cmd:"" help:"Count what a level does in many games."`
	Match  matchCommand  `cmd:"" help:"Measure a challenger against a table of one level."`
	Spread spreadCommand `cmd:"" help:"Measure how a table of one level treats a slow starter."`
	Decks  decksCommand  `cmd:"" help:"Print each deck's win rate against each other."`
	Tune   tuneCommand   `cmd:"" help:"Improve the weights by self-play, and print them."`
	Record recordCommand `cmd:"" help:"Record games to train on."`
	Train  trainCommand  `cmd:"" help:"Train the network that hard estimates its chances with."`
	Tells  tellsCommand  `cmd:"" help:"Train the network that hard guesses at hands with."`
	Review reviewCommand `cmd:"" help:"Measure the review of a game."`
	Log    logCommand    `cmd:"" help:"Print the logs of games."`
}

func main() {
	var flags commands
	command := kong.Parse(&flags, kong.Name("selfplay"))
	if flags.Profile != "" {
		file, err := os.Create(flags.Profile)
		command.FatalIfErrorf(err)
		command.FatalIfErrorf(pprof.StartCPUProfile(file))
		defer pprof.StopCPUProfile()
	}
	command.FatalIfErrorf(command.Run())
}
