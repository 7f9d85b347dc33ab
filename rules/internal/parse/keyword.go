package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addKeywords adds keyword abilities to g.keyword and g.line, keyword actions to g.action and g.behavior, and
// predefined tokens to g.token.
func (g *english) addKeywords() {
	for bit := ir.Keywords(1); bit != 0; bit <<= 1 {
		for _, name := range (bit &^ ir.Uncounterable).Names() {
			fixed(g.keyword, strings.ToLower(name), ir.Grant{Keywords: bit})
		}
	}
}
