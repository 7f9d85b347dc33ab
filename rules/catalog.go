package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// Catalog is a set of card definitions compiled for play. It never changes, so
// any number of games may share it.
type Catalog struct{ compiled *program.Catalog }

// Compile validates definitions and compiles them, along with the tokens they create.
func Compile(cards []*card.Card) (*Catalog, error) {
	compiled, err := program.Compile(cards)
	if err != nil {
		return nil, err
	}
	return &Catalog{compiled}, nil
}
