package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game"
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
	Variant play.Variant `placeholder:"NAME" help:"Check it for commander, planechase or archenemy."`
}

// Run fails for a deck that is illegal or has unknown cards.
func (c deckCheckCommand) Run(stdout io.Writer) error {
	list, err := c.read()
	if err != nil {
		return err
	}
	problems := list.ProblemsAt(c.Variant)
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
	if len(list.ByHand) > 0 {
		fmt.Fprintf(&b, "Not automatic: %s\n", strings.Join(list.ByHand, "; "))
	}
	switch {
	case playable && len(decks.ByHand(list.Deck().Cards)) > 0:
		b.WriteString("It is legal, but a game takes only automatic cards.\n")
	case playable:
		b.WriteString("It is playable.\n")
	}
	return b.String()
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
