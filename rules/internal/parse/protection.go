package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has protection and hexproof from a quality.

// addProtection adds protection (702.16) and hexproof (702.11d) from qualities.
func (g *english) addProtection() {
	quality := table(map[string]ir.Predicate{
		"multicolored": ir.IsMulticolored, "monocolored": ir.IsMonocolored, "colorless": ir.IsColorless,
		"each color": ir.HasColor(mana.AnyColor), "all colors": ir.HasColor(mana.AnyColor),
		"everything": ir.Anything, "the chosen color": ir.HasChosen(ir.AColor),
	})
	grammar.Rule1(quality, "_", g.color, func(c mana.Color) ir.Predicate { return ir.HasColor(c.Set()) })
	grammar.Rule1(quality, "_", only(g.typeWord, func(w typeWord) bool { return w.number&plural != 0 }), typeWord.test)
	grammar.Rule1(quality, "mana value _ or greater", g.digits, func(n int) ir.Predicate {
		return such(candidates(ir.ManaValue), ir.AtLeast, ir.N(n))
	})
	grammar.Rule1(quality, "mana value _ or less", g.digits, func(n int) ir.Predicate {
		return such(candidates(ir.ManaValue), ir.AtMost, ir.N(n))
	})
	negated := grammar.New[ir.Predicate]()
	lookup(negated, func(word string) (ir.Predicate, bool) { return negation(word), isNegation(word) })
	grammar.Rule1(quality, "_ creatures", negated, func(p ir.Predicate) ir.Predicate { return ir.And{p, anyCreature} })
	from := grammar.New[ir.Predicate]()
	alias(from, "from _", quality)
	qualities := list(from, "and")

	rule1(g.keyword, "protection _", qualities, func(_ *scope, all []ir.Predicate) (has ir.Grant) {
		for _, quality := range all {
			switch q := quality.(type) { //nolint:gochecksumtype // the default is right for any quality
			case ir.HasColor:
				has.Keywords |= ir.KeywordsOf(card.Keywords(q) * card.ProtectionFromWhite) // both are in WUBRG order
			case ir.HasChosen:
				has.ChosenProtection = true
			default:
				has.Abilities = append(has.Abilities, keyword.Protection(q)...)
			}
		}
		return has
	})
	rule1(g.lasting, "gain(s) protection _ or from the color of your choice", from, (*scope).eitherProtection)
	rule0(g.keyword, "protection from each color that's not in your commander 's color identity", func(s *scope) ir.Grant {
		s.require(s.granting && s.face.quoting == 0 && s.sentence == 0, "whose commander")
		return s.keyword(keyword.Protection(ir.Related{How: ir.OffColorFor, To: ir.ControllerOf{Of: ir.Granter}}))
	})
	g.addChosenProtection()
	rule1(g.keyword, "hexproof _", qualities, func(s *scope, all []ir.Predicate) ir.Grant {
		s.require(!ir.Contains[ir.HasChosen](all), "whose chosen colour")
		return s.keyword(keyword.HexproofFrom(either(all...)))
	})
}

// eitherProtection has you choose between protection from a quality and from a colour.
func (s *scope) eitherProtection(quality ir.Predicate) ir.Effect {
	gain := func(has ir.Grant) ir.Effect {
		return s.change(func(*scope) []ir.Modification { return modifications(has) })
	}
	s.objectsOnly()
	s.require(!ir.Contains[ir.HasColor](quality) && !s.face.says("the chosen"), "a choice that cannot be recorded")
	return ir.OneOf{Who: ir.You, Labels: []string{"No color", "A color"}, Options: []ir.Effect{
		gain(ir.Grant{Abilities: keyword.Protection(quality)}),
		ir.Seq{ir.Note{Who: ir.You, Choice: ir.AColor}, gain(ir.Grant{ChosenProtection: true})},
	}}
}

// addChosenProtection adds protection from what was chosen for the permanent that gives it.
func (g *english) addChosenProtection() {
	giver := func(s *scope, choice ir.Choice) ir.Selector {
		s.require(s.granting && s.face.quoting == 0 && s.sentence == 0, "whose choice")
		s.require(slices.Contains(s.choices(), choice), "nothing was chosen")
		return ir.Granter
	}
	rule0(g.keyword, "protection from creatures of the chosen type", func(s *scope) ir.Grant {
		tribe := ir.Related{How: ir.OfTribeChosenFor, To: giver(s, ir.ACreatureType)}
		return s.keyword(keyword.Protection(ir.And{anyCreature, tribe}))
	})
	rule0(g.keyword, "protection from the chosen card type", func(s *scope) ir.Grant {
		return s.keyword(keyword.Protection(ir.Related{How: ir.OfTypeChosenFor, To: giver(s, ir.ACardType)}))
	})
	rule0(g.keyword, "protection from the chosen player", func(s *scope) ir.Grant {
		s.require(s.actor != nil && s.actor.isSelf() && s.face.quoting == 0 && s.sentence == 0, "whose choice")
		s.require(slices.Contains(s.choices(), ir.APlayer) || slices.Contains(s.choices(), ir.AnOpposingPlayer), "nobody was chosen")
		return s.keyword(keyword.Protection(ir.Related{How: ir.ControlledBy, To: ir.ChosenPlayer})) // 702.16k
	})
	fixed(g.keyword, "protection from the last chosen color", ir.Grant{ChosenProtection: true})
}
