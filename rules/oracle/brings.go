package oracle

import (
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// Brings lists the other compiled definitions that a compiled card can bring into a game: its second face, then
// its tokens and emblems in the order of its text, then theirs.
func Brings(c *card.Card) []*card.Card {
	form := playedForm(c)
	if form == nil {
		return nil
	}
	forms := []*ir.Card{form}
	add := func(other *ir.Card) {
		if other != nil && other.Tree.Form != nil && !slices.Contains(forms, other) {
			forms = append(forms, other)
		}
	}
	var brought []*card.Card
	for i := 0; i < len(forms); i++ {
		add(forms[i].Second)
		ir.Walk(forms[i].Abilities, add)
		ir.Walk(forms[i].Manual, add)
		brought = append(brought, forms[i].Tree)
	}
	return brought[1:]
}

// Predefined lists what the rules define for any game: tokens such as Clue and Food, the monarch, face-down cards
// and the planar die.
func Predefined() []*card.Card { return slices.Clone(predefined()) }

var predefined = sync.OnceValue(func() []*card.Card {
	cards := []*card.Card{outline.Card(keyword.PlainCreature())}
	for _, form := range program.RuleCards() {
		cards = append(cards, form.Tree)
	}
	for _, name := range keyword.TokenNames() {
		cards = append(cards, outline.Card(keyword.Token(name)))
	}
	for _, c := range cards {
		cards = append(cards, Brings(c)...)
	}
	return cards
})

// TypesWith is the card types that can have a subtype, or none if the rules do not list it (205.3).
func TypesWith(s card.Subtype) card.Types {
	if subtype, listed := ir.ListedSubtype(string(s)); listed {
		return subtype.Of()
	}
	return 0
}

// UsesSideboard reports whether a card can bring in another from outside the game.
func UsesSideboard(c *card.Card) bool {
	form := playedForm(c)
	return form != nil && (ir.Contains[ir.Wish](form.Abilities) || form.Second != nil && ir.Contains[ir.Wish](form.Second.Abilities))
}
