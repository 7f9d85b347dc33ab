package setup

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Options are the table's choices among the rules.
func (t Table) Options() play.Options {
	return play.Options{OrderedBlockers: t.OrderedBlockers, Variant: t.Variant}
}

// Start is what the engine needs to deal some decks at the table, but for a catalog and who goes first.
func (t Table) Start(dealt [][]*card.Card) rules.Setup {
	start := rules.Setup{Seed: t.Seed, Options: t.Options(), Planes: t.Command.Shared}
	for seat, chair := range t.Chairs {
		player := rules.Player{Name: chair.Name, Deck: dealt[seat], Life: chair.Help.Life}
		own := t.Command.Own[seat]
		player.Sideboard = t.Command.Outside[seat]
		switch t.Variant {
		case play.Commander:
			player.Commanders, player.Deck = own, without(player.Deck, own)
		case play.Planechase:
			player.Planes = own
		case play.Archenemy:
			player.Schemes = own
		case play.NoVariant:
		}
		start.Players = append(start.Players, player)
	}
	return start
}

// without is a deck less one copy of each of some cards.
func without(deck, taken []*card.Card) []*card.Card {
	deck = slices.Clone(deck)
	for _, c := range taken {
		if i := slices.Index(deck, c); i >= 0 {
			deck = slices.Delete(deck, i, i+1)
		}
	}
	return deck
}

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
