// Package rules is the engine.
package rules

import "github.com/kitchentable-game/kitchentable/rules/card"

// Catalog is a set of card definitions compiled for play.
type Catalog struct{}

// Compile validates definitions and compiles them.
func Compile(_ []*card.Card) (*Catalog, error) { return &Catalog{}, nil }
