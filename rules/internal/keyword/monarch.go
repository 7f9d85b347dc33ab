package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Monarch is the designation, with its two inherent abilities (725.2). Every call gives the same card.
func Monarch() *ir.Card { return monarch }

var monarch = &ir.Card{
	Name:   ir.MonarchName,
	NoCost: true,
	Types:  card.Designations,
	Abilities: []ir.Ability{
		{
			Text: "At the beginning of your end step, draw a card.",
			Is: ir.Triggered{
				On:   []ir.Pattern{ir.Beginning(play.End, ir.Yourself)},
				Body: ir.Body{Do: ir.Draw{Who: ir.You, N: ir.N(1)}},
			},
		},
		{
			Text: "Whenever a creature deals combat damage to you, its controller becomes the monarch.",
			Is: ir.Triggered{
				On: []ir.Pattern{
					{Kind: ir.Damages, Combat: ir.CombatDamage, Object: ir.HasType(card.Creatures), Other: ir.Yourself},
				},
				Body: ir.Body{Do: ir.Designate{Who: ir.ControllerOf{Of: ir.EventObject}}},
			},
		},
	},
}
