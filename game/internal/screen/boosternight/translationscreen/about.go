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
	Blurb: "One of you sees a card, and a die says how to hint at it: a food, a tune, a mime. Can the others pick it out of six? For people in one room.",
	Team:  true, Minutes: 15, Least: translation.MinPlayers, Most: translation.MaxPlayers, Rivals: boosternight.NoAI,
	Help: []boosternight.Topic{
		{Heading: "One team, six rounds", Text: "Three packs make the deck. In each round one of you is the interpreter, and then the role passes to the next seat."},
		{Heading: "The clue", Text: "The interpreter looks at a mystery card in private and rolls the die, which picks one of twenty kinds of clue. They hide the card and give the room one clue of that kind."},
		{Heading: "The guess", Text: "Five more cards are shuffled in with the mystery card, and all six are laid out. The others talk it over and make one guess, while the interpreter keeps a straight face. A right guess is a point for the team."},
		{Heading: "The kinds of clue", Text: "From 1 to 10 you name something, such as a mood, a food or a place, and may not use any word of the card's name.\nFrom 11 to 20 you perform or show something: a tune, a mime, a sketch. Have a phone, a pencil and paper to hand."},
		{Heading: "Your rank", Text: "0 or 1 point: Common\n2 or 3 points: Uncommon\n4 or 5 points: Rare\n6 points: Mythic\nFour points or more is a win."},
	},
}
