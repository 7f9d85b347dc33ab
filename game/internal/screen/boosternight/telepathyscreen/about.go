// Package telepathyscreen is the screen of Telepathic Transmission.
package telepathyscreen

import (
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
)

// Game plugs it into the hub.
var Game = boosternight.Define(about, deal, newBoard)

func deal(luck packs.Luck, seats []boosternight.Seat) *telepathy.Game {
	return telepathy.New(uint64(luck), len(seats))
}

var about = boosternight.About{
	Key: "telepathy", Name: "Telepathic Transmission", Cover: "Precognitive Perception",
	Team: true, Minutes: 5, Least: telepathy.MinPlayers, Most: telepathy.MaxPlayers,
}
