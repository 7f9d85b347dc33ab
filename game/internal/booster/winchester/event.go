package winchester

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Event is a whole sitting: the draft, then the building of decks, until the match begins.
type Event struct {
	Draft
	Luck    packs.Luck            `json:"luck"`
	Decks   [Players][]packs.Card `json:"decks"` // as far as they are built
	Ready   [Players]bool         `json:"ready"`
	Playing bool                  `json:"playing"` // the match has begun, and is saved like any other
}

// NewEvent opens the packs.
func NewEvent(luck packs.Luck) *Event {
	draft := New(&luck)
	return &Event{Draft: draft, Luck: luck}
}

// Over reports whether the match has taken over.
func (e *Event) Over() bool { return e.Playing }

// MatchID is the seed of the match's first game.
func (e *Event) MatchID() uint64 { return uint64(e.Luck) }

// Deck is a player's deck, with the rest of their pool as its sideboard.
func (e *Event) Deck(player int) decks.Deck {
	return deckOf(packs.Plain(e.Decks[player]), packs.Plain(e.Pools[player]))
}

// SetDeck keeps a player's deck, which they have then yet to call ready.
func (e *Event) SetDeck(player int, deck decks.Deck) {
	e.Decks[player], e.Ready[player] = nil, false
	for _, c := range deck.Cards {
		e.Decks[player] = append(e.Decks[player], packs.Card{Card: c})
	}
}

func deckOf(cards, drafted []*card.Card) decks.Deck {
	rest := slices.Clone(drafted)
	for _, c := range cards {
		if i := slices.Index(rest, c); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	deck := decks.New("Drafted deck", cards, rest)
	deck.Draft = true
	return deck
}

// Validate refuses what no sitting could have come to.
func (e *Event) Validate(int) error {
	if err := cmp.Or(e.Draft.Validate(), packs.Whole(e.Decks[:]...)); err != nil {
		return err
	}
	for player, cards := range e.Decks {
		deck := e.Deck(player)
		spells := slices.DeleteFunc(slices.Clone(cards), packs.Card.IsBasic)
		switch {
		case len(cards) > 0 && !e.Done():
			return errors.New("a deck was built before the draft ended")
		case len(spells)+len(deck.Sideboard) != len(e.Pools[player]) || len(cards)+len(deck.Sideboard) > decks.Largest:
			return errors.New("a deck has cards that its player did not draft")
		case e.Ready[player] && len(deck.Problems()) > 0:
			return errors.New("a finished deck is too small")
		}
	}
	return nil
}
