package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type deckCommand struct {
	Check   deckCheckCommand   `cmd:"" help:"Read a deck file, and say whether it can be played."`
	Convert deckConvertCommand `cmd:"" help:"Print a deck file in another format."`
}

type deckArgument struct {
	File  string `arg:"" help:"A deck file in any format, - for standard input, or a ready deck, as in red, ring or white+red."`
	Draft bool   `help:"It is a drafted deck: 40 cards, any number of copies, and a sideboard of any size."`
}

func (a deckArgument) read() (list deckfile.List, err error) {
	reader := deckfile.Reader{Draft: a.Draft, Cards: game.Cards()}
	if a.File == "-" {
		list, err = reader.Read(os.Stdin, "")
	} else {
		list, err = reader.Open(a.File)
	}
	if deck, ok := decks.Find(strings.ToLower(a.File)); ok && errors.Is(err, fs.ErrNotExist) {
		deck.Draft = a.Draft
		return reader.Of(deck), nil
	}
	if err == nil && len(list.Unknown) > 0 {
		err = reader.Cards.Err()
	}
	if err != nil {
		return list, badCall{err}
	}
	return list, nil
}

type deckCheckCommand struct {
	deckArgument
	JSON    bool         `help:"Print what was read as JSON."`
	Variant play.Variant `placeholder:"NAME" help:"Check it for commander, planechase or archenemy." xor:"rules"`
	Format  card.Format  `placeholder:"NAME" help:"Check it for a format, such as modern or pauper." xor:"rules"`
}

// Run fails for a deck that is illegal or has unknown cards.
func (c deckCheckCommand) Run(stdout io.Writer) error {
	list, err := c.read()
	if err != nil {
		return err
	}
	problems, err := c.problems(list)
	if err != nil {
		return badCall{err}
	}
	if c.JSON {
		err = json.NewEncoder(stdout).Encode(struct {
			deckfile.List
			Problems []string `json:"problems"`
		}{list, problems})
	} else {
		_, err = fmt.Fprint(stdout, deckReport(list, len(problems) == 0))
	}
	if err == nil && len(problems) > 0 {
		return errors.New("not playable. " + strings.Join(problems, " "))
	}
	return err
}

func (c deckCheckCommand) problems(list deckfile.List) ([]string, error) {
	switch format := card.Format(strings.ToLower(string(c.Format))); {
	case format == "":
		return list.ProblemsAt(c.Variant), nil
	case !slices.Contains(decks.Formats(), format):
		return nil, fmt.Errorf("--format: %q is not one of %v", c.Format, decks.Formats())
	case format != decks.Commander && game.Cards() == nil:
		return nil, errors.New(`--format needs the list of legal cards that "oracle fetch" or "oracle import" brings`)
	default:
		return list.ProblemsIn(format), nil
	}
}

func deckReport(list deckfile.List, playable bool) string {
	var b strings.Builder
	main, side := list.Size()
	fmt.Fprintf(&b, "%s (%s): %d in the deck, %d in the sideboard\n", list.Name, list.Format, main, side)
	if len(list.Commanders) > 0 {
		fmt.Fprintf(&b, "Commander: %s\n", strings.Join(list.Commanders, " and "))
	}
	for _, unknown := range list.Unknown {
		fmt.Fprintln(&b, unknown)
	}
	for _, note := range list.Notes {
		fmt.Fprintln(&b, note)
	}
	if list.ByHand != nil {
		writeByHand(&b, list.Deck().All(), len(list.Whole().All()))
	}
	if playable {
		b.WriteString("It is playable.\n")
	}
	return b.String()
}

// writeByHand counts the known cards that are automatic, and lists the lines of the others that are not.
func writeByHand(b *strings.Builder, known []*card.Card, listed int) {
	byHand := slices.DeleteFunc(slices.Clone(known), func(c *card.Card) bool { return len(c.Gaps) == 0 })
	fmt.Fprintf(b, "%d of %d cards are automatic.\n", len(known)-len(byHand), listed)
	for _, e := range (decks.Deck{Cards: byHand}).List() {
		fmt.Fprintf(b, "By hand: %d %s\n", e.Count, decks.ListedName(e.Card))
		for _, gap := range e.Card.Gaps {
			fmt.Fprintf(b, "    %s\n", strings.ReplaceAll(gap.Line, "\n", "\n    "))
		}
	}
}

type deckConvertCommand struct {
	deckArgument
	To string `required:"" placeholder:"FORMAT" help:"arena, mtgo, forge, xmage, cockatrice or text."`
}

// Run keeps unknown cards, which the other program may know.
func (c deckConvertCommand) Run(stdout io.Writer) error {
	list, err := c.read()
	if err != nil {
		return err
	}
	data, err := list.Encode(deckfile.Format(strings.ToLower(c.To)))
	if err != nil {
		return badCall{fmt.Errorf("--to: %w", err)}
	}
	for _, note := range list.Notes {
		fmt.Fprintln(os.Stderr, note)
	}
	_, err = stdout.Write(data)
	return err
}
