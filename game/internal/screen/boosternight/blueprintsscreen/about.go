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
	Blurb:   "Draw one, discard one, and collect five cards that all differ: in type for the Mine, in colour for the Power Plant, in mana value for the Tower. Be the first to build all three.",
	Minutes: 10, Least: blueprints.MinPlayers, Most: blueprints.MaxPlayers,
	Help: []boosternight.Topic{
		{Heading: "The race", Text: "One pack for each player is shuffled into a deck, and everyone gets five cards. Whoever first builds a Mine, a Power Plant and a Tower, in any order, wins."},
		{Heading: "Your turn", Text: "Take the top card of the deck (D) or of the discards (T), then discard any card (click it, or press its number). When someone draws from an empty deck, the discards are shuffled into a new one."},
		{Heading: "Building", Text: "If your five cards then make a location that you lack, you may show them and build it. That uses up the hand: you discard it and draw five new cards, and your turn ends."},
		{Heading: "The locations", Text: "Mine: five card types, such as creature, land, instant, sorcery and artifact.\nPower Plant: one card each of {W} {U} {B} {R} {G}. Lands have no colour.\nTower: five mana values. A land's is 0."},
		{Heading: "Cards that can be several things", Text: "Each card fills one place. One with several colours or types counts as whichever helps, and a foil counts as anything at all. The blueprints always show your best arrangement."},
		{Heading: "A fair deck", Text: "The deck always has enough cards for everyone to hold the same location at once."},
	},
}
