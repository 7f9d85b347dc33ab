package decks

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// Facts are what is printed on any card, in our own words if it is built in. Do not change them.
func Facts(c *card.Card) *card.Printed {
	if c.Printed != nil {
		return c.Printed
	}
	p := &card.Printed{Name: c.Name, Layout: "normal", Rarity: c.Rarity.String(), Faces: []card.PrintedFace{faceOf(c)}}
	if c.Adventure != nil {
		p.Name += " // " + c.Adventure.Name
		p.Layout = "adventure"
		p.Faces = append(p.Faces, faceOf(c.Adventure))
	}
	return p
}

func faceOf(c *card.Card) card.PrintedFace {
	f := card.PrintedFace{Name: c.Name, ManaCost: text.ManaCost(c), TypeLine: text.TypeLine(c), Text: text.Rules(c)}
	for color := range c.Colors.All {
		f.Colors = append(f.Colors, color.Letter())
	}
	switch {
	case c.SizeVaries():
		f.Power, f.Toughness = "*", "*"
	case c.Is(card.Creatures):
		f.Power, f.Toughness = strconv.Itoa(c.Power), strconv.Itoa(c.Toughness)
	case c.Is(card.Planeswalkers):
		f.Loyalty = strconv.Itoa(c.Loyalty)
	}
	return f
}

// Identity is the colour identity of some cards together (903.4).
func Identity(cards ...*card.Card) (identity mana.Colors) {
	for _, c := range cards {
		identity |= Facts(c).Identity()
	}
	return identity
}

// hasType reports whether each word is on the type line of the card's front face.
func hasType(p *card.Printed, words ...string) bool {
	if !strings.Contains(p.Faces[0].TypeLine, words[0]) { // which spares a search most of its work
		return false
	}
	line := strings.Fields(p.Faces[0].TypeLine)
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(line, word) })
}

// ByHand names those of some cards that are not automatic, each once.
func ByHand(cards []*card.Card) []string {
	var names []string
	for _, e := range (Deck{Cards: cards}).List() {
		if len(e.Card.Gaps) > 0 {
			names = append(names, ListedName(e.Card))
		}
	}
	return names
}
