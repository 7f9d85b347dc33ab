package setup

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// WithSideboards is the table with its players' sideboards at hand, if any card in a deck can bring cards in from
// outside the game. Commander has none (903.11).
func (t Table) WithSideboards() Table {
	var sideboards [play.MaxSeats][]*card.Card
	used := false
	for seat, chair := range t.Chairs {
		if chair.List != nil && len(chair.List.Sideboard) > 0 {
			sideboards[seat] = slices.DeleteFunc(chair.Resolve().Sideboard, decks.IsUnknown)
		}
		used = used || chair.List != nil && slices.ContainsFunc(chair.Resolve().Cards, oracle.UsesSideboard)
	}
	if !used || t.Variant == play.Commander {
		clear(sideboards[:])
	}
	t.Command.Outside = sideboards
	return t
}
