package parse

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// shape is what a token is, or what a permanent becomes: "2/2 black Zombie creature".
type shape struct {
	size       *size
	colors     *mana.Colors
	supertypes card.Supertypes
	words      []typeWord
	granted    abilities
	allTypes   bool // every creature type
}

func (h shape) types() (types card.Types, subtypes []ir.Subtype) {
	for _, w := range h.words {
		if w.subtype != 0 {
			subtypes = append(subtypes, w.subtype)
		} else {
			types |= w.types
		}
	}
	return types, subtypes
}

func (g *english) colorLists() *grammar.Phrase[mana.Colors] {
	p := table(map[string]mana.Colors{"colorless": 0, "all colors": mana.AnyColor})
	grammar.Rule1(p, "_", list(g.color, "and"), colorSet)
	return p
}

// shapes reads a shape up to its last type word.
func (g *english) shapes() *grammar.Phrase[shape] {
	p, sized, colored := grammar.New[shape](), grammar.New[*size](), grammar.New[*mana.Colors]()
	grammar.Words(sized, "", nil)
	grammar.Rule1(sized, "_", g.sizes(false), func(z size) *size { return &z })
	grammar.Words(colored, "", nil)
	grammar.Rule1(colored, "_", g.colorLists(), func(c mana.Colors) *mana.Colors { return &c })
	legendary := table(map[string]card.Supertypes{"": 0, "legendary": card.Legendary})
	grammar.Rule4(p, "_ _ _ _", legendary, sized, colored, repeated(g.typeWord, ""),
		func(super card.Supertypes, z *size, colors *mana.Colors, words []typeWord) shape {
			return shape{size: z, colors: colors, supertypes: super, words: words}
		})
	return p
}

// addition is what a permanent keeps when it takes a shape.
type addition struct{ types, colors bool }

func (g *english) addShapes() {
	shapes, sizes := g.shapes(), g.sizes(false)
	plain := grammar.New[shape]()
	alias(plain, "[a|an] _", shapes)
	alias(g.becoming, "_", plain)
	grammar.Rule2(g.becoming, "_ with _", plain, g.granted, func(h shape, has abilities) shape {
		h.granted = has
		return h
	})
	grammar.Rule2(g.becoming, "_ with all creature types _", plain, optional("and _", g.granted),
		func(h shape, has abilities) shape {
			h.granted, h.allTypes = has, true
			return h
		})
	grammar.Rule2(g.becoming, "_ with _ and all creature types", plain, g.granted, func(h shape, has abilities) shape {
		h.granted, h.allTypes = has, true
		return h
	})
	unsized := only(plain, func(h shape) bool { return h.size == nil })
	grammar.Rule3(g.becoming, "_ with base power and toughness _ _", unsized, sizes, optional("and|, _", g.granted),
		func(h shape, z size, has abilities) shape {
			h.size, h.granted = &z, has
			return h
		})
	grammar.Rule4(g.becoming, "_ with base power and toughness _ , _ , and _", unsized, sizes, g.keyword, g.granted,
		func(h shape, z size, first, last abilities) shape {
			h.size, h.granted = &z, func(s *scope) ir.Grant { return s.allGrants([]abilities{first, last}) }
			return h
		})
	var basics []typeWord
	for basic := ir.Plains; basic.IsBasicLand(); basic++ {
		basics = append(basics, subtypeWord(basic, singular))
	}
	grammar.Words(g.becoming, "every basic land type", shape{words: basics})
	grammar.Rule2(g.becoming, "_ with [base] power and [base] toughness each equal to _", unsized, g.quantity,
		func(h shape, n amount) shape {
			h.size = &size{n, n}
			return h
		})
	grammar.Rule1(g.becoming, "_", g.colorLists(), func(c mana.Colors) shape { return shape{colors: &c} })
	grammar.Words(g.becoming, "legendary", shape{supertypes: card.Legendary})
	grammar.Words(g.becoming, "every creature type", shape{allTypes: true})

	const other = "in addition to its|their|his|her other "
	additions := table(map[string]addition{
		"":                              {},
		other + "[creature|land] types": {types: true},
		other + "colors":                {colors: true},
		other + "colors and types":      {true, true},
		"that's still a|an land|planeswalker|artifact|enchantment": {types: true},
		"that are still lands": {types: true},
	})
	rule2(g.change, "become(s)|is|are [also] _ _", g.becoming, additions, (*scope).become)
	rule3(g.change, "become(s)|is|are _ _ with _", unsized, only(additions, func(a addition) bool { return a.types }),
		g.granted,
		func(s *scope, h shape, keeps addition, has abilities) []ir.Modification {
			h.granted = has
			return s.become(h, keeps)
		})
	rule2(g.statement, "it's|they're|he's|she's _ _", g.becoming, additions,
		func(s *scope, h shape, keeps addition) ir.Effect {
			it := definitely(objects, singular|plural, func(s *scope) *referent {
				r := s.recall(func(m mention) bool {
					return !m.quiet && m.sentence == s.sentence-1 && m.class&objects != 0
				})
				fielded := func(m mention) bool { return m.sentTo == ir.In(card.Battlefield) }
				if r == nil || r.zone != card.Battlefield || !slices.ContainsFunc(s.mentions, fielded) {
					return s.nobody("what is that")
				}
				return r
			})
			s.require(!s.face.says("face down"), "what is that")
			return s.with(it, func(s *scope) ir.Effect {
				return s.change(func(s *scope) []ir.Modification { return s.become(h, keeps) })
			})
		})
	for _, words := range []string{"it's still a|an land|planeswalker|artifact|enchantment", "they're still lands"} {
		rule0(g.statement, words, func(s *scope) ir.Effect { return s.ride(keepsTypes, cargo{}) })
	}
}

