package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// oddness is one for an odd mana value, and zero for an even one.
var oddness = ir.Sum{
	candidates(ir.ManaValue), ir.Product{ir.N(-2), ir.Quotient{Of: candidates(ir.ManaValue), By: 2}},
}

func (g *english) addParities(plain *grammar.Phrase[predicate]) {
	rule0(g.action, "choose odd or even", eitherWord("called", "Odd", "Even"))
	rule0(plain, "with mana value of the chosen quality", func(s *scope) ir.Predicate {
		return such(oddness, ir.Equal, s.amountOf("called"))
	})
}
