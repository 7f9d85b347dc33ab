package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var gameNightColorless = []*Card{
	Equipment("Argentum Armor", "{6}", Rare,
		Static(Attached, Gets(+6, +6)),
		When(Attached, Attacks).Does(Destroy(Target(Permanents))),
		Equip("{6}"),
	),
	Equipment("Bloodthirsty Blade", "{2}", Uncommon,
		Static(Attached, Gets(+2, +0), Rule(GoadedByYou)),
		Activated(Pay("{1}")).AsSorcery().Does(Attach(This, Target(Creatures, OpponentControls))),
	),
	Equipment("Colossus Hammer", "{1}", Uncommon, Static(Attached, Gets(+10, +10), Loses(Flying)), Equip("{8}")),
	Equipment("Greatsword", "{3}", Uncommon, Static(Attached, Gets(+3, +0)), Equip("{3}")),
	Creature("Howling Golem", "{3}", "Golem", 2, 3, Artifacts, When(This, Attacks|Blocks).Does(Draw(EachPlayer, N(1)))),
	Equipment("Moonsilver Spear", "{4}", Rare,
		Static(Attached, Gains(FirstStrike)),
		When(Attached, Attacks).Does(Create(N(1), angel)),
		Equip("{4}"),
	),
	Equipment("Ring of Thune", "{2}", Uncommon,
		Static(Attached, Gains(Vigilance)),
		When(You, BeginUpkeep).Does(If(Is(Attached, Colored(mana.White)), PutCounters(N(1), Attached))),
		Equip("{1}"),
	),
	Equipment("Sword of Vengeance", "{3}", Rare,
		Static(Attached, Gets(+2, +0), Gains(FirstStrike|Vigilance|Trample|Haste)),
		Equip("{3}"),
	),
	Equipment("Trusty Machete", "{1}", Uncommon, Static(Attached, Gets(+2, +1)), Equip("{2}")),

	BasicLand("Plains", mana.White),
	BasicLand("Island", mana.Blue),
	BasicLand("Swamp", mana.Black),
	BasicLand("Mountain", mana.Red),
	BasicLand("Forest", mana.Green),
}
