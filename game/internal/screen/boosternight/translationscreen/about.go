// Package translationscreen is the screen of Totally Lost in Translation.
package translationscreen

import (
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/translation"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
)

// Game plugs it into the hub.
var Game = boosternight.Define(about, deal, newBoard)

func deal(luck packs.Luck, seats []boosternight.Seat) *translation.Game {
	return translation.New(uint64(luck), len(seats))
}

var about = boosternight.About{
	Key: "translation", Name: "Totally Lost in Translation", Cover: "Jeering Homunculus",
	Team: true, Minutes: 15, Least: translation.MinPlayers, Most: translation.MaxPlayers, Rivals: boosternight.NoAI,
}
