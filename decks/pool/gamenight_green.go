package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

const elf Subtype = "Elf"

var bite = Deal(Target(Creatures, YouControl), PowerOf(TheTarget), Target(Creatures, YouDoNotControl))

var gameNightGreen = []*Card{
	Creature("Imaryll, Elfhame Elite", "{2}{G}{G}", "Elf Warrior", 3, 3, Legendary, Mythic,
		When(This, Attacks).Does(UntilEndOfTurn(This, GetsFor(Count(Other, elf, YouControl), +1, +1))),
		Static(This, Rule(MayAssignAsUnblocked)),
	),
	Creature("Beast Whisperer", "{2}{G}{G}", "Elf Druid", 2, 3, Rare,
		When(A(Creatures, Stack), IsCastByYou).Does(Draw(You, N(1))),
	),
	Instant("Broken Wings", "{2}{G}", Spell(Destroy(Target(Creatures, Flying, OrAny(Artifacts|Enchantments))))),
	Creature("Dwynen's Elite", "{1}{G}", "Elf Warrior", 2, 2, Uncommon,
		When(This, Enters).If(YouHave(1, Other, elf)).Does(Create(N(1), elfWarrior)),
	),
	Instant("Elven Ambush", "{3}{G}", Uncommon, Spell(Create(Count(elf, YouControl), elfWarrior))),
	Creature("Elvish Archdruid", "{1}{G}{G}", "Elf Druid", 2, 2, Rare,
		Static(Each(Other, elf, Creatures, YouControl), Gets(+1, +1)),
		Activated(Tap).Does(AddMana(mana.Green.Set(), Count(elf, YouControl))),
	),
	Creature("Elvish Rejuvenator", "{2}{G}", "Elf Druid", 1, 1,
		OnEntering(Dig(5, TakeUpToOne, Battlefield, Lands).EnteringTapped()),
	),
	Creature("Elvish Skysweeper", "{G}", "Elf Warrior", 1, 1,
		Activated(Pay("{4}{G}"), SacrificeA(Creatures)).Does(Destroy(Target(Creatures, Flying))),
	),
	Creature("Elvish Visionary", "{1}{G}", "Elf Shaman", 1, 1, OnEntering(Draw(You, N(1)))),
	Creature("End-Raze Forerunners", "{5}{G}{G}{G}", "Boar", 7, 7, Rare, Vigilance, Trample, Haste,
		OnEntering(UntilEndOfTurn(Each(Other, Creatures, YouControl), Gets(+2, +2), Gains(Vigilance|Trample))),
	),
	Creature("Immaculate Magistrate", "{3}{G}", "Elf Shaman", 2, 2, Rare,
		Activated(Tap).Does(PutCounters(Count(elf, YouControl), Target(Creatures))),
	),
	Instant("Invigorate", "{2}{G}", Uncommon,
		AlternativeCost(AnOpponentGains(3)).If(YouHave(1, Subtype("Forest"))),
		Spell(UntilEndOfTurn(Target(Creatures), Gets(+4, +4))),
	),
	Creature("Joraga Visionary", "{3}{G}", "Elf Wizard", 3, 2, OnEntering(Draw(You, N(1)))),
	Creature("Llanowar Elves", "{G}", "Elf Druid", 1, 1, Activated(Tap).Does(AddMana(mana.Green.Set(), N(1)))),
	Creature("Llanowar Tribe", "{G}{G}{G}", "Elf Druid", 3, 3, Uncommon,
		Activated(Tap).Does(AddMana(mana.Green.Set(), N(3)))),
	Sorcery("Overrun", "{2}{G}{G}{G}", Uncommon,
		Spell(UntilEndOfTurn(Each(Creatures, YouControl), Gets(+3, +3), Gains(Trample))),
	),
	Sorcery("Rabid Bite", "{1}{G}", Spell(bite)),
	Instant("Ram Through", "{1}{G}", Spell(bite.ExcessToController(Is(TheTarget, Trample)))),
	Sorcery("Regrowth", "{1}{G}", Uncommon, Spell(Return(Target(InYourGraveyard), Hand))),
	Creature("Sylvan Messenger", "{3}{G}", "Elf", 2, 2, Uncommon, Trample, OnEntering(Dig(4, TakeAll, Hand, elf))),
	Creature("Taunting Elf", "{G}", "Elf", 0, 1, Static(This, Rule(LuresBlockers))),
	Creature("Thorn Lieutenant", "{1}{G}", "Elf Warrior", 2, 3, Rare,
		When(This, IsTargeted).WithAnOpponent().Does(Create(N(1), elfWarrior)),
		Activated(Pay("{5}{G}")).Does(UntilEndOfTurn(This, Gets(+4, +4))),
	),
	Creature("Thornweald Archer", "{1}{G}", "Elf Archer", 2, 1, Reach, Deathtouch),
	vow("Vow of Wildness", "{2}{G}", 3, Trample),
	Instant("Wirewood Pride", "{G}", Spell(UntilEndOfTurn(Target(Creatures), GetsFor(Count(elf), +1, +1)))),
}
