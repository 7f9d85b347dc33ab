// Kitchentable is a desktop table for Magic: The Gathering. Run it with no arguments to play, or with --help.
//
// main.go lists the commands. Each is a type in a file of its name, which reads flags and calls package game or decks.
//
// Start at run, which turns a command's error into a message and an exit code, and then at play.go, which opens the
// window. Commands print to the writer that they are given, so that tests can call run as a user would the program.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/kitchentable-game/kitchentable/game"
)

// commands has a field for each command, and each command has a file. Its Run
// method may take an io.Writer, which is standard output.
type commands struct {
	PrintVersion kong.VersionFlag `name:"version" help:"Print the version."`

	Menu     menuCommand     `cmd:"" default:"withargs" help:"Open the menu, as with no command."`
	Play     playCommand     `cmd:"" help:"Go straight to a table."`
	Sim      simCommand      `cmd:"" help:"Play games between AI seats."`
	Replay   replayCommand   `cmd:"" help:"Print a saved game's log."`
	Review   reviewCommand   `cmd:"" help:"Print a saved game's turning points."`
	Cards    cardsCommand    `cmd:"" help:"Print the cards that the table knows."`
	Scenario scenarioCommand `cmd:"" help:"Run scenario files, and report which pass."`
	Lessons  lessonsCommand  `cmd:"" help:"List the lessons, or check them."`
	Deck     deckCommand     `cmd:"" help:"Check or convert a deck file."`
	Oracle   oracleCommand   `cmd:"" help:"Import all of Magic's cards, or see how many are automatic."`
	Version  versionCommand  `cmd:"" help:"Print the version."`
}

// The exit codes besides 0.
const (
	exitFailed  = 1
	exitBadCall = 2
)

// badCall marks an error as the caller's: a wrong argument, or a file that cannot be read.
type badCall struct{ error }

// blameOptions makes a badCall of an error that package game lays on its options.
func blameOptions(err error) error {
	if errors.Is(err, game.ErrBadOption) {
		return badCall{err}
	}
	return err
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	command := func() error { return dispatch(args, stdout, stderr) }
	var err error
	if isUnseen(stderr, len(args) > 0) {
		err = game.WithMessageBox(command)
	} else {
		err = command()
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "kitchentable:", err)
	if errors.As(err, &badCall{}) {
		return exitBadCall
	}
	return exitFailed
}

func dispatch(args []string, stdout, stderr io.Writer) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("kitchentable"),
		kong.Description("A table for Magic: The Gathering, for two to five seats."),
		kong.Vars{"seats": seatsHelp, "version": versionLine()},
		kong.Writers(stdout, stderr),
		kong.BindTo(stdout, (*io.Writer)(nil)),
		kong.KindMapper(reflect.Int, decimal()),
		kong.KindMapper(reflect.Uint64, decimal()),
		kong.Exit(func(int) { helped = true }),
	)
	command, err := parser.Parse(args)
	switch {
	case helped:
		return nil
	case err != nil:
		return badCall{fmt.Errorf("%w (see --help)", err)}
	}
	return command.Run()
}