// become is what taking a shape does (205.1).
func (s *scope) become(h shape, keeps addition) []ir.Modification {
	s.objectsOnly()
	var all []ir.Modification
	types, subtypes := h.types()
	if len(h.words) > 0 || h.supertypes != 0 || h.allTypes {
		retype := ir.Retype{
			Add:              types,
			AddSupertypes:    h.supertypes,
			AddSubtypes:      subtypes,
			AllCreatureTypes: h.allTypes,
		}
		if !s.rides(keepsTypes) && !keeps.types {
			if types != 0 && types != card.Artifacts|card.Creatures {
				retype.Remove = (card.Permanents | card.Kindred) &^ types
			}
			for _, subtype := range subtypes {
				retype.RemoveSubtypes |= subtype.Of() & card.Permanents
			}
		}
		all = append(all, retype)
	}
	if h.colors != nil {
		all = append(all, ir.Recolor{Colors: *h.colors, Adds: keeps.colors})
	}
	if h.granted != nil {
		all = append(all, h.granted(s))
	}
	if h.size != nil {
		all = append(all, ir.SetSize{Power: h.size.power(s), Toughness: h.size.toughness(s)})
	}
	if r := s.subject(); r.types != 0 {
		r.types |= types
	}
	return all
}

// tokenCard defines a token. A size that is not a plain number comes as a change.
func (s *scope) tokenCard(h shape, name string) (*ir.Card, []ir.Modification) {
	token := &ir.Card{Name: name, NoCost: true, Token: true, Supertypes: h.supertypes}
	token.Types, token.Subtypes = h.types()
	if h.colors != nil {
		token.Colors = *h.colors
	}
	if name == "" {
		var names []string
		for _, subtype := range token.Subtypes {
			names = append(names, subtype.String())
		}
		token.Name = strings.Join(names, " ")
	}
	if token.Name == "" {
		token.Name = strings.Join(token.Types.Names(), " ")
	}
	s.require(token.Types&card.Permanents != 0, "a token of no type")
	s.require(!slices.ContainsFunc(h.words, func(w typeWord) bool { return w.number == plural }), "a plural in a token")
	extra, _ := s.offer(tokenAbilities)
	for _, has := range []abilities{h.granted, extra.granted} {
		granted := runIf(s, has)
		s.require(!ir.Includes(granted, ir.Granter) && !granted.ChosenProtection, "a token that names its maker")
		token.Keywords |= granted.Keywords
		token.Abilities = append(token.Abilities, granted.Abilities...)
	}
	if h.size == nil {
		if token.Types&card.Creatures != 0 && !ir.Contains[ir.SetSize](token.Abilities) {
			s.doubt = "a creature of no size"
		}
		return token, nil
	}
	power, toughness := h.size.power(s), h.size.toughness(s)
	p, fixedPower := power.(ir.N)
	t, fixedToughness := toughness.(ir.N)
	if !fixedPower || !fixedToughness {
		return token, []ir.Modification{ir.SetSize{Power: power, Toughness: toughness}}
	}
	token.Power, token.Toughness = int(p), int(t)
	return token, nil
}
