package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/lower"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// Catalog is a set of card definitions compiled for play. It never changes, so any number of games may share it.
// A game runs faster the less its catalog holds, so one of compiled cards is best made for each game.
type Catalog struct{ compiled *program.Catalog }

// Compile validates definitions and compiles them, along with the tokens they create.
func Compile(cards []*card.Card) (*Catalog, error) {
	forms, err := lower.Cards(cards)
	if err != nil {
		return nil, err
	}
	compiled, err := program.Compile(forms)
	if err != nil {
		return nil, err
	}
	return &Catalog{compiled}, nil
}
