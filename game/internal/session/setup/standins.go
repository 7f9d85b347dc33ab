package setup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/standin"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// StandIn names a card of a list that is there in place of one that is not automatic.
type StandIn struct {
	Name string `json:"name"`
	For  string `json:"for"`
}

// StandsInFor names the card whose place one of the list has taken, if any.
func (l *List) StandsInFor(c *card.Card) string {
	for _, s := range l.StandIns {
		if s.Name == decks.ListedName(c) {
			return plain(s.For)
		}
	}
	return ""
}

// TakesStandIns reports whether the chair plays stand-ins for its cards that are not automatic. The AI always does.
func (c Chair) TakesStandIns() bool { return c.StandIns || c.Who != Human }

// Swaps are the stand-ins that a chair's deck would get, with those of its sideboard.
func (t Table) Swaps(chair int, imported *oraclefile.Cards) standin.Swaps {
	deck := t.deckAt(chair)
	return standin.For(slices.Concat(deck.Cards, deck.Sideboard), deck.Commanders, imported)
}

// deckAt is a chair's deck, with the commander that it would play even if it names none.
func (t Table) deckAt(chair int) decks.Deck {
	deck := t.Chairs[chair].Resolve()
	if t.Variant == play.Commander {
		deck.Commanders = Commanders(deck)
	}
	return deck
}

// WithStandIns is the table as it is dealt: with stand-ins in the decks of the chairs that take them.
func (t Table) WithStandIns(imported *oraclefile.Cards) Table {
	t.Chairs = slices.Clone(t.Chairs)
	for i, chair := range t.Chairs {
		if chair.List != nil && chair.TakesStandIns() {
			t.Chairs[i] = chair.swapped(t.deckAt(i), t.Swaps(i, imported))
		}
	}
	return t
}

func (c Chair) swapped(deck decks.Deck, swaps standin.Swaps) Chair {
	if len(swaps) == 0 {
		return c
	}
	deck.Cards, deck.Sideboard = swaps.In(deck.Cards), swaps.In(deck.Sideboard)
	deck.Commanders = swaps.In(deck.Commanders)
	c = c.With(deck)
	for _, swap := range swaps {
		c.List.StandIns = append(c.List.StandIns, StandIn{
			decks.ListedName(swap.StandIn), decks.ListedName(swap.Original),
		})
	}
	return c
}

// Automatic names the cards of the first deck that has any that are not automatic. Those of a sideboard do no harm.
func (t Table) Automatic() error {
	for i, chair := range t.Chairs {
		deck := chair.Resolve()
		switch names := decks.ByHand(deck.Cards); len(names) {
		case 0:
		case 1:
			return fmt.Errorf("seat %d: deck %q has a card that is not automatic: %s", i+1, deck.Name, names[0])
		default:
			return fmt.Errorf("seat %d: deck %q has %d cards that are not automatic: %s",
				i+1, deck.Name, len(names), strings.Join(names, "; "))
		}
	}
	return nil
}

// StandInNotes say in a sentence for each deck that has stand-ins what they are.
func (t Table) StandInNotes() []string {
	var notes []string
	for _, chair := range t.Chairs {
		if chair.List == nil || len(chair.List.StandIns) == 0 {
			continue
		}
		var swaps []string
		for _, s := range chair.List.StandIns {
			swaps = append(swaps, s.Name+" for "+s.For)
		}
		notes = append(notes, plain(chair.List.Name+" has stand-ins: "+strings.Join(swaps, "; ")+"."))
	}
	return notes
}
