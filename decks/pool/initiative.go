package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var undercity = Dungeon("Undercity",
	Room("Secret Entrance", "Forge", "Lost Well").Does(Search(You, Hand, Basic, Lands)),
	Room("Forge", "Trap!", "Arena").Does(PutCounters(N(2), Target(Creatures))),
	Room("Lost Well", "Arena", "Stash").Does(Scry(2)),
	Room("Trap!", "Archives").Does(LoseLife(TargetPlayer, N(5))),
	Room("Arena", "Archives", "Catacombs").Does(Goad(Target(Creatures))),
	Room("Stash", "Catacombs").Does(Create(N(1), treasure)),
	Room("Archives", "Throne of the Dead Three").Does(Draw(You, N(1))),
	Room("Catacombs", "Throne of the Dead Three").Does(Create(N(1), skeleton)),
	Room("Throne of the Dead Three").Does(
		Dig(10, TakeOneRevealed, Battlefield, Creatures).WithCounters(3),
		UntilYourNextTurn(Those, Gains(Hexproof)), Shuffle(You),
	),
)

var theInitiative = Designation("The Initiative",
	When(A(Creatures), HitsAPlayer).OneOrMoreAgainstYou().Does(Take(ThatController, nil)),
	OnEntering(Venture(undercity)),
	When(You, BeginUpkeep).Does(Venture(undercity)),
)

var (
	takesTheInitiative       = OnEntering(Take(You, theInitiative))
	endStepWithTheInitiative = When(You, BeginEndStep).If(YouHaveTheInitiative)
)

var initiative = []*Card{
	Creature("Goliath Paladin", "{4}{W}", "Giant Knight", 3, 6, Vigilance, takesTheInitiative),
	Creature("White Plume Adventurer", "{2}{W}", "Orc Cleric", 3, 3, Rare, takesTheInitiative,
		When(EachPlayer, BeginUpkeep).WithAnOpponent().Does(
			If(YouCompletedADungeon, Untap(Each(Creatures, YouControl))).
				Otherwise(PickOne(A(Creatures, YouControl)), Untap(Those)),
		),
	),
	Creature("Aarakocra Sneak", "{3}{U}", "Bird Rogue", 1, 4, Flying, takesTheInitiative),
	Creature("Feywild Caretaker", "{4}{U}", "Orc Wizard", 3, 4, Uncommon, takesTheInitiative,
		endStepWithTheInitiative.Does(Create(N(1), faerieDragon)),
	),
	Creature("Passageway Seer", "{3}{B}", "Tiefling Warlock", 2, 2, Uncommon, Lifelink, takesTheInitiative,
		endStepWithTheInitiative.Does(PutCounters(N(1), This)),
	),
	Creature("Underdark Explorer", "{4}{B}", "Lizard Warrior", 5, 3, Menace, takesTheInitiative),
	Creature("Bloodboil Sorcerer", "{3}{R}", "Human Shaman Sorcerer", 3, 3, Uncommon, takesTheInitiative,
		Activated(Pay("{1}{R}"), SacrificeA(Artifacts|Creatures)).Named("Crown of Madness").
			Does(Goad(Target(Creatures))),
	),
	Creature("Stirring Bard", "{3}{R}", "Dragon Bard", 0, 4, Defender, takesTheInitiative,
		Activated(Tap).Named("Mantle of Inspiration").Does(UntilEndOfTurn(Target(Creatures), Gains(Menace|Haste))),
	),
	Creature("Avenging Hunter", "{4}{G}", "Dragon Ranger", 5, 4, Trample, takesTheInitiative),
	Creature("Undermountain Adventurer", "{3}{G}", "Giant Warrior", 3, 4, Rare, Vigilance, takesTheInitiative,
		Activated(Tap).Does(AddMana(mana.Green.Set(), N(2)).InsteadIf(YouCompletedADungeon, N(6))),
	),
}
