package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

const (
	goblin Subtype = "Goblin"
	orc    Subtype = "Orc"
	dwarf  Subtype = "Dwarf"
)

var (
	recruit        = Recruit(humanSoldier)
	exiledIfItDies = UntilEndOfTurn(TheTarget, Rule(ExiledIfItDies))
)

var hobbit = []*Card{
	Instant("The Eagles Are Coming!", "{1}{W}", Rare, Kicker("{2}{W}{W}"),
		Spell(
			Choose(Target(Creatures, YouOwn).OrAnyNumberIfKicked()),
			Return(TheTarget, Hand),
			Later(NextUpkeep, Those, Create(HowMany(Those), birdSoldier)),
		),
	),
	Creature("Lake-town Lookout", "{W}", "Human Scout", 1, 1, When(This, Dies).Does(recruit)),
	Instant("Magnificent End", "{4}{W}", CostsLessTargeting(3, Tapped, Creatures),
		Spell(Deal(This, N(5), Target(Creatures)))),

	Creature("Elrond, Moon-Reader", "{2}{U}", "Elf Noble", 3, 3, Legendary, Mythic,
		When(A(Creatures), IsActivatedByYou).OnceEachTurn().Does(Draw(You, N(1))),
		Activated(Pay("{5}{U}{U}")).Does(
			Exile(Target(Other, Not(Lands), Permanents, YouControl).UpTo(2)),
			Later(NextEndStep, Those, Return(Those, Battlefield)),
		),
	),
	Creature("Elvenking's Harper", "{1}{U}", "Elf Bard", 2, 2,
		Activated(Pay("{4}{U}")).Does(UntilEndOfTurn(Target(Creatures), Rule(Unblockable))),
	),
	Creature("Lake-town Mariners", "{4}{U}{U}", "Human Citizen", 6, 5, Uncommon, Vigilance, Ward("{2}"),
		WithAdventure(Instant("Gone Fishing", "{3}{U}",
			Spell(Exile(Target(Creatures|Lands, YouControl).Times(2)), Return(Those, Battlefield)),
		)),
	),
	Creature("Mirkwood Meditator", "{2}{U}", "Elf Druid", 2, 4,
		When(A(Lands, YouControl), Enters).Named("Landfall").Does(May(You, UntilEndOfTurn(This, Base(4, 2)))),
	),
	Instant("Plunder the Trollshaws", "{1}{U}",
		Spell(If(WasCastFromAGraveyard, Draw(You, N(2))).Otherwise(Draw(You, N(1)))),
		Flashback("{3}{U}"),
	),

	Instant("Bilbo's Deadly Slice", "{1}{B}{B}", Spell(Destroy(Target(Creatures)))),
	Creature("Desolation Prowler", "{1}{B}", "Wolf", 2, 2, Uncommon,
		Activated(PayLife(2)).OnceEachTurn().Does(UntilEndOfTurn(This, Gets(+2, +2))),
	),
	Sorcery("Gnashing of Teeth", "{1}{B}{B}", Uncommon,
		Spell(UntilEndOfTurn(Target(Creatures), Gets(-5, -5)), exiledIfItDies),
		Spell(Choose(TargetPlayer), UntilEndOfTurn(Each(Creatures, TargetControls), Gets(-1, -1))),
	),
	Creature("The Master of Lake-town", "{1}{B}{B}", "Human Advisor", 3, 2, Legendary, Rare, Deathtouch,
		When(EachPlayer, LoseSomeLife).Does(Mill(ThatPlayer, ThatMany)),
		When(This, Dies).Does(Draw(You, GraveyardsWith(7))),
	),
	Creature("Ravening Warg", "{1}{B}", "Wolf", 2, 2, Deathtouch,
		When(This, Attacks).During(YouHave(1, Creatures, PowerAtLeast(4))).Named("Ferocious").Does(GainLife(You, N(2))),
	),
	Creature("Rhovanion Rampager", "{2}{B}", "Wolf", 3, 2, Rare,
		When(This, Attacks).Does(May(You, Sacrifice(You, Other, Creatures), PutCounters(PowerOf(TheSacrificed), This))),
		When(This, Dies).Does(Amass(goblinArmy, PowerOf(This))),
	),

	Creature("Bothersome Noisemaker", "{1}{R}", "Goblin Bard", 2, 2, Uncommon,
		When(A(Not(Creatures), Stack), IsCastByYou).Does(Amass(goblinArmy, N(1))),
	),
	Creature("Dwarven Mauler", "{R}", "Dwarf Warrior", 2, 1, Uncommon, EquipCostsLess(2)),
	Creature("Goblin-town Flunkies", "{1}{R}", "Goblin Soldier", 1, 1, Haste, OnEntering(Amass(goblinArmy, N(1)))),
	Creature("Gundabad Opportunist", "{3}{R}", "Goblin Rogue", 4, 2, OnEntering(ExileTopToPlay())),
	Instant("Pinecone Strike", "{1}{R}",
		OneOrBoth(Spell(Deal(This, N(3), Target(Creatures)), exiledIfItDies),
			Spell(Destroy(Target(Artifacts, IsToken)))),
	),
	Instant("Smaug's Fury", "{1}{R}", Spell(UntilEndOfTurn(Target(Creatures), Gets(+3, 0), Gains(Reach|FirstStrike)))),
	Creature("Snowslope Hunter", "{2}{R}", "Goblin Ranger", 2, 3, Uncommon,
		Activated(SacrificeA(Other, Creatures|Artifacts)).If(YourTurn).OnceEachTurn().Does(ExileTopToPlay()),
	),

	notaryHobbits,
	Creature("Ordinary Bear", "{3}{G}", "Bear", 4, 5),
	Instant("Warg Tactics", "{1}{G}",
		Spell(Destroy(Target(Creatures, Flying))),
		Spell(PutCounters(N(1), Target(Creatures, YouControl)), UntilEndOfTurn(TheTarget, Gains(Trample|Hexproof))),
	),
}

var notaryHobbits = Creature("The Notary Hobbits", "{3}{G}{G}", "Halfling Advisor", 1, 1, Legendary, Rare,
	When(This, Enters).If(Is(This, Nontoken)).Does(CreateCopies(N(2))),
	Activated(Tap).Does(AddMana(mana.Colorless.Set(), Count(Subtype("Halfling"), YouControl))),
)
