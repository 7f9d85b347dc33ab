package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
)

var hobbitGold = []*Card{
	Creature("Bard the Bowman", "{1}{W}{U}", "Human Archer", 1, 3, Legendary, Uncommon, Reach,
		When(You, DrawsACard).NthEachTurn(2).Does(
			PutCounters(N(1), Target(Creatures)), UntilEndOfTurn(TheTarget, Gains(Lifelink)),
		),
	),
	Creature("Dáin's Company", "{R}{W}", "Dwarf Warrior", 2, 2, Rare,
		Static(This, Gains(Lifelink)).If(YouHave(1, Other, dwarf)),
		OnEntering(Dig(4, TakeUpToOne, Hand, dwarf, EquipmentType)),
	),
	Creature("Duskwatch Hunter", "{2}{B/G}", "Wolf", 3, 1,
		Static(This, Rule(UnblockableByTokens)),
		OnEntering(PutCounters(N(1), Target(Creatures))),
	),
	Creature("Dwalin, Weaponmaster", "{1}{R/W}", "Dwarf Warrior", 2, 1, Legendary, Rare, FirstStrike,
		When(This, Enters|Attacks).Does(PutCounters(N(1), Each(EquipmentType, YouControl)).OfKind(HoneCounter)),
	),
	Aura("Eagle's Rescue", "{2}{W/U}{W/U}", Uncommon, Enchant(Creatures),
		Static(Attached, Gets(+2, +2), Gains(Flying)),
		Activated(Pay("{2}{W/U}{W/U}")).From(Graveyard).AsSorcery().Does(
			Return(This, Battlefield).AttachedTo(Target(Creatures, YouControl, PowerAtMost(1))),
		),
	),
	Creature("Fearsome Goblin Pair", "{2}{B/R}", "Goblin Soldier", 1, 1, Uncommon,
		When(This, Dies).Does(Amass(goblinArmy, N(4)))),
	Creature("The Great Goblin", "{1}{B/R}{B/R}", "Goblin Noble", 3, 2, Legendary, Rare,
		When(A(goblin, orc, ArmyType, YouControl), GetsCountersFromYou).Does(Deal(This, N(2), TargetOpponent)),
		When(A(Other, goblin, orc, ArmyType, YouControl), Dies).Does(ExileTopToPlay()),
	),
	Creature("Mirkwood Nurturer", "{2}{G/U}", "Elf Ranger", 3, 2,
		OnEntering(Return(Target(Other, Permanents, YouControl).UpTo(1), Hand), If(YouDo, PutCounters(N(1), This))),
	),
	Creature("Patient Instructor", "{2}{W/U}", "Human Citizen", 2, 2, Vigilance, OnEntering(recruit)),
}
