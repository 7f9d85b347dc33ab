package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
)

// vow is the Aura that each colour has one of.
func vow(name, cost string, bonus int, keyword Keywords) *Card {
	return Aura(name, cost, Uncommon,
		Enchant(Creatures),
		Static(Attached, Gets(bonus, bonus), Gains(keyword), Rule(CannotAttackYou)),
	)
}
