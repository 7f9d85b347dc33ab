package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var (
	angel        = CreatureToken(mana.White, "Angel", 4, 4, Flying)
	humanSoldier = CreatureToken(mana.White, "Human Soldier", 1, 1)
	soldier      = CreatureToken(mana.White, "Soldier", 1, 1)
	birdIllusion = CreatureToken(mana.Blue, "Bird Illusion", 1, 1, Flying)
	drake        = CreatureToken(mana.Blue, "Drake", 2, 2, Flying)
	demon        = CreatureToken(mana.Black, "Demon", 5, 5, Flying)
	zombie       = CreatureToken(mana.Black, "Zombie", 2, 2)
	dragon       = CreatureToken(mana.Red, "Dragon", 2, 2, Flying, firebreathing)
	elfWarrior   = CreatureToken(mana.Green, "Elf Warrior", 1, 1)
	treasure     = ArtifactToken("Treasure", Activated(Tap, SacrificeThis).Does(AddMana(mana.AnyColor, N(1))))

	avatar       = CreatureToken(mana.White, "Avatar", 0, 0, Static(This, BaseEqualTo(YourLife)))
	birdSoldier  = CreatureToken(mana.White, "Bird Soldier", 4, 4, Flying)
	faerieDragon = CreatureToken(mana.Blue, "Faerie Dragon", 1, 1, Flying)
	goblinArmy   = CreatureToken(mana.Black, "Goblin Army", 0, 0)
	skeleton     = CreatureToken(mana.Black, "Skeleton", 4, 1, Menace)
	beast        = CreatureToken(mana.Green, "Beast", 3, 3)
)

var tokens = []*Card{
	angel, humanSoldier, soldier, birdIllusion, drake, demon, zombie, dragon, elfWarrior, treasure,
	avatar, birdSoldier, faerieDragon, goblinArmy, skeleton, beast, notaryHobbits.AsToken,
}
