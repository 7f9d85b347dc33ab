package lower

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

func (s scope) change(tree *card.Change) (mods []ir.Modification) {
	add := func(wanted bool, mod ir.Modification) {
		if wanted {
			mods = append(mods, mod)
		}
	}
	add(tree.AddsSubtype != "", retype(tree))
	add(tree.Loses != 0, ir.Revoke{Keywords: ir.KeywordsOf(tree.Loses)})
	add(tree.Gains != 0, ir.Grant{Keywords: ir.KeywordsOf(tree.Gains)})
	if tree.Grants != nil {
		mods = append(mods, ir.Grant{Abilities: []ir.Ability{s.lowerer.ability(s.def, tree.Grants)}})
	}
	add(tree.SetsBase, ir.SetSize{Power: s.times(tree.BasePower, tree), Toughness: s.times(tree.BaseToughness, tree)})
	add(tree.Power != 0 || tree.Toughness != 0, ir.Boost{Power: s.times(tree.Power, tree), Toughness: s.times(tree.Toughness, tree)})
	for i, mod := range rules {
		add(tree.Rules&(1<<i) != 0, mod)
	}
	return mods
}

func retype(tree *card.Change) (mod ir.Retype) {
	for _, subtype := range append([]card.Subtype{tree.AddsSubtype}, tree.MoreSubtypes...) {
		mod.AddSubtypes = append(mod.AddSubtypes, ir.SubtypeNamed(string(subtype)))
	}
	if tree.LosesSubtypes {
		mod.RemoveSubtypes = mod.AddSubtypes[0].Of()
	}
	return mod
}

func (s scope) times(n int, tree *card.Change) ir.Amount {
	if tree.Per.Kind == card.Fixed {
		return ir.N(n)
	}
	return ir.Product{ir.N(n), s.amount(&tree.Per)}
}

// rules are in the order of card.Rules.
var rules = [...]ir.Modification{
	ir.Impose{Rule: ir.CannotAttack, Where: ir.Yourself},
	ir.Impose{Rule: ir.Goaded},
	ir.Impose{Rule: ir.MustAttack},
	ir.Impose{Rule: ir.Lures},
	ir.Impose{Rule: ir.NoCombatDamage},
	ir.Impose{Rule: ir.MayAssignAsUnblocked},
	ir.Impose{Rule: ir.CannotBeBlocked},
	ir.Impose{Rule: ir.CannotBeBlocked, Where: ir.IsToken},
	ir.Impose{Rule: ir.CannotBeBlocked, Where: with(ir.Power, ir.Above, ir.Total{Stat: ir.Power, Of: ir.Affected})},
	ir.Impose{Rule: ir.ExiledIfItDies},
	ir.Control{By: ir.You},
	ir.Retype{AddSupertypes: card.Legendary},
}
