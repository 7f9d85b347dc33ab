package text

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// count is how a noun phrase takes the objects that it describes.
type count uint8

const (
	one  count = iota // "Aura or Equipment an opponent controls"
	each              // "Aura and Equipment your opponents control"
	many              // "Auras and Equipment your opponents control"
	some              // "Auras and/or Equipment your opponents control"
)

// describe is a filter as a noun phrase with no article.
func (p *printer) describe(f card.Filter, n count) string {
	described := phrase(
		adjectives(f, n), p.head(f, n), p.whose(f, n), owner(f),
		only(f.Qualities&card.AttachedToThis != 0, "attached to "+p.self),
		only(f.Qualities&card.NamedLikeThis != 0, p.namesake()),
		only(f.Keywords != 0, "with "+list(f.Keywords.Names(), "or")),
		only(f.MinPower > 0, fmt.Sprintf("with power %d or greater", f.MinPower)),
		only(f.MaxPower > 0, fmt.Sprintf("with power %d or less", f.MaxPower)),
		only(f.MinToughness > 0, fmt.Sprintf("with toughness %d or greater", f.MinToughness)),
		p.valueLimit(f.MaxValue),
	)
	return list(append(inflected(f.OrTypes.Names(), n), described), n.conjunction())
}

func (p *printer) namesake() string {
	return either(p.card.Name == "", "with the same name", "named "+p.card.Name)
}

func (p *printer) valueLimit(most *card.Amount) string {
	switch {
	case most == nil:
		return ""
	case most.Kind == card.Fixed || most.Kind == card.ChosenX:
		return phrase("with mana value", p.measure(*most), "or less")
	}
	return "with mana value less than or equal to " + p.measure(*most)
}

func (n count) conjunction() string {
	return [...]string{one: "or", each: "and", many: "and", some: "and/or"}[n]
}

func (n count) of(noun string) string { return either(n >= many, plural(noun), noun) }

func inflected(nouns []string, n count) []string {
	for i, noun := range nouns {
		nouns[i] = n.of(noun)
	}
	return nouns
}

func adjectives(f card.Filter, n count) string {
	var excluded []string
	for _, name := range f.NotTypes.Names() {
		excluded = append(excluded, "non"+name)
	}
	return phrase(
		only(f.Qualities&card.Other != 0, "other"),
		only(f.Qualities&card.Tapped != 0, "tapped"),
		only(f.Qualities&card.Attacking != 0, "attacking"),
		only(f.Qualities&card.Equipped != 0, "equipped"),
		phrase(f.Supertypes.Names()...),
		list(colorNames(f.Colors, ""), n.conjunction()),
		clauses(slices.Concat(colorNames(f.NotColors, "non"), excluded, when(f.Qualities&card.Nontoken != 0, "nontoken"))...),
	)
}

// head is the subtypes, the types and "card" or "spell". The last of these that is there takes the plural.
func (p *printer) head(f card.Filter, n count) string {
	groups := [][]string{
		subtypeNames(f.Subtypes), p.typeNames(f), when(f.Qualities&card.IsToken != 0, "token"), when(f.Zone != card.Battlefield, kindOfObject(f)),
	}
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

// typeNames are in alphabetical order, except that "other" is followed by the source's own type.
func (p *printer) typeNames(f card.Filter) []string {
	if f.Types == card.Permanents {
		return []string{"permanent"}
	}
	var own card.Types
	if f.Qualities&card.Other != 0 {
		own = f.Types & p.card.Types
	}
	return append(own.Names(), slices.Sorted(slices.Values((f.Types &^ own).Names()))...)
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

func (p *printer) whose(f card.Filter, n count) string {
	switch {
	case f.Zone == card.Graveyard && f.Controller == card.Anyone:
		return either(n == many, "from all graveyards", "from a graveyard")
	case f.Zone == card.Graveyard:
		return "from " + either(f.Controller == card.YouControl, "your", p.related(f.Controller)+"'s") + " graveyard"
	case f.Controller == card.Anyone:
		return ""
	case f.Controller == card.YouControl:
		return "you control"
	case f.Controller == card.YouDoNotControl:
		return "you don't control"
	case f.Controller == card.OpponentControls && n != one:
		return "your opponents control"
	}
	return p.related(f.Controller) + " controls"
}

func owner(f card.Filter) string {
	return only(f.Owner != card.Anyone, either(f.Owner == card.YouControl, "you own", "you don't own"))
}

// related is the player, other than you, whom a relation means.
func (p *printer) related(r card.Relation) string {
	switch r {
	case card.OpponentControls:
		return "an opponent"
	case card.DefenderControls:
		return "defending player"
	case card.ThatPlayerControls:
		return "that player"
	case card.TargetControls:
		return p.targetedPlayer()
	}
	return "another player"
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
