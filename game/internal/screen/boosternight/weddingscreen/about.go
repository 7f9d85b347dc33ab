// Package weddingscreen is the screen of Vampire Wedding Planner.
package weddingscreen

import (
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
)

// Game plugs it into the hub.
var Game = boosternight.Define(about, deal, newBoard)

func deal(luck packs.Luck, seats []boosternight.Seat) *wedding.Game {
	return wedding.New(uint64(luck), len(seats))
}

var about = boosternight.About{
	Key: "wedding", Name: "Vampire Wedding Planner", Cover: "Gifted Aetherborn",
	Minutes: 10, Least: wedding.MinPlayers, Most: wedding.MaxPlayers,
}
