package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Tether is what an Aura does with the creature that it has put onto the battlefield: it can enchant only that, is
// attached to it, and has it sacrificed on leaving.
func Tether(returned ir.Selector) ir.Effect {
	enchant := ir.Enchant{What: target(creature, ir.Related{How: ir.Is, To: ir.ChosenObject})}
	leaves := ir.Pattern{Kind: ir.Moves, Object: ir.Itself, From: ir.In(card.Battlefield)}
	return ir.Seq{
		ir.Let{As: first, Be: returned},
		ir.Note{Who: ir.You, Choice: ir.AnObject, Of: first},
		change(ir.This, ir.Grant{Abilities: named("enchant", enchant)}),
		ir.Attach{What: ir.This, To: first},
		next(leaves, ir.Move{What: first, To: card.Graveyard, Cause: play.BySacrificing}),
	}
}

// Fleeting has a permanent that was cast in haste sacrificed in the next cleanup step.
func Fleeting() ir.Ability {
	end := next(ir.Beginning(play.Cleanup, nil), ir.Move{What: ir.This, To: card.Graveyard, Cause: play.BySacrificing})
	return ir.Ability{Is: atOnce(marked(ir.CastInHaste), end, enters)}
}
