package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// PlainCreature is a token for playing by hand, which is given its size and colour as it is made.
func PlainCreature() *ir.Card { return plainCreature }

var plainCreature = &ir.Card{Name: "Creature", NoCost: true, Token: true, Types: card.Creatures}
