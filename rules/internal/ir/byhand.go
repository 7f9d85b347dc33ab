package ir

import "github.com/kitchentable-game/kitchentable/rules/card"

// ByHand shows some lines of the card's Manual, and lends its controller the tools until they say that they are done.
type ByHand struct{ Lines []int }

func (ByHand) isEffect() {}

// Manual is the part of a card that a person carries out. Both faces share one.
type Manual struct {
	Lines []string        // as printed
	Plan  []card.HandLine // beside Lines: how each came to be one

	// These are what the lines mention, for the tools to offer.
	Tokens   []OfferedToken
	Counters []Counter
}

// OfferedToken is a token that a person may want to make.
type OfferedToken struct {
	Label   string
	Card    *Card
	AnySize bool // they say what its power and toughness are
}
