package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var primerLands = []*Card{
	NonbasicLand("Evolving Wilds",
		Activated(Tap, SacrificeThis).Does(Search(You, Battlefield, Basic, Lands).EnteringTapped())),
	guildgate("Azorius", mana.White, mana.Blue),
	guildgate("Dimir", mana.Blue, mana.Black),
	guildgate("Rakdos", mana.Black, mana.Red),
	guildgate("Gruul", mana.Red, mana.Green),
	guildgate("Selesnya", mana.Green, mana.White),
	guildgate("Orzhov", mana.White, mana.Black),
	guildgate("Izzet", mana.Blue, mana.Red),
	guildgate("Golgari", mana.Black, mana.Green),
	guildgate("Boros", mana.Red, mana.White),
	guildgate("Simic", mana.Green, mana.Blue),
}

func guildgate(guild string, a, b mana.Color) *Card {
	return NonbasicLand(guild+" Guildgate", Subtype("Gate"), ArrivesTapped,
		Activated(Tap).Does(AddMana(a.Set()|b.Set(), N(1))))
}
