package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game"
)

type oracleCommand struct {
	Import oracleImportCommand `cmd:"" help:"Take the cards of a Scryfall bulk file, for every other command to find."`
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
		return nil, badCall{cmp.Or(cards.Err(), errors.New(`no cards have been imported; see "oracle import --help"`))}
	}
	return cards, nil
}
