package pool

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
)

// Compile compiles a card from an Oracle file to play beside the pool's, whose Ring and initiative it shares.
// Cards are told apart by their addresses, so the same facts always give the same card.
func Compile(p *card.Printed) *card.Card {
	facts, _ := json.Marshal(p) // it holds only strings
	compile, _ := compiled.LoadOrStore(string(facts), sync.OnceValue(func() *card.Card {
		return compiler().Compile(p)
	}))
	return compile.(func() *card.Card)()
}

var (
	compiled sync.Map // from a card's facts to a function that compiles it once

	compiler = sync.OnceValue(func() *oracle.Compiler {
		c, err := oracle.NewCompiler(theRing, theInitiative)
		if err != nil {
			panic(err) // the definitions are constants, so any test finds this
		}
		return c
	})
)

// CatalogFor is a catalog for a game with some cards, which may be the pool's or compiled.
func CatalogFor(lists ...[]*card.Card) (*rules.Catalog, error) {
	var cards []*card.Card
	listed := map[*card.Card]bool{}
	for _, c := range slices.Concat(lists...) {
		if !listed[c] {
			cards = append(cards, c)
		}
		listed[c] = true
	}
	if !slices.ContainsFunc(cards, func(c *card.Card) bool { return c.Form != nil }) {
		return Catalog(), nil
	}
	return rules.Compile(cards)
}

// IsAutomatic reports whether Compile would give a card with no gaps. It keeps nothing, so it can be asked of them all.
func IsAutomatic(p *card.Printed) bool { return len(compiler().Compile(p).Gaps) == 0 }
