package packs

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Card is one card out of a pack. It is stored by name, so a file still reads when the pool has grown.
type Card struct {
	*card.Card
	Foil bool
}

const foilMark = " [foil]"

// MarshalText writes "Blaze" or "Blaze [foil]". The zero Card is "".
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote, and refuses a name that is not in the pool.
func (c *Card) UnmarshalText(text []byte) error {
	name, foil := strings.CutSuffix(string(text), foilMark)
	found := pool.Find(name)
	if found == nil && len(text) > 0 {
		return fmt.Errorf("no card is named %q", name)
	}
	*c = Card{found, foil}
	return nil
}

func (c Card) String() string {
	switch {
	case c.Card == nil:
		return ""
	case c.Foil:
		return c.Name + foilMark
	}
	return c.Name
}

// IsBasic reports whether it is a basic land.
func (c Card) IsBasic() bool { return c.Supertypes&card.Basic != 0 }

// Whole refuses piles that hold a zero Card, which a damaged file can leave.
func Whole(piles ...[]Card) error {
	if slices.Contains(slices.Concat(piles...), Card{}) {
		return errors.New("a card has no name")
	}
	return nil
}

// Plain lists the definitions of cards.
func Plain(cards []Card) []*card.Card {
	plain := make([]*card.Card, len(cards))
	for i, c := range cards {
		plain[i] = c.Card
	}
	return plain
}
