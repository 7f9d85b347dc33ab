package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// PlanarDie holds the rules for rolling (901.8, 901.9). It passes to each planar controller, who finds it unmarked.
func PlanarDie() *ir.Card { return planarDie }

var planarDie = &ir.Card{
	Name:   "The Planar Die",
	NoCost: true,
	Types:  card.Emblems,
	Abilities: []ir.Ability{
		{
			Keyword: ir.RolledPlanarDie,
			Text:    "Roll the planar die, as a sorcery. This costs {1} for each time you have done so this turn.",
			Is: ir.Activated{
				Special: true,
				Sorcery: true,
				Cost:    ir.Cost{Mana: mana.Cost{Generic: 1}, Times: ir.Tags{Tag: ir.RolledPlanarDie, On: ir.This}},
				Body: ir.Body{Do: ir.Seq{
					ir.Mark{What: ir.This, Tag: ir.RolledPlanarDie},
					ir.Decree{Who: ir.You, That: ir.RollsPlanarDie},
				}},
			},
		},
		{
			Text: "Whenever you roll the Planeswalker symbol, planeswalk.",
			Is: ir.Triggered{
				On:   []ir.Pattern{{Kind: ir.Performs, Tag: ir.RolledPlaneswalk}},
				Body: ir.Body{Do: ir.Decree{Who: ir.You, That: ir.Planeswalks}},
			},
		},
	},
}
