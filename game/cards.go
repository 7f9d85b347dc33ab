package game

import (
	"context"
	"io"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// Cards are the cards that the player has imported, or nil if there are none.
func Cards() *oraclefile.Cards { return home.Cards(home.Folder()) }

// ImportCards replaces the player's cards with those of an Oracle file. A failure leaves the cards that were there.
func ImportCards(file io.Reader) (oraclefile.Summary, error) {
	return home.ImportCards(home.Folder(), file)
}

// FetchCards downloads Scryfall's file of all cards, and imports it. A download that stops goes on from there the next
// time. It calls progress with the bytes that have arrived, and their total, which is zero if it is unknown.
func FetchCards(ctx context.Context, progress func(done, total int64)) (oraclefile.Summary, error) {
	client := scryfall.New(scryfall.ChosenAddress(), scryfall.Wait)
	return home.FetchCards(ctx, home.Folder(), client, func(p home.Progress) {
		if !p.Reading {
			progress(p.Done, p.Total)
		}
	})
}
