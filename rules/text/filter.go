package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// count is how a noun phrase takes the objects that it describes.
type count uint8

const (
	one  count = iota // "Aura or Equipment an opponent controls"
	each              // "Aura and Equipment your opponents control"
	many              // "Auras and Equipment your opponents control"
)

// describe is a filter as a noun phrase with no article. The ability's source is called self.
func describe(f card.Filter, n count, self string) string {
	described := phrase(
		adjectives(f, n), head(f, n), whose(f, n),
		only(f.Qualities&card.AttachedToThis != 0, "attached to "+self),
		only(f.Keywords != 0, "with "+list(f.Keywords.Names(), "or")),
		only(f.MinToughness > 0, fmt.Sprintf("with toughness %d or greater", f.MinToughness)),
	)
	return list(append(inflected(f.OrTypes.Names(), n), described), n.conjunction())
}

func (n count) conjunction() string { return either(n == one, "or", "and") }

func inflected(nouns []string, n count) []string {
	if n == many {
		for i, noun := range nouns {
			nouns[i] = plural(noun)
		}
	}
	return nouns
}

func adjectives(f card.Filter, n count) string {
	return phrase(
		only(f.Qualities&card.Other != 0, "other"),
		only(f.Qualities&card.Tapped != 0, "tapped"),
		only(f.Qualities&card.Attacking != 0, "attacking"),
		only(f.Qualities&card.Equipped != 0, "equipped"),
		phrase(f.Supertypes.Names()...),
		list(colorNames(f.Colors, ""), n.conjunction()),
		strings.Join(colorNames(f.NotColors, "non"), ", "),
	)
}

// head is the subtypes, the types and "card" or "spell". The last of these that is there takes the plural.
func head(f card.Filter, n count) string {
	types := f.Types.Names()
	if f.Types == card.Permanents {
		types = []string{"permanent"}
	}
	groups := [][]string{subtypeNames(f.Subtypes), types, when(f.Zone != card.Battlefield, kindOfObject(f))}
	groups = slices.DeleteFunc(groups, func(group []string) bool { return len(group) == 0 })
	if len(groups) == 0 {
		groups = [][]string{{"permanent"}}
	}
	inflected(groups[len(groups)-1], n)
	var words []string
	for _, group := range groups {
		words = append(words, list(group, n.conjunction()))
	}
	return phrase(words...)
}

// kindOfObject is the one word by which to mention an object again.
func kindOfObject(f card.Filter) string {
	switch {
	case f.Zone == card.Stack:
		return "spell"
	case f.Zone != card.Battlefield:
		return "card"
	case len(f.Types.Names()) == 1 && f.OrTypes == 0:
		return mainType(f.Types)
	}
	return "permanent"
}

func whose(f card.Filter, n count) string {
	if f.Zone == card.Graveyard {
		return "from " + [...]string{
			card.Anyone: "a", card.YouControl: "your", card.OpponentControls: "an opponent's",
			card.YouDoNotControl: "another player's", card.DefenderControls: "defending player's",
			card.TargetControls: "that player's", card.ThatPlayerControls: "that player's",
		}[f.Controller] + " graveyard"
	}
	return [...]string{
		card.YouControl:         "you control",
		card.OpponentControls:   either(n == one, "an opponent controls", "your opponents control"),
		card.YouDoNotControl:    "you don't control",
		card.DefenderControls:   "defending player controls",
		card.TargetControls:     "that player controls",
		card.ThatPlayerControls: "that player controls",
	}[f.Controller]
}

// unbounded reports whether nothing in the filter says where on the battlefield to look.
func unbounded(f card.Filter) bool {
	return f.Zone == card.Battlefield && f.Controller == card.Anyone && f.Qualities&card.AttachedToThis == 0
}

func subtypeNames(subtypes []card.Subtype) []string {
	var names []string
	for _, subtype := range subtypes {
		names = append(names, string(subtype))
	}
	return names
}

func colorNames(colors mana.Colors, prefix string) []string {
	var names []string
	for color := range colors.All {
		names = append(names, prefix+color.String())
	}
	return names
}
