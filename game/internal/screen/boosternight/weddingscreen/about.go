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
	Blurb:   "A vampire bride has given you a secret theme. You have four turns to gather cards that suit it. Dig deep into the discards if you dare: all that lies on top comes too.",
	Minutes: 10, Least: wedding.MinPlayers, Most: wedding.MaxPlayers,
	Help: []boosternight.Topic{
		{Heading: "Your theme", Text: "Everyone opens a pack, and one of its coloured cards, picked at random, is their secret theme. The rest are shuffled together. Each player gets four, and one is turned up to begin the discards."},
		{Heading: "Your turn", Text: "Draw from the deck (D), or take any card in the discards along with every card that lies on it. Then discard exactly one, however many you took. Play passes to the right, in the order of the seats."},
		{Heading: "A private look", Text: "With several people at the laptop, Look shows you your theme and hand behind the curtain when it is not your turn."},
		{Heading: "What a card scores", Text: "+1 on theme: it shares a colour or its mana value with your theme. Sharing both is still one point.\n+1 shiny: it is an artifact or a foil.\n+1 venue: it is a land. Only one land can be the venue.\n−1 clash: it is none of those.\nA card scores every line that it fits, so a foil on theme is worth 2."},
		{Heading: "The big day", Text: "When everyone has had four turns, each shows their cards and makes their pitch to Olivia, the bride. The highest score wins, and equal scores share the win."},
	},
}
