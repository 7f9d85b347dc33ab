package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
)

var theRing = Emblem("The Ring",
	Static(YourBearer, Rule(CountsAsLegendary|UnblockableByGreaterPower)),
	When(YourBearer, Attacks).During(AtLevel(2)).Does(Draw(You, N(1)), Discard(You, N(1))),
	When(YourBearer, BecomesBlocked).During(AtLevel(3)).Does(Later(EndOfCombat, TheOther, ControllersSacrifice(Those))),
	When(YourBearer, HitsAPlayer).During(AtLevel(4)).Does(LoseLife(EachOpponent, N(3))),
)

var tempt = Tempt(theRing)

var ring = []*Card{
	Instant("Slip On the Ring", "{1}{W}",
		Spell(Exile(Target(Creatures, YouOwn)), Return(Those, Battlefield).UnderYourControl(), tempt),
	),
	Creature("Took Reaper", "{1}{W}", "Halfling Peasant", 2, 1, When(This, Dies).Does(tempt)),
	Sorcery("Birthday Escape", "{U}", Spell(Draw(You, N(1)), tempt)),
	Instant("Soothing of Sméagol", "{1}{U}", Spell(Return(Target(Nontoken, Creatures), Hand), tempt)),
	Sorcery("Claim the Precious", "{1}{B}{B}", Spell(Destroy(Target(Creatures)), tempt)),
	Creature("Uruk-hai Berserker", "{2}{B}", "Orc Berserker", 3, 2, OnEntering(tempt)),
	Sorcery("Ranger's Firebrand", "{R}", Uncommon, Spell(Deal(This, N(2), AnyTarget), tempt)),
	Creature("Rohirrim Lancer", "{R}", "Human Knight", 1, 1, Menace, When(This, Dies).Does(tempt)),
	Creature("Enraged Huorn", "{4}{G}", "Treefolk", 4, 5, Trample, OnEntering(tempt)),
	Creature("Mirrormere Guardian", "{2}{G}", "Dwarf Soldier", 4, 2, When(This, Dies).Does(tempt)),
}
