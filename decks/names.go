package decks

import (
	"github.com/kitchentable-game/kitchentable/decks/internal/spelling"
	"github.com/kitchentable-game/kitchentable/decks/internal/unknown"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// FoldName is the same for every spelling of a card's name: its letters and digits, without case or accents.
// Files are named by it, so what it gives for a name never changes.
func FoldName(name string) string { return spelling.Fold(name) }

// IsUnknown reports whether a card stands for a name in a deck file that no card has. It cannot be played.
func IsUnknown(c *card.Card) bool { return unknown.Is(c) }

// ListedName is what a decklist calls a card: by its first face, or if it is split, by both halves.
func ListedName(c *card.Card) string {
	if c.Printed != nil && c.Printed.Layout == "split" {
		return c.Printed.Name
	}
	return c.Name
}
