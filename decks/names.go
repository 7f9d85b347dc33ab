package decks

import "github.com/kitchentable-game/kitchentable/decks/internal/spelling"

// FoldName is the same for every spelling of a card's name: its letters and digits, without case or accents.
// Files are named by it, so what it gives for a name never changes.
func FoldName(name string) string { return spelling.Fold(name) }
