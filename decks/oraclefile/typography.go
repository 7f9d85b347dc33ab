package oraclefile

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks/internal/spelling"
)

// A file that has been through a web page or a word processor has other spaces and quotation marks than Scryfall's.

var straightQuotes = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`)

// respell writes a face's words as Scryfall does, so that they name and mean the same card.
func (f *face) respell() {
	for _, words := range []*string{&f.Name, &f.ManaCost, &f.TypeLine, &f.Text, &f.Power, &f.Toughness, &f.Loyalty} {
		plain := straightQuotes.Replace(spelling.Tidy(*words))
		*words = norm.NFC.String(strings.TrimSpace(plain))
	}
}

// typographyIn is the likely cause of some text's not being JSON, or nil if it shows none.
func typographyIn(text []byte) error {
	switch {
	case bytes.Contains(text, []byte("”:")):
		return errors.New("its quotation marks are curly, and JSON needs straight ones")
	case bytes.ContainsRune(text, '\u00a0'):
		return errors.New("it has no-break spaces, and JSON needs plain ones")
	}
	return nil
}
