package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game"
)

type oracleCommand struct {
	Import oracleImportCommand `cmd:"" help:"Take the cards of a Scryfall bulk file, for every other command to find."`
	Fetch  oracleFetchCommand  `cmd:"" help:"Download all cards' text from scryfall.com (about 25 MB), and import it."`
	Report oracleReportCommand `cmd:"" help:"Say how many of the imported cards are automatic, and what keeps the rest from it."`
}

type oracleImportCommand struct {
	File string `arg:"" help:"Scryfall's oracle_cards or default_cards, as JSON Lines or an array, gzipped or not; - for standard input."`
}

func (c oracleImportCommand) Run(stdout io.Writer) error {
	file := os.Stdin
	if c.File != "-" {
		var err error
		if file, err = os.Open(c.File); err != nil {
			return badCall{err}
		}
		defer func() { _ = file.Close() }() // nothing was written
	}
	summary, err := game.ImportCards(file)
	if err != nil {
		return badCall{fmt.Errorf("%s was not imported: %w", c.File, err)}
	}
	return printImport(stdout, summary)
}

type oracleFetchCommand struct{}

// Run keeps what has arrived if it is interrupted, and the next goes on from there.
func (oracleFetchCommand) Run(stdout io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	summary, err := game.FetchCards(ctx, downloadBar())
	if errors.Is(err, context.Canceled) {
		return errors.New(`stopped; "oracle fetch" goes on from here`)
	}
	if err != nil {
		return fmt.Errorf("the cards were not fetched: %w", err)
	}
	return printImport(stdout, summary)
}

func printImport(stdout io.Writer, summary oraclefile.Summary) error {
	report := fmt.Sprintf("Imported %s.\n", counted(summary.Cards, "card"))
	if summary.Skipped > 0 {
		report += fmt.Sprintf("Skipped %s that made no sense:\n", counted(summary.Skipped, "row"))
	}
	for _, reason := range summary.Reasons {
		report += "  " + reason + "\n"
	}
	if more := summary.Skipped - len(summary.Reasons); more > 0 {
		report += fmt.Sprintf("  and %d more\n", more)
	}
	_, err := io.WriteString(stdout, report)
	return err
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// importedCards are the player's cards, for a command that is no use without them.
func importedCards() (*oraclefile.Cards, error) {
	cards := game.Cards()
	if len(cards.Names()) == 0 {
		none := errors.New(`no cards have been imported; use "oracle fetch" or "oracle import"`)
		return nil, badCall{cmp.Or(cards.Err(), none)}
	}
	return cards, nil
}
