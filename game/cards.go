package game

import (
	"io"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// Cards are the cards that the player has imported, or nil if there are none.
func Cards() *oraclefile.Cards { return home.Cards(home.Folder()) }

// ImportCards replaces the player's cards with those of an Oracle file. A failure leaves the cards that were there.
func ImportCards(file io.Reader) (oraclefile.Summary, error) {
	return home.ImportCards(home.Folder(), file)
}
