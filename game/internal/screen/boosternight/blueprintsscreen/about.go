// Package blueprintsscreen is the screen of Urza's Blueprints.
package blueprintsscreen

import (
	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
)

// Game plugs it into the hub.
var Game = boosternight.Define(about, deal, newBoard)

func deal(luck packs.Luck, seats []boosternight.Seat) *blueprints.Game {
	return blueprints.New(uint64(luck), len(seats))
}

var about = boosternight.About{
	Key: "blueprints", Name: "Urza's Blueprints", Cover: "Howling Golem",
	Minutes: 10, Least: blueprints.MinPlayers, Most: blueprints.MaxPlayers,
}
